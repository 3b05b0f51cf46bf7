import { fold } from '../../core/french.ts';
import { BASE } from '../address.ts';

/** How many passages each of the best pages may give. */
const SHARES = [3, 3, 1, 1, 1, 1, 1, 1];

export interface Passage {
  title: string;
  url: string;
  /** Escaped by Pagefind, with the matches in `<mark>`. */
  excerpt: string;
}

interface PageData {
  content: string;
  meta: { title: string };
  sub_results: (Passage & { locations: number[] })[];
}

interface Match {
  id: string;
  data(): Promise<PageData>;
}

interface Pagefind {
  search(query: string): Promise<{ results: Match[] }>;
}

/** Gives back the apostrophes that were straightened for the index. */
function curl(text: string): string {
  return text.replace(/(?<=\p{L})'(?=\p{L})/gu, '’');
}

/** Pagefind settles for any beginning of a word, down to the `s` of a formula. A real match has these. */
function stemsOf(query: string): string[] {
  const words = fold(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.slice(0, Math.max(word.length > 4 ? 4 : 3, word.length / 2)));
}

const foldedPages = new Map<string, string>();

function passagesOf({ content, meta, sub_results }: PageData, stems: string[], share: number): Passage[] {
  const text = foldedPages.get(content) ?? fold(content);
  foldedPages.set(content, text);
  if (!stems.every((stem) => text.includes(stem))) return [];
  return sub_results
    .filter(({ excerpt }) => stems.some((stem) => fold(excerpt).includes(stem)))
    .sort((a, b) => b.locations.length - a.locations.length)
    .slice(0, share)
    .map(({ title, url, excerpt }) => ({
      title: curl(title === meta.title ? title : `${meta.title} · ${title}`),
      url,
      excerpt: curl(excerpt),
    }));
}

const readings = new Map<string, Promise<Passage[]>>();

/** Pagefind writes each search's excerpts into its one copy of a page, so searches take turns to read it. */
function readInTurn(match: Match, stems: string[], share: number): Promise<Passage[]> {
  // The match is kept whole: once it is collected, Pagefind forgets its data.
  const read = async (): Promise<Passage[]> => passagesOf(await match.data(), stems, share);
  const reading = readings.get(match.id)?.then(read, read) ?? read();
  readings.set(match.id, reading);
  return reading;
}

/** Pagefind would match « de » in « depuis » and « départ », and rank passages by those. */
function withoutSmallWords(query: string): string {
  return query.replace(/(?<!\S)(d[eu]|des|l[ae]|les|une?|en|et|à|aux?)(?=\s+\S)/gi, '').trim();
}

export async function find(typed: string): Promise<Passage[]> {
  // Between quotation marks, Pagefind looks for the exact phrase.
  const query = typed.includes('"') ? typed : withoutSmallWords(typed);
  const pagefind: Pagefind = await import(
    /* @vite-ignore */ new URL(`${BASE}pagefind/pagefind.js`, location.href).href
  );
  // Keyboards have no œ.
  for (const spelling of new Set([query.replace(/oe/gi, 'œ'), query.replace(/œ/gi, 'oe')])) {
    const { results } = await pagefind.search(spelling);
    const best = results.slice(0, SHARES.length);
    const pages = best.map((match, rank) => readInTurn(match, stemsOf(spelling), SHARES[rank]));
    const passages = (await Promise.all(pages)).flat();
    if (passages.length > 0) return passages;
  }
  return [];
}

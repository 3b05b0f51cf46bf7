import { BASE } from '../address.ts';

const MAX_PAGES = 8;
const MAX_PASSAGES_PER_PAGE = 3;

export interface Passage {
  title: string;
  url: string;
  /** Escaped by Pagefind, with the matches in `<mark>`. */
  excerpt: string;
}

interface PageData {
  meta: { title: string };
  sub_results: (Passage & { locations: number[] })[];
}

interface Pagefind {
  search(query: string): Promise<{ results: { data(): Promise<PageData> }[] }>;
}

function passagesOf({ meta, sub_results }: PageData): Passage[] {
  return [...sub_results]
    .sort((a, b) => b.locations.length - a.locations.length)
    .slice(0, MAX_PASSAGES_PER_PAGE)
    .map(({ title, url, excerpt }) => ({
      title: title === meta.title ? title : `${meta.title} · ${title}`,
      url,
      excerpt,
    }));
}

export async function find(query: string): Promise<Passage[]> {
  const pagefind: Pagefind = await import(
    /* @vite-ignore */ new URL(`${BASE}pagefind/pagefind.js`, location.href).href
  );
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.slice(0, MAX_PAGES).map((result) => result.data()));
  return pages.flatMap(passagesOf);
}

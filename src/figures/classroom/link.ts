// A figure's state as the fragment of an address. docs/links.md describes the format.
import { strFromU8, strToU8, zlibSync } from 'fflate';
import { parse } from 'valibot';
import { InputError } from '../../core/input-error.ts';
import type { Program } from '../../python/protocol.ts';
import type { Setup } from '../spec.ts';
import { snapshotSchema } from './link-schema.ts';

const LINK_PREFIX = '#figure=';
const VERSION = '1';
const MAX_LINK_LENGTH = 100_000;
const MAX_JSON_BYTES = 4_000_000;

export interface Snapshot extends Setup {
  step: number;
  /** The reader's own program. */
  code?: Program;
}

const refusal = (found: string): InputError => new InputError({ found, fix: 'Voici la figure de la leçon.' });

export function fragmentFor(key: string, snapshot: Snapshot): string {
  const lanes = snapshot.lanes.map(({ heuristic, ...lane }) => ({
    ...lane,
    heuristic: typeof heuristic === 'object' ? heuristic.text : heuristic,
  }));
  const json = strToU8(JSON.stringify({ ...snapshot, lanes }));
  const data = btoa(strFromU8(zlibSync(json), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const fragment = `${LINK_PREFIX}${VERSION}/${encodeURIComponent(key)}/${data}`;
  if (json.length <= MAX_JSON_BYTES && fragment.length <= MAX_LINK_LENGTH) return fragment;
  throw new InputError({ found: 'Cette figure est trop grande pour tenir dans un lien.' });
}

/** Undoes what a mail program does to a link: its signs encoded, or the sentence's punctuation taken with it. */
export function mended(fragment: string): string {
  const [, version, key, data] =
    /^#figure(?:=|%3D)(\d+)(?:\/|%2F)(.*)(?:\/|%2F)([\w-]+)/i.exec(fragment) ?? [];
  if (!data) return fragment;
  const isEncodedTwice = !fragment.includes('/');
  return `${LINK_PREFIX}${version}/${isEncodedTwice ? key.replaceAll('%25', '%') : key}/${data}`;
}

export function namesFigure(fragment: string, key: string): boolean {
  return fragment.split('/', 2)[1] === encodeURIComponent(key);
}

export async function snapshotIn(fragment: string): Promise<Snapshot> {
  const [version, , data = ''] = fragment.slice(LINK_PREFIX.length).split('/', 3);
  if (fragment.length > MAX_LINK_LENGTH) throw refusal('Ce lien est trop long.');
  if (/^\d+$/.test(version) && version !== VERSION)
    throw refusal('Ce lien vient d’une version plus récente du cours.');
  try {
    if (version === VERSION) return parse(snapshotSchema, await inflated(data), { abortEarly: true });
  } catch {
    // Whatever went wrong, the reader can only ask for the link again.
  }
  throw refusal('Ce lien est abîmé ou incomplet.');
}

/** Stops at the limit, so that a small link cannot fill the memory. The stream checks zlib's checksum. */
function inflated(data: string): Promise<unknown> {
  const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  let total = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      total += chunk.length;
      if (total > MAX_JSON_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
  ).json();
}

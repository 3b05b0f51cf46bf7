// Finds the text of a graph or a map: in an attribute, a fenced block or a file.
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { didYouMean } from '../../core/suggest.ts';
import { amending, decodeText, MAX_MEGABYTES } from '../../notation/text.ts';
import type { FencedBlock, TagCall } from '../tag-call.ts';
import { attributeError, inAttribute, lineOf, pickAttributes } from './attributes.ts';
import { notation, text } from './values.ts';

/** Hands the text to a parser, and moves its complaints to the right line of the lesson. */
export type Data = <T>(parse: (text: string) => T) => T;

/** In <Python>, a block is code unless it says otherwise. */
export function dataBlocks({ tag, blocks }: TagCall): FencedBlock[] {
  return blocks.filter(({ language = '' }) => tag !== 'Python' || /^(graphe|carte)$/i.test(language));
}

async function fromFile(call: TagCall, name: string): Promise<Data> {
  const refusal = (problem: string, fix: string): InputError =>
    attributeError(call, 'fichier', { found: `Le fichier ${quote(name)} ${problem}.`, fix });
  const advice = `Donnez son chemin à partir du dossier de la leçon, comme ${quote('./carte.txt')}.`;
  if (isAbsolute(name)) throw refusal('est désigné par un chemin absolu', advice);
  const path = resolve(dirname(call.origin.file), name.replaceAll('\\', '/'));
  const entry = await stat(path).catch(() => undefined);
  if (!entry?.isFile()) {
    const neighbours = await readdir(dirname(path)).catch(() => []);
    const others = neighbours.filter((neighbour) => neighbour !== basename(path));
    throw refusal('est introuvable', didYouMean(basename(path), others) ?? advice);
  }
  if (entry.size > MAX_MEGABYTES * 2 ** 20)
    throw refusal(`dépasse ${MAX_MEGABYTES}\u00a0Mo`, 'Gardez-en une partie.');
  const bytes = await readFile(path);
  return (parse) =>
    amending(
      () => parse(decodeText(bytes)),
      ({ found, line }) => ({
        found: `Fichier ${quote(name)}${line ? `, ligne ${line}` : ''}. ${found}`,
        line: lineOf(call, 'fichier'),
      }),
    );
}

function fromBlock(block: FencedBlock): Data {
  return (parse) =>
    amending(
      () => parse(block.text),
      ({ line = 1 }) => ({ line: block.line + line - 1 }),
    );
}

export async function dataOf(call: TagCall): Promise<Data | undefined> {
  const { fichier, ...inline } = pickAttributes(call, { graphe: notation, carte: notation, fichier: text });
  const blocks = dataBlocks(call);
  const places = [...Object.keys(inline), ...(fichier ? ['fichier'] : [])].map(
    (name) => `l’attribut ${quote(name)}`,
  );
  places.push(...blocks.map(({ line }) => `le bloc de la ligne ${line}`));
  if (places.length > 1) {
    const found = `<${call.tag}> reçoit ses données deux fois\u00a0: par ${places[0]} et par ${places[1]}.`;
    throw new InputError({ found, fix: 'N’en gardez qu’un.', line: call.origin.line });
  }
  if (fichier) return fromFile(call, fichier);
  if (blocks.length > 0) return fromBlock(blocks[0]);
  const [entry] = Object.entries(inline);
  return entry && ((parse) => inAttribute(call, entry[0], () => parse(entry[1])));
}

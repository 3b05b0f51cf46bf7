import { NONE } from '../../core/input.ts';
import type { Program } from '../../python/protocol.ts';
import { library } from '../library.ts';
import { readListings } from '../listing-files.ts';
import type { FigureModel } from '../model/figure.svelte.ts';

/** The parameters of a listing are taken, in order, for these. */
const GIVEN = ['G', 's', 't', 'h'];

/** The author's code, or the listing that the figure shows, with the call of its first function. */
export async function startingProgram({ spec, shown }: FigureModel): Promise<Program> {
  if (spec.python) {
    const lines = spec.python.lines.map((tokens) => tokens.map(([text]) => text).join(''));
    return { code: `${lines.join('\n')}\n`, call: spec.python.call };
  }
  const { algo, weight = 1 } = shown.lanes[0];
  const { python } = await readListings(algo, shown.input.goal !== NONE);
  const source = python?.source ?? 'def parcours(G, s):\n    ...\n';
  const code = library(algo).weigh?.(source, weight) ?? source;
  const [, name, parameters] = /^def ([^\s(]+)\((.*)\)/m.exec(code) ?? [];
  return { code, call: name ? `${name}(${GIVEN.slice(0, parameters.split(',').length).join(', ')})` : '' };
}

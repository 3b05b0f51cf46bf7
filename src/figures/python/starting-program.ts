import { NONE } from '../../core/input.ts';
import type { Program } from '../../python/protocol.ts';
import { library } from '../library.ts';
import { readListings } from '../listing-files.ts';
import type { FigureSpec, Setup } from '../spec.ts';

/** The parameters of a listing are taken, in order, for these. */
const GIVEN = ['G', 's', 't', 'h'];

const sources = new Map<string, string | undefined>();
const nameOf = ({ lanes, input }: Setup): string => `${lanes[0].algo}/${input.goal !== NONE}`;

/** A page only holds the lines of a listing that it shows, without the hidden ones. */
export async function loadSource(setup: Setup): Promise<void> {
  if (sources.has(nameOf(setup))) return;
  const { python } = await readListings(setup.lanes[0].algo, setup.input.goal !== NONE);
  sources.set(nameOf(setup), python?.source);
}

/** The author's code, or the listing that the figure shows, with the call of its first function. */
export function startingProgram(spec: FigureSpec, setup: Setup): Program {
  if (spec.python) {
    const lines = spec.python.lines.map((tokens) => tokens.map(([text]) => text).join(''));
    return { code: `${lines.join('\n')}\n`, call: spec.python.call };
  }
  const { algo, weight = 1 } = setup.lanes[0];
  const source = sources.get(nameOf(setup)) ?? 'def parcours(G, s):\n    ...\n';
  const code = library(algo).weigh?.(source, weight) ?? source;
  const [, name, parameters] = /^def ([^\s(]+)\((.*)\)/m.exec(code) ?? [];
  return { code, call: name ? `${name}(${GIVEN.slice(0, parameters.split(',').length).join(', ')})` : '' };
}

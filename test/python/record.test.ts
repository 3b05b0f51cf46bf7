import { statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { plainText } from '../../src/algorithms/sentence.ts';
import { Mark } from '../../src/core/state.ts';
import { loadSource, startingProgram } from '../../src/figures/python/starting-program.ts';
import { animate } from '../../src/python/animate.ts';
import { LARGE_BYTES, LARGE_FILES } from '../../src/python/distribution.ts';
import { snapshotAt } from '../../src/python/snapshot.ts';
import { readPython } from '../../src/tags/reading/python.ts';
import { run } from '../support/inputs.ts';
import { graph, INPUTS, programs, pythonTag, trace } from './support.ts';

function watch(code, call, input) {
  const { subject, recording } = trace(code, call, input);
  const played = animate(recording, subject.problem);
  return { ...recording, played, order: [...played.scene(Infinity).state.order.view()] };
}

function watchProgram(name) {
  const { code, call, input } = programs('right').find((program) => program.name === `${name}.py`);
  return watch(code, call, input);
}

/** Chips in angle brackets. */
const shown = (pieces) =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : `<${piece[1]}>`)).join('');
const variablesAt = (frames, step) =>
  Object.fromEntries(snapshotAt(frames, step).variables.map(({ name, value }) => [name, shown(value)]));

describe('the explored vertices are those of the code', () => {
  it.each([
    ['pop-zero', 'dictionnaire', [0, 2, 3, 4, 5, 1]],
    ['two-lists', 'dictionnaire', [0, 3, 2, 5, 4, 1]],
    ['own-file-matrix', 'matrice', [0, 2, 3, 4, 5, 1]],
    ['inner-generator', 'matrice', [0, 2, 4, 1, 3, 5]],
    ['degrees-first', 'listes', [0, 2, 3, 4, 5, 1]],
    ['own-class', 'dictionnaire', [0, 2, 3, 4, 5, 1]],
    ['linear-minimum', 'matrice-inf', [0, 2, 1, 3, 4]],
    ['heap-of-pairs', 'couples', [0, 2, 1, 3, 4]],
  ])('%s', (name, form, order) => {
    expect(watchProgram(name)).toMatchObject({ form, order, explores: true });
  });

  it.each(['largeur', 'profondeur', 'pile', 'dijkstra', 'glouton', 'a-etoile'])(
    'the listing of %s',
    async (algo) => {
      for (const input of [{ ...INPUTS.weighted, estimates: [4, 2, 3, 1, 0] }, INPUTS.terrain]) {
        const setup = { input, lanes: [{ algo }] };
        await loadSource(setup);
        const { code, call } = startingProgram({}, setup);
        const { result, order } = watch(code, call, input);
        const builtIn = run(input, { algo });
        expect(result.cost).toBe(builtIn.result.cost);
        if (input.kind === 'graph')
          expect([...order, input.goal]).toEqual([...builtIn.scene(Infinity).state.order.view()]);
      }
    },
  );

  it.each([
    ['couples-inverses', 'for p, v in G[u] if p > 0'],
    ['matrice-none', 'for v in range(len(G)) if G[u][v] is not None'],
    ['matrice-moins-un', 'for v in range(len(G)) if G[u][v] != -1'],
    ['poids', 'for\u00a0v in G[u]\u202f'],
  ])('%s: %s', (form, neighbours) => {
    const code = `def f(G, s):\n  c = [s]\n  for u in c:\n    c += [v ${neighbours} if v not in c]\n  return c`;
    const watched = watch(code, 'f(G, s)', graph('0-3: 7, 1-3: 8, 1-2: 9'));
    expect(watched).toMatchObject({ form, order: [0, 3, 1, 2] });
  });

  it('claims no order for code that looks for a vertex in every row', () => {
    const code =
      'def f(G, s):\n  c = [s]\n  for u in c: c += [v for v in G if u in G[v] and v not in c]\n  return c';
    expect(watch(code, 'f(G, s)').explores).toBe(false);
  });

  it('gives no value to a test that raised', () => {
    const { frames } = watch('try:\n  if G[99]:\n    pass\nexcept KeyError:\n  pass', '');
    expect(frames.map(({ sentence }) => plainText(sentence)).join()).not.toContain('condition');
  });

  it('keeps the plainest form when the code would run on any', () => {
    expect(watch('print(*G[s])', '', graph('A-B')).form).toBe('dictionnaire');
    expect(watch('print(G[s])', '', INPUTS.weighted).form).toBe('poids');
  });

  it('follows a graph that the code writes out itself', () => {
    const code =
      "g = {'A': ['C', 'B'], 'B': ['A'], 'C': ['A']}\ndef f(u, vus):\n  for v in g[u]:\n    if v not in vus: f(v, vus + [u])";
    expect(watch(code, "f('A', [])", graph('A-B, A-C')).order).toEqual([0, 2, 1]);
  });

  it('names no current vertex on an array, a copy or a scan of columns', () => {
    const search =
      '\n  o = [s]\n  for u in o:\n    for v in range(6):\n      if TEST and v not in o: o.append(v)\n  return o';
    const copy = watch(
      `def f(G, s):\n  H = {u: list(G[u]) for u in G}${search.replace('TEST', 'v in H[u]')}`,
      'f(G, s)',
    );
    const columns = watch(`def f(G, s):${search.replace('TEST', 'G[v][u] == 1')}`, 'f(G, s)');
    for (const { explores, played } of [watchProgram('grid-coordinates'), copy, columns]) {
      expect(explores).toBe(false);
      for (let step = 0; step <= played.lastStep; step++) expect(played.scene(step).state.current).toBe(-1);
      expect(played.scene(Infinity).state.marks).toContain(Mark.done);
    }
  });
});

it('shows no variable that a program does not name', () => {
  const { frames } = watch('voisins = list(G[s])\nn = len(voisins)', '', graph('0-1'));
  expect(Object.keys(variablesAt(frames, frames.length - 1))).not.toContain('t');
  expect(variablesAt(frames, frames.length - 1)).toMatchObject({ n: '1' });
});

it('tells each line, with the calls, the variables and the output', () => {
  const code =
    'def f(g, u, d):\n  print("en", u)\n  for v in g[u]:\n    if v not in d:\n      d[v] = d[u] + 1\n      f(g, v, d)';
  const { frames, played } = watch(code, 'f(G, s, {s: 0})', graph('0-1'));
  const story = frames.map((_, step) => {
    const { calls, printed } = snapshotAt(frames, step);
    const sentence = plainText(played.narrate(played.scene(step)));
    return [
      sentence,
      calls.map(shown).join(' '),
      JSON.stringify(variablesAt(frames, step)),
      JSON.stringify(printed),
    ].join(' | ');
  });
  expect(story.join('\n').replaceAll('"', '')).toMatchSnapshot();
});

it('tells vertices from distances in a matrix, by their use alone', () => {
  const code =
    'def f(M, a):\n  b = [a]\n  c = [9] * 6\n  c[a] = 0\n  for x in b:\n    for y in range(6):\n      if M[x][y] and c[y] == 9:\n        c[y] = c[x] + 1\n        b.append(y)';
  const { frames } = watch(code, 'f(G, s)');
  expect(variablesAt(frames, frames.length - 1)).toMatchObject({
    b: '[<0>, <2>, <3>, <4>, <5>, <1>]',
    c: '[0, 2, 1, 1, 2, 2]',
    x: '<1>',
  });
});

describe('a run that goes wrong', () => {
  it.each([
    ['for v in G[s]:\n    x = {}[v]', 3, /La clé 2 ne figure pas/],
    ['f = deque()', 2, /from collections import deque/],
    ['if s\n    pass', 2, /deux-points/],
    ['x = 1\n y = 2', 3, /indentation/],
    ['G[s].popleft()', 2, /type list n’a pas de méthode/],
    ['File().defiler()', 2, /structure vide/],
    ['input()', 2, /input\(\) n’est pas disponible/],
    ['import js', 2, /module .js. n’est pas disponible|pas disponible/],
    ['while True: print("encore")', 2, /trop de texte/],
    ['[0] * 2**30', 2, /mémoire/],
    ['f(G, s)', 2, /appels récursifs/],
    ['while True:\n    try: pass\n    except Exception: pass', undefined, /boucle sans fin/],
  ])('%s', (body, line, words) => {
    const { mishap, played } = watch(`def f(G, s):\n  ${body}`, 'f(G, s)');
    expect(mishap.text).toMatch(words);
    if (line) expect(mishap.line).toBe(line);
    expect(played.result.headline).toBe(`Arrêt à la ligne ${mishap.line}`);
  });

  it('keeps the trace up to the exception, with the calls in progress', () => {
    const { frames, order } = watch(
      'def f(G, u):\n  for v in G[u]:\n    if v > u: f(G, v)\n  1 / (u - 4)',
      'f(G, s)',
    );
    expect(order).toEqual([0, 2, 4]);
    expect(snapshotAt(frames, frames.length - 1).calls.map(shown)).toEqual(['f(<0>)', 'f(<2>)', 'f(<4>)']);
  });

  it('reads a set of names in the same order in every interpreter', () => {
    expect(watch('', "''.join(set('ABCDEF'))").result.headline).toContain('ACBEDF');
  });

  it('leaves nothing to the next run', () => {
    const spoil =
      'import math, heapq, random\nmath.pi = 3\nmath.extra = x = 1\nheapq.heappop = len = File.enfiler = None\nG[0].clear()';
    const look = 'import math, heapq, random\nf = File()\nf.enfiler(1)';
    const call =
      "round(math.pi, 2), hasattr(math, 'extra'), 'x' in globals(), heapq.heappop([1]), len(G[0]), random.random(), t";
    const before = watch(look, call).result.headline;
    watch(spoil, '');
    expect(before).toContain('(3.14, False, False, 1, 2, ');
    expect(watch(look, call).result.headline).toBe(before);
  });
});

describe('the tag', () => {
  const CODE = 'def f(G, s):\n  return list(G[s])';

  it.each([
    [
      'graphe="0-1" appel="f(G, s)"',
      'def f(G, s):\n  x = 1\n  return y',
      14,
      /NameError.*Le nom .*y.* est inconnu/,
    ],
    ['graphe="0-1" appel="g(G, s)"', CODE, 10, /NameError/],
    ['graphe="0-1" appel="f(G, s"', CODE, 10, /jamais refermé/],
    ['graphe="0-1" appel="f"', CODE, 10, /sans l’appeler/],
    ['graphe="0-1"', CODE, 10, /ne lit jamais le graphe/],
    ['graphe="0-1" appel="f(G, s)"', undefined, 10, /n’a pas de code/],
    ['graphe="0-1" appel="f(G, t)"', CODE, 10, /arrivee=/],
    ['graphe="0-1" appel="f(G, 0)" attendu="largeur"', CODE, 10, /doit utiliser s/],
    ['graphe="0-1" appel="f(G, s)" attendu="largueur"', CODE, 10, /largeur/],
    ['graphe="0-1" appel="f(G, s)" forme="tableau"', CODE, 10, /ne convient pas/],
    ['graphe="0-1" appel="f(G, s)" etape="9"', CODE, 10, /de 0 à 2/],
    ['labyrinthe lignes="60" colonnes="60" appel="f(G, s)"', CODE, 10, /plus de 2.500 cases/],
  ])('refuses %s', async (attributes, code, line, words) => {
    const error = await readPython(pythonTag(attributes, code)).catch((error) => error);
    expect(error.message).toMatch(words);
    expect(error.complaint.line ?? 10).toBe(line);
  });

  it('starts where its call does', async () => {
    expect((await readPython(pythonTag('graphe="0-1, 1-2" appel="f(G, 2)"', CODE))).input.start).toBe(2);
  });
});

it('knows how much there is to download', () => {
  const bytes = LARGE_FILES.reduce((sum, name) => sum + statSync(`node_modules/pyodide/${name}`).size, 0);
  expect(bytes / LARGE_BYTES).toBeCloseTo(1, 1);
});

it('follows changes inside objects, and shows only the first of many', () => {
  const code = `class N:
  def __init__(self, x, parent): self.x, self.parent = x, parent
def f():
  tas = [(0, N(i, None)) for i in range(30)]
  n = N(1, N(2, None))
  n.parent.x = 3
  tas[0][1].x = 7
  tas.pop()
  n.x = [4]
  n.x.append(5)
f()`;
  const { frames } = trace(code, '').recording;
  const shown = (line) =>
    Object.fromEntries(
      frames.findLast((frame) => frame.line === line).changes.map(([name, value]) => [name, value?.join('')]),
    );
  expect(shown(6).n).toBe("{'x': 1, 'parent': {'x': 3, 'parent': None}}");
  expect(shown(7).tas).toMatch(/^\[\(0, {'x': 7, .*5, 'parent': None}\), …\]$/);
  expect(shown(10)).toEqual({ n: "{'x': [4, 5], 'parent': {'x': 3, 'parent': None}}" });
});

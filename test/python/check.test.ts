import * as fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { library } from '../../src/figures/library.ts';
import { orderFault, someOrder } from '../../src/python/check/orders.ts';
import { parentsFault } from '../../src/python/check/rules.ts';
import { Subject } from '../../src/python/subject.ts';
import { readPython } from '../../src/tags/reading/python.ts';
import { graphs } from '../support/inputs.ts';
import { graph, INPUTS, programs, pythonTag, trace, verdictOf } from './support.ts';

describe('right programs animate and pass', () => {
  it.each(programs('right'))('$name', (program) => {
    expect(verdictOf(program).counterexample).toBeUndefined();
    const { recording } = trace(program.code, program.call, program.input);
    expect(recording.mishap).toBeUndefined();
    const read = new Set(recording.frames.flatMap(({ reads = [] }) => reads.map(([vertex]) => vertex)));
    expect(read.size).toBeGreaterThan(1);
  });
});

describe('each classic mistake fails on a small input, and is named', () => {
  it.each(programs('wrong'))('$name', (program) => {
    const { input, mistake, found, expected, recording, step } = verdictOf(program).counterexample;
    expect(mistake?.name).toBe(program.mistake);
    expect(input.labels?.length ?? input.cells.length).toBeLessThanOrEqual(input.kind === 'graph' ? 6 : 15);
    expect([found, expected, mistake.text, step && recording.frames[step].reads]).toMatchSnapshot();
  });
});

describe('answers that come close fail', () => {
  it.each(programs('subtle'))('$name', (program) => {
    const { found, expected } = verdictOf(program).counterexample;
    expect([found, expected]).toMatchSnapshot();
  });
});

describe('a number beside a right path', () => {
  const asked = (result, kind = 'weighted') =>
    verdictOf({
      task: 'plus-court-chemin',
      call: 'f(G, s, t)',
      input: INPUTS[kind],
      code: `from heapq import *
from time import perf_counter
def f(G, s, t):
  tas, vus = [(0, [s])], set()
  while tas:
    d, c = heappop(tas)
    if c[-1] == t: return ${result}
    if c[-1] not in vus:
      vus.add(c[-1])
      for v, p in G[c[-1]].items(): heappush(tas, (d + p, c + [v]))`,
    }).counterexample;

  it.each(['len(c), c', 'c, len(c) - 1', 'c, len(vus)', 'c, d, 60 * d', 'c, perf_counter() * 1e6'])(
    'passes in %s',
    (result) => expect(asked(result)).toBeUndefined(),
  );

  it.each([
    ['d + 1, c', 'weighted'],
    ['c, len(vus), -d', 'terrain'],
    ['{"cout": 2 * d, "chemin": c}', 'maze'],
    ['float("inf"), c', 'weighted'],
  ])('fails in %s', (result, kind) => {
    const { found, expected, mistake } = asked(result, kind);
    expect(found).toMatch(/le chemin est juste, mais il coûte \d+, et non/);
    expect(expected).toMatch(/avec le coût \d+/);
    expect(mistake).toBeUndefined();
  });
});

it('names a missing module, rather than the name that it was imported as', () => {
  const code = 'import numpy as np\ndef f(G, s):\n  return np.array([s])';
  const { recording } = verdictOf({
    code,
    call: 'f(G, s)',
    task: 'largeur',
    input: INPUTS.graph,
  }).counterexample;
  expect(recording.mishap).toMatchObject({ line: 1, text: expect.stringContaining('numpy') });
});

describe('wrong answers that match no classic mistake', () => {
  const search = (body) =>
    `def f(G, s, t):\n  c = [[s]]\n  for p in c:\n    if p[-1] == t: ${body}\n    c += [p + [v] for v in G[p[-1]] if v not in p]`;
  const path = { task: 'plus-court-chemin', call: 'f(G, s, t)', input: INPUTS.graph };

  it.each([
    ['return p[::-1]', /à l’envers/],
    ['return p[1:]', /doit commencer par le départ|il existe pourtant/],
    ['print(p[::-1]); return', /affiche.*à l’envers/],
    ['return {v: i + 0.0 for i, v in enumerate(p)}', /ce sont des distances/],
    ['return len(p)', /renvoie 2\./],
    ['print(p); return [s]', /doit finir par l’arrivée/],
    ['return [s, t] if s != t else p', /on ne peut pas passer/],
  ])('%s', (body, words) => {
    const { found, mistake } = verdictOf({ ...path, code: search(body) }).counterexample;
    expect(found).toMatch(words);
    expect(mistake).toBeUndefined();
  });

  it.each(['p.reverse()', 'p[::-1].reverse()', 'p.sort(reverse=True)'])(
    'lets no print redeem return %s',
    (value) => {
      const code = search(`print(dict(zip(p[1:], p))); return ${value}`);
      const { found, mistake } = verdictOf({ ...path, code }).counterexample;
      expect(found).toMatch(/^Le code renvoie None/);
      expect(mistake.name).toBe('inPlace');
    },
  );

  it('follows the None of reverse() out of a helper', () => {
    const helper = 'def remonté(p):\n  print(dict(zip(p, [None] + p)))\n  return p.reverse()';
    const code = `${helper}\n${search('return remonté(p)')}`;
    expect(verdictOf({ ...path, code }).counterexample.mistake.name).toBe('inPlace');
  });

  it('accepts printed parents from code whose helper returns the None of sort()', () => {
    const code = `def trier(c): return c.sort()\n${search('trier([]); return print(dict(zip(p, [None] + p)))')}`;
    expect(verdictOf({ ...path, code }).counterexample).toBeUndefined();
  });

  const PRINTED = 'print(dict(zip(p, [None] + p))); break';
  it.each([
    ['a sort', '', 'if not c: return c.sort()'],
    ['a helper', 'def trier(c): return c.sort()\n', 'trier([])\n  if not c: return trier(c)'],
  ])('accepts printed parents from code that ends beside the return of %s', (_, helper, ending) => {
    const code = `${helper}${search(PRINTED)}\n  ${ending}`;
    expect(verdictOf({ ...path, code }).counterexample).toBeUndefined();
  });

  it.each([
    ['on two lines', 'return p.sort(\n    reverse=True)'],
    ['after an accent', 'é = 1; return p.reverse()'],
    ['in a loop', 'for _ in p: return p.reverse()'],
    ['under a condition', 'if p: return p.reverse()'],
  ])('sees the None of a method returned %s', (_, ending) => {
    const code = `${search(PRINTED)}\n  ${ending}`;
    expect(verdictOf({ ...path, code }).counterexample.mistake.name).toBe('inPlace');
  });

  const BETTER = 'v not in g or g[u] + c < g[v]';
  it.each([
    ['g[v] + h(v)', 'v not in g', ['terrain', 'weighted']],
    ['g[v] + 1.5 * h(v)', BETTER, ['terrain', 'grid', 'weighted']],
  ])('an A* by %s that keeps a route if %s', (priority, test, kinds) => {
    const code = `def f(G, s, t, h):
  g, r, o = {s: 0}, {s: [s]}, {s}
  while o:
    u = min(o, key=lambda v: ${priority})
    o.remove(u)
    if u == t: return r[t]
    for v, c in G[u].items():
      if ${test}:
        g[v], r[v] = g[u] + c, r[u] + [v]
        o.add(v)`;
    for (const kind of kinds) {
      const { found, mistake } = verdictOf({
        ...path,
        code,
        call: 'f(G, s, t, h)',
        input: INPUTS[kind],
      }).counterexample;
      expect(found).toMatch(/et le meilleur/);
      expect(mistake).toBeUndefined();
    }
  });

  // Each of these once ran further on a matrix or on sets, or was given the name of another mistake.
  it.each([
    ['return []', 'largeur', 'graph', /il manque/],
    [
      'c = [s]\n  for u in c:\n    for v in G[u]:\n      if v not in c: c.add(v)\n  return c',
      'largeur',
      'graph',
      /exception/,
    ],
    ['for v in G[s]: return None', 'plus-court-chemin', 'weighted', /renvoie None/],
    [
      'c = [s]\n  for u in c: c += [v for v in G[u] if v not in c]\n  return c[1:]',
      'largeur',
      'graph',
      /départ/,
    ],
  ])('%j, in the figure’s own form', (body, task, kind, words) => {
    const code = `def f(G, s, t):\n  ${body}`;
    const { form, counterexample } = verdictOf({ ...path, code, task, input: INPUTS[kind] });
    expect(form).toBe(kind === 'weighted' ? 'poids' : 'dictionnaire');
    expect(counterexample.found).toMatch(words);
    expect(counterexample.mistake).toBeUndefined();
  });

  it('judges a set of marks by the order that was observed', () => {
    const code =
      'def f(G, s):\n  f = [s]\n  for u in f:\n    f += [v for v in G[u] if v not in f]\n  return set(f)';
    const asked = (task) => verdictOf({ code, call: 'f(G, s)', task, input: INPUTS.graph }).counterexample;
    expect(asked('largeur')).toBeUndefined();
    expect(asked('profondeur').mistake.name).toBe('queueForStack');
  });
});

/** Every order and tree of a depth-first search, by trying each order of neighbours. */
function* depthFirstRuns(subject, stack, order = stack, parents = {}) {
  if (stack.length === 0) return yield { order, parents };
  const unseen = subject.neighbours(stack.at(-1)).filter((v) => !order.includes(v));
  if (unseen.length === 0) yield* depthFirstRuns(subject, stack.slice(0, -1), order, parents);
  for (const v of unseen)
    yield* depthFirstRuns(subject, [...stack, v], [...order, v], { ...parents, [v]: stack.at(-1) });
}

const permutations = (items) =>
  items.length <= 1
    ? [items]
    : items.flatMap((x, i) => permutations(items.toSpliced(i, 1)).map((rest) => [x, ...rest]));

it('accepts exactly the depth-first orders and trees that some order of neighbours gives', async () => {
  const small = graphs().filter(({ labels }) => labels.length >= 3 && labels.length <= 5);
  const property = fc.property(small, (input) => {
    const subject = new Subject(input, library);
    const runs = [...depthFirstRuns(subject, [input.start])];
    const accepted = permutations(subject.reachable).filter(
      (order) => !orderFault(subject, 'profondeur', order),
    );
    expect(new Set(accepted.map(String))).toEqual(new Set(runs.map(({ order }) => String(order))));

    let trees = [{}];
    for (const v of subject.reachable.filter((v) => v !== input.start))
      trees = trees.flatMap((tree) => subject.reachable.map((parent) => ({ ...tree, [v]: parent })));
    const table = (tree) => new Map(Object.entries(tree).map(([v, parent]) => [Number(v), parent]));
    const right = trees.filter(
      (tree) => !parentsFault({ subject, vertexOf: (v) => v }, 'profondeur', table(tree)),
    );
    expect(new Set(right.map((tree) => JSON.stringify(tree)))).toEqual(
      new Set(runs.map(({ parents }) => JSON.stringify(parents))),
    );
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

it('accepts a breadth-first order that no queue gives', () => {
  const subject = new Subject(graph('0-1, 0-2, 1-4, 2-3'), library);
  expect(orderFault(subject, 'largeur', [0, 2, 1, 4, 3])).toBeUndefined();
  expect(orderFault(subject, 'largeur', [0, 2, 3, 1, 4])).toMatch(/passe avant le sommet 1/);
});

it('gives a queue’s order as the model of a breadth-first one', () => {
  const subject = new Subject(graph('0-1, 0-2, 1-4, 2-3'), library);
  expect(someOrder(subject, 'largeur')).toEqual([0, 1, 2, 4, 3]);
});

it('does not read an order as parents because it has their length', () => {
  const code =
    'def f(G, s):\n  c = [s]\n  for u in c: c += [v for v in G[u] if v not in c]\n  return [s] + c';
  const { found } = verdictOf({ code, call: 'f(G, s)', task: 'largeur', input: INPUTS.graph }).counterexample;
  expect(found).toMatch(/apparaît deux fois/);
});

describe('a search on numbered vertices', () => {
  const verdict = (task, call, [setUp, pop, found, result]) => {
    const code = `def f(G, s, t=None):
  ${setUp}
  vus, attente = [s], [s]
  while attente:
    u = attente.${pop}
    for v in G[u]:
      if v not in vus: vus.append(v); attente.append(v); ${found}
  return ${result}`;
    return verdictOf({ code, call, task, input: INPUTS.graph }).counterexample;
  };

  it('may rank them from 1, and leave 0 to the others', () => {
    const ranks = ['r = [0] * len(G); r[s] = 1', 'pop(0)', 'r[v] = len(vus)', 'r'];
    expect(verdict('largeur', 'f(G, s)', ranks)).toBeUndefined();
  });

  it('has its parents read as such when the start is its own', () => {
    const parents = ['p = [None] * len(G); p[s] = s', 'pop()', 'p[v] = u', 'p'];
    expect(verdict('plus-court-chemin', 'f(G, s, t)', parents).found).toMatch(/et le meilleur/);
  });

  it('has its edges read from parent to child', () => {
    const edges = ['e = []', 'pop()', 'e.append((u, v))', 'e'];
    expect(verdict('largeur', 'f(G, s)', edges).found).toMatch(/font un détour/);
  });
});

it('blames no early stop when there is no goal', () => {
  const code = `def f(G, s):
  d, o = {s: 0}, [s]
  while o:
    u = min(o, key=d.get); o.remove(u)
    for v, p in G[u].items():
      if v not in d: d[v] = d[u] + p; o.append(v)
  return d`;
  const { counterexample } = verdictOf({ code, call: 'f(G, s)', task: 'distances', input: INPUTS.weighted });
  expect(counterexample.found).toMatch(/la distance de/);
  expect(counterexample.mistake).toBeUndefined();
});

it('speaks of g and h only to code that is given an h or weights', () => {
  const code = `def f(G, s, t):
  r, o = {s: [s]}, [s]
  while t not in r:
    u = min(o, key=lambda v: abs(v[0] - t[0]) + abs(v[1] - t[1])); o.remove(u)
    for v in G[u]:
      if v not in r: r[v] = r[u] + [v]; o.append(v)
  return r[t]`;
  const exercise = { call: 'f(G, s, t)', task: 'plus-court-chemin', input: INPUTS.maze };
  expect(verdictOf({ ...exercise, code }).counterexample.mistake.text).toMatch(/avec une file/);
});

it('takes None for no path from code that prints its paths and returns their cost', () => {
  const code = `def f(G, s, t):
  c = [[s]]
  for p in c:
    print(p)
    if p[-1] == t: return len(p) - 1
    c += [p + [v] for v in G[p[-1]] if v not in p]`;
  const exercise = { call: 'f(G, s, t)', task: 'plus-court-chemin', input: INPUTS.letters };
  expect(verdictOf({ ...exercise, code }).counterexample).toBeUndefined();
});

describe('the course’s code exercises', () => {
  const EXERCISE =
    /<Python ([^>]*attendu.*?)>\n```python\n(.*?)```.*?<Correction>.*?```python[^\n]*\n(.*?)```/gs;
  const exercises = readdirSync('content', { recursive: true })
    .filter((file) => file.endsWith('.mdx'))
    .flatMap((file) =>
      [...readFileSync(`content/${file}`, 'utf8').matchAll(EXERCISE)].map((match) => [
        file,
        ...match.slice(1),
      ]),
    );

  it('are in lessons 2 to 5', () => {
    expect(exercises.map(([file]) => file[0])).toEqual(expect.arrayContaining(['2', '3', '4', '5']));
  });

  it.each(exercises)(
    '%s: the correction passes, and the skeleton does not',
    async (_, attributes, skeleton, correction) => {
      const { input, python } = await readPython(pythonTag(attributes, skeleton));
      expect(verdictOf({ ...python, input, code: correction }).counterexample).toBeUndefined();
      expect(verdictOf({ ...python, input, code: skeleton }).counterexample).toBeDefined();
    },
  );

  const nearest = (key) => `min(file, key=lambda v: ${key}); file.remove(u)`;
  const [dx, dy] = ['(v[0] - t[0])', '(v[1] - t[1])'];
  it.each([
    ['3', 'file.popleft()', nearest(`abs${dx} + abs${dy}`)],
    ['3', 'file.popleft()', nearest(`depth(parent, v) + ${dx} ** 2 + ${dy} ** 2`)],
    ['3', 'file.popleft()', 'set(file).pop(); file.remove(u)'],
    ['4', 'heappop(tas)', 'tas.pop(0)'],
    ['5', 'g[v], parent[v] = g[u] + cout, u', 'g.setdefault(v, g[u] + cout); parent[v] = u'],
  ])('lesson %s refuses its correction with %s changed to %s', async (lesson, right, slip) => {
    const [, attributes, skeleton, correction] = exercises.find(([file]) => file[0] === lesson);
    const { input, python } = await readPython(pythonTag(attributes, skeleton));
    const depth = 'def depth(parent, v): return parent[v] and 1 + depth(parent, parent[v]) or 0\n';
    const code = depth + correction.replace(right, slip);
    expect(verdictOf({ ...python, input, code }).counterexample.found).toMatch(/et le meilleur/);
  });
});

it.each(['G', 'sorted(G)'])('marks made on a copy of the rows of %s are right', (rows) => {
  const code = `def f(G, s):
  H = {u: sorted(G[u]) for u in ${rows}}
  file, vus = [s], {s}
  for u in file:
    file += [v for v in H[u] if v not in vus]
    vus.update(H[u])
  return vus`;
  expect(
    verdictOf({ task: 'largeur', call: 'f(G, s)', input: INPUTS.graph, code }).counterexample?.found,
  ).toBeUndefined();
});

describe('what students write around a right search', () => {
  const search = (ending = 'return c', extra = '') => `from heapq import *
def f(G, s, t, h):
  tas, parent = [(0, 0, [s])], {}
  while tas:
    _, d, c = heappop(tas)
    if c[-1] in parent: continue
    parent[c[-1]] = c[-2] if len(c) > 1 else None
    ${extra}
    if c[-1] == t: ${ending}
    for v, p in G[c[-1]].items(): heappush(tas, (d + p + h(v), d + p, c + [v]))
`;
  const failure = (code) =>
    verdictOf({ task: 'plus-court-chemin', call: 'f(G, s, t, h)', input: INPUTS.weighted, code })
      .counterexample;
  const LONG = 'H = {i: {i + 1: 1} for i in range(900)} | {900: {}}\n';

  it.each([
    ['a long test', `${LONG}c = f(H, 0, 900, lambda v: 0)`],
    ['a test in a function', `${LONG}def essai(): f(H, 0, 900, lambda v: 0)\nessai()`],
    ['a result under the function’s name', "f = f({'A': {}}, 'A', 'A', len)"],
    ['a heuristic for their own graph', "def h(v): return {'x': 0}[v]"],
  ])('%s changes nothing', (_, added) => expect(failure(search() + added)?.found).toBeUndefined());

  it('printed parents do not redeem a returned list that is no path', () => {
    expect(failure(search('return [None] + c', 'print(parent)'))).toBeDefined();
  });

  it('a debugging print does not move the blame to a goal out of reach', () => {
    expect(failure(search('return c.reverse()', 'print(c[-1])')).mistake.name).toBe('inPlace');
  });

  it('an empty Queue raises at once', () => {
    const { mishap } = trace(
      'from queue import Queue\ndef f(): Queue().get()',
      'f()',
      INPUTS.graph,
    ).recording;
    expect(mishap.text).toContain('file vide');
  });
});

it('blames the global list that is kept, and not a counter beside it', () => {
  const code = `ordre = []
n = 0
def f(G, s):
  global n
  n += 1
  ordre.append(s)
  for u in ordre: ordre.extend(v for v in G[u] if v not in ordre)
  return ordre`;
  const { mistake } = verdictOf({
    task: 'largeur',
    call: 'f(G, s)',
    input: INPUTS.graph,
    code,
  }).counterexample;
  expect(mistake.text).toContain('ordre');
});

describe('other right ways to answer', () => {
  const found = (task, call, input, code) => verdictOf({ task, call, input, code }).counterexample?.found;
  const BACKTRACK = `def f(G, s, t, vus, c):
  vus.add(s); c.append(s)
  if s == t or any(v not in vus and f(G, v, t, vus, c) for v in G[s]): return True
  c.pop()
  return False`;
  const distances = (result, far = "float('inf')") => `def f(G, s):
  loin = ${far}
  d = {v: loin for v in G} | {s: 0}
  for _ in G:
    for u in G:
      for v, p in G[u].items(): d[v] = min(d[v], d[u] + p)
  return ${result}`;

  it('a list filled by a search that returns a boolean', () => {
    expect(found('chemin', 'f(G, s, t, set(), [])', INPUTS.graph, BACKTRACK)).toBeUndefined();
  });

  it('a path printed with arrows, then its length', () => {
    const code = `${BACKTRACK}
def g(G, s, t):
  c = []
  if f(G, s, t, set(), c): print(' -> '.join(map(str, c)), f'({len(c) - 1} arêtes)')`;
    expect(found('chemin', 'g(G, s, t)', INPUTS.graph, code)).toBeUndefined();
  });

  it.each([
    distances("{v: {'distance': d[v], 'vu': True} for v in G}"),
    distances('[(v, d[v], None) for v in G]'),
    distances('d', '1 + sum(p for u in G for p in G[u].values())'),
  ])('distances %#', (code) => expect(found('distances', 'f(G, s)', INPUTS.weighted, code)).toBeUndefined());
});

it('judges on a grid the heuristic that the code defines, unless it is for another graph', () => {
  const passes = (h) =>
    !verdictOf({
      task: 'plus-court-chemin',
      call: 'f(G, s, t, h)',
      input: INPUTS.grid,
      code: `from heapq import *
${h}
def f(G, s, t, h):
  tas, vus = [(0, [s])], set()
  while tas:
    c = heappop(tas)[1]
    if c[-1] == t: return c
    if c[-1] not in vus:
      vus.add(c[-1])
      for v in G[c[-1]]: heappush(tas, (len(c) + h(v, t), c + [v]))`,
    }).counterexample;
  expect(
    ['def h(a, b): return abs(a[0] - b[0])', "def h(a, b): return {'A': 1}[a]", 'def h(a, b): pass'].map(
      passes,
    ),
  ).toEqual([true, true, false]);
});

it('a path printed with arrows is still wrong when the goal is out of reach', () => {
  const code = `def f(G, s, t):
  p, file = {s: None}, [s]
  for u in file:
    for v in G[u]:
      if v not in p: p[v] = u; file.append(v)
  c = [t]
  while p.get(c[0]) is not None: c.insert(0, p[c[0]])
  print('Chemin :', ' -> '.join(map(str, c)))`;
  const { counterexample } = verdictOf({ task: 'chemin', call: 'f(G, s, t)', input: INPUTS.graph, code });
  expect(counterexample.found).toContain('aucun chemin');
});

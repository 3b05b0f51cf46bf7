// Every order of visit that a textbook search can give, by brute force and without the engine.
// `weights` is a matrix with Infinity for no edge.

function permutations(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

const neighbours = (weights, u) => [...weights.keys()].filter((v) => weights[u][v] < Infinity);

/** A list is read once, so trying each of its orders when it is read tries every set of adjacency lists. */
function* withContainer(weights, goal, take, waiting, seen, order) {
  if (waiting.length === 0) return yield order;
  const rest = [...waiting];
  const u = rest[take]();
  if (u === goal) return yield [...order, u];
  const fresh = neighbours(weights, u).filter((v) => !seen.includes(v));
  for (const list of permutations(fresh))
    yield* withContainer(weights, goal, take, [...rest, ...list], [...seen, ...list], [...order, u]);
}

function* recursive(weights, goal, u, before) {
  const order = [...before, u];
  if (u === goal) return yield order;
  function* loop([v, ...rest], seen) {
    if (v === undefined || seen.at(-1) === goal) yield seen;
    else if (seen.includes(v)) yield* loop(rest, seen);
    else for (const next of recursive(weights, goal, v, seen)) yield* loop(rest, next);
  }
  for (const list of permutations(neighbours(weights, u).filter((v) => !order.includes(v))))
    yield* loop(list, order);
}

function* bestFirst(weights, goal, rule, g, open, order) {
  if (open.length === 0) return yield order;
  const least = Math.min(...open.map((v) => rule.priority(g[v], v)));
  for (const u of open.filter((v) => rule.priority(g[v], v) < least + 1e-9)) {
    if (u === goal) {
      yield [...order, u];
      continue;
    }
    const [costs, next] = [{ ...g }, new Set(open.filter((v) => v !== u))];
    for (const v of neighbours(weights, u)) {
      const better = g[u] + weights[u][v] < g[v] - 1e-9 && rule.updates(next.has(v));
      if (v in g && !better) continue;
      costs[v] = g[u] + weights[u][v];
      next.add(v);
    }
    yield* bestFirst(weights, goal, rule, costs, [...next], [...order, u]);
  }
}

export function possibleOrders(algo, weights, start, goal, h) {
  const best = (priority, updates) =>
    bestFirst(weights, goal, { priority, updates }, { [start]: 0 }, [start], []);
  const orders = {
    largeur: () => withContainer(weights, goal, 'shift', [start], [start], []),
    pile: () => withContainer(weights, goal, 'pop', [start], [start], []),
    profondeur: () => recursive(weights, goal, start, []),
    dijkstra: () =>
      best(
        (g) => g,
        (isOpen) => isOpen,
      ),
    glouton: () =>
      best(
        (_, v) => h(v),
        () => false,
      ),
    'a-etoile': () =>
      best(
        (g, v) => g + h(v),
        () => true,
      ),
  }[algo]();
  return [...new Set([...orders].map(String))].sort();
}

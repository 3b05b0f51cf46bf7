import { oneOf, type ValueReader } from './values.ts';

export const DEFAULT_GENERATOR = 'creusement';

/** What follows is known of Ariane's own algorithms only: an author's may be anything, and take any setting. */
const GENERATORS = [DEFAULT_GENERATOR, 'kruskal', 'prim', 'wilson'];
const SEARCHES = ['profondeur', 'largeur', 'pile', 'dijkstra', 'glouton', 'a-etoile'];
const APPLICATIONS = ['composantes', 'cycle', 'bicoloration', 'tri-topologique'];

const TAKERS = {
  heuristic: ['glouton', 'a-etoile'],
  weight: ['a-etoile'],
  allowNegative: ['dijkstra'],
  diagonals: SEARCHES,
  fine: [...SEARCHES, ...APPLICATIONS],
};

export type Setting = keyof typeof TAKERS;

const ALIASES = {
  ...{
    bfs: 'largeur',
    'en largeur': 'largeur',
    'parcours en largeur': 'largeur',
    'breadth-first': 'largeur',
  },
  ...{ dfs: 'profondeur', 'en profondeur': 'profondeur', 'parcours en profondeur': 'profondeur' },
  ...{ 'depth-first': 'profondeur', 'a*': 'a-etoile', 'a∗': 'a-etoile', astar: 'a-etoile' },
  ...{ greedy: 'glouton', gloutonne: 'glouton', 'best-first': 'glouton', 'meilleur d’abord': 'glouton' },
  ...{ 'composantes connexes': 'composantes', biparti: 'bicoloration', topologique: 'tri-topologique' },
};

function isRunner(algo: string): boolean {
  return SEARCHES.includes(algo) || isApplication(algo);
}

export function isApplication(algo: string): boolean {
  return APPLICATIONS.includes(algo);
}

export function isGenerator(algo: string): boolean {
  return GENERATORS.includes(algo);
}

export function takes(algo: string, setting: Setting): boolean {
  return TAKERS[setting].includes(algo) || !(isRunner(algo) || isGenerator(algo));
}

export function anyAlgorithm(algorithms: readonly string[]): ValueReader<string> {
  return oneOf(algorithms, ALIASES);
}

export function search(algorithms: readonly string[]): ValueReader<string> {
  return anyAlgorithm(algorithms.filter((algo) => !isGenerator(algo)));
}

/** Authors call the depth-first generator `profondeur`, a name that the search already has. */
export function generator(algorithms: readonly string[]): ValueReader<string> {
  const others = algorithms.filter((algo) => !isRunner(algo) && algo !== DEFAULT_GENERATOR);
  const read = oneOf(['profondeur', ...others], { ...ALIASES, [DEFAULT_GENERATOR]: 'profondeur' });
  return (value) => {
    const name = read(value);
    return name === 'profondeur' ? DEFAULT_GENERATOR : name;
  };
}

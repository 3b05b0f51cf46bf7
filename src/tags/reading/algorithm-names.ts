import { DEFAULT_GENERATOR, isGenerator, isRunner } from '../../notation/built-in.ts';
import { oneOf, type ValueReader } from './values.ts';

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

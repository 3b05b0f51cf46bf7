// Each search is a priority over the same candidates, and each usual mistake is another priority.
import { NONE, type Input } from '../core/input.ts';
import { frontierOf, lowest, type Priority } from './frontier.ts';
import type { Position } from './position.ts';
import { isKnownSearch, type KnownSearch } from './spec.ts';

export interface Mistake {
  priority: Priority;
  /** Ends the sentence that says why the choice is wrong. */
  blame: string;
  /** Named when it is made, but too rare or too close to another to draw an instance against. */
  minor?: boolean;
  /** The inputs on which it can change the answer; by default, all. */
  showsOn?: (input: Input) => boolean;
}

export interface Rule {
  priority: Priority;
  /** The likeliest first. */
  mistakes: Mistake[];
}

const oldest: Priority = ({ first }) => first;
const newest: Priority = ({ first }) => -first;
const deepest: Priority = ({ last }) => -last;
const byG: Priority = ({ g }) => g;
const byH: Priority = ({ h }) => h;
const byF: Priority = ({ g, h, weight }) => g + weight * h;

const hasWeights = ({ kind }: Input): boolean => kind !== 'maze';

const NEARSIGHTED: Mistake = {
  priority: deepest,
  blame: 'il faut comparer tout ce qui est ouvert, pas seulement le voisinage des derniers choix',
  minor: true,
};

export const RULES: Record<KnownSearch, Rule> = {
  largeur: {
    priority: oldest,
    mistakes: [
      { priority: newest, blame: 'vous l’utilisez comme une pile' },
      { priority: deepest, blame: 'vous suivez le dernier pas, comme un parcours en profondeur' },
    ],
  },
  pile: {
    priority: newest,
    mistakes: [
      { priority: oldest, blame: 'vous l’utilisez comme une file' },
      { priority: deepest, blame: 'ce qui est déjà dans la pile n’y remonte pas', minor: true },
    ],
  },
  profondeur: {
    priority: deepest,
    mistakes: [
      { priority: oldest, blame: 'vous parcourez en largeur' },
      {
        priority: newest,
        blame: 'vous marquez les voisins dès que vous les apercevez, avant d’y descendre',
        // Arcs, or a goal that ends the search early, nearly always leave it a lucky order of neighbours.
        showsOn: (input) => input.kind === 'graph' && !input.directed && input.goal === NONE,
      },
    ],
  },
  dijkstra: {
    priority: byG,
    mistakes: [
      {
        priority: ({ lightest }) => lightest,
        blame: 'vous avez pris le plus petit poids, sans compter le trajet déjà fait',
        showsOn: hasWeights,
      },
      {
        priority: ({ firstG }) => firstG,
        blame: 'vous avez oublié qu’une distance a baissé',
        showsOn: ({ kind }) => kind === 'graph',
      },
      {
        priority: oldest,
        blame: 'vous suivez l’ordre d’ouverture, comme un parcours en largeur',
        showsOn: hasWeights,
      },
      NEARSIGHTED,
    ],
  },
  glouton: {
    priority: byH,
    mistakes: [
      { priority: byF, blame: 'vous avez compté g, comme A*, alors que seul h compte' },
      { priority: byG, blame: 'vous avez pris le plus petit g, comme Dijkstra' },
      NEARSIGHTED,
    ],
  },
  'a-etoile': {
    priority: byF,
    mistakes: [
      { priority: byH, blame: 'vous avez pris le plus petit h, sans compter g' },
      { priority: byG, blame: 'vous avez pris le plus petit g, sans compter h' },
      { priority: ({ g, h }) => g + h, blame: 'vous avez oublié le poids de h', minor: true },
      {
        priority: ({ firstG, h, weight }) => firstG + weight * h,
        blame: 'vous avez oublié qu’un coût a baissé',
        minor: true,
      },
      NEARSIGHTED,
    ],
  },
};

export function ruleOf({ game: { algo } }: Position): Rule | undefined {
  return isKnownSearch(algo) ? RULES[algo] : undefined;
}

/** Every vertex that may come next. */
export function allowedPicks(position: Position): number[] {
  const rule = ruleOf(position);
  if (position.finished) return [];
  if (position.game.imposed || !rule) return [position.solution[position.picks.length]];
  return lowest(frontierOf(position), rule.priority).map(({ vertex }) => vertex);
}

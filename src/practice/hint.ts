import { say, type Sentence } from '../algorithms/sentence.ts';
import { arcsFrom } from '../core/graph.ts';
import { frontierOf, type Candidate } from './frontier.ts';
import type { Position } from './position.ts';
import { allowedPicks, ruleOf } from './rules.ts';
import { scoreOf } from './score.ts';

const MOST_NAMED = 4;

function joined(parts: Sentence[], separator: string): Sentence {
  return parts.flatMap((part, index) => (index > 0 ? [separator, ...part] : part));
}

function reminder({ game: { algo }, scene: { words } }: Position): Sentence {
  const { noun, e, le } = words;
  const open = e
    ? 'parmi toutes les cases ouvertes, celle qui a'
    : 'parmi tous les sommets ouverts, celui qui a';
  switch (algo) {
    case 'largeur':
      return say`Premier entré, premier sorti : relisez l’ordre de visite, et cherchez ${le} plus ancien${e && 'ne'} ${noun} dont un${e} voisin${e} attend encore : c’est ${e ? 'cette voisine' : 'ce voisin'} qui sort.`;
    case 'pile':
      return say`Dernier entré, premier sorti : parmi les ${noun}s en attente, cherchez qui a été découvert${e} en dernier.`;
    case 'profondeur':
      return say`Partez ${e ? 'de la' : 'du'} ${noun} courant${e}, et ne revenez en arrière que faute de voisin${e} inconnu${e}.`;
    case 'dijkstra':
      return say`Prenez, ${open} la plus petite distance : celle de son parent, plus le coût du dernier pas.`;
    case 'glouton':
      return say`Le chemin déjà fait ne compte pas : prenez, ${open} le plus petit h.`;
    default:
      return say`Prenez, ${open} le plus petit f, où comptent à la fois g et h.`;
  }
}

/** First the rule, then the right choices with their reason. */
export function hintFor(position: Position, level: number): Sentence {
  const { picks, game, scene } = position;
  const { name } = scene.words;
  const allowed = allowedPicks(position);
  const names = joined(
    allowed.slice(0, MOST_NAMED).map((vertex) => [name(vertex)]),
    ' ou ',
  );
  const best = frontierOf(position).find(({ vertex }) => vertex === allowed[0]);
  if (picks.length === 0) return say`On commence par le départ, ${names}.`;
  if (!ruleOf(position) || !best) return say`Prenez ${names}.`;
  if (level === 0) return reminder(position);
  const reason = (candidate: Candidate): Sentence => {
    if (game.algo === 'profondeur') return say`, depuis ${name(picks[candidate.last])}`;
    if (game.algo === 'largeur' || game.algo === 'pile')
      return say`, en attente depuis le tour de ${name(picks[candidate.first])}`;
    // Tied vertices share a priority, but not the way in which it is worked out.
    const owner = allowed.length > 1 ? say`${name(candidate.vertex)} a ` : [];
    return say` : ${owner}${scoreOf(position, candidate)}`;
  };
  return say`Prenez ${names}${reason(best)}.`;
}

/** For a table's row whose vertex is already right: which cells may change, and how. */
export function rowHintFor({ game: { algo, problem }, scene }: Position, vertex: number): Sentence {
  const { name } = scene.words;
  const neighbours = arcsFrom(problem.graph, vertex).map(({ to }) => [name(to)]);
  if (neighbours.length === 0 || vertex === problem.goal)
    return say`${name(vertex)} convient, et aucune valeur ne change.`;
  const sum = say`ajoutez le poids à la valeur de ${name(vertex)}, et gardez ce total s’il fait mieux`;
  if (neighbours.length === 1) {
    const rule =
      algo === 'largeur'
        ? say`s’il est encore à ∞, il reçoit la valeur de ${name(vertex)} plus 1`
        : say`${algo === 'dijkstra' ? 's’il n’est pas fermé, ' : ''}${sum}`;
    return say`${name(vertex)} convient. Regardez son voisin ${neighbours[0]} : ${rule}.`;
  }
  const rule =
    algo === 'largeur'
      ? say`ceux qui sont encore à ∞ reçoivent sa valeur plus 1`
      : say`pour chacun${algo === 'dijkstra' ? ' de ceux qui ne sont pas fermés' : ''}, ${sum}`;
  return say`${name(vertex)} convient. Regardez ses voisins (${joined(neighbours, ', ')}) : ${rule}.`;
}

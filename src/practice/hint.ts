import { say, type Sentence } from '../algorithms/sentence.ts';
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
  const open = `parmi toute la liste ouverte, ${le} ${noun} qui a`;
  switch (algo) {
    case 'largeur':
      return say`Premier entré, premier sorti : relisez l’ordre de visite, et cherchez ${le} plus ancien${e && 'ne'} ${noun} dont un${e} voisin${e} attend encore.`;
    case 'pile':
      return say`Dernier entré, premier sorti : parmi les ${noun}s en attente, cherchez qui a été découvert${e} en dernier.`;
    case 'profondeur':
      return say`Partez ${e ? 'de la' : 'du'} ${noun} courant${e}, et ne remontez le trait épais que faute de voisin${e} inconnu${e}.`;
    case 'dijkstra':
      return say`Calculez le coût depuis le départ, le long des traits épais, et prenez, ${open} le plus petit.`;
    case 'glouton':
      return say`Le chemin déjà fait ne compte pas : prenez, ${open} le plus petit h.`;
    default:
      return say`Calculez f, et prenez, ${open} le plus petit.`;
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
    return say` : ${scoreOf(position, candidate)}`;
  };
  return say`Prenez ${names}${reason(best)}.`;
}

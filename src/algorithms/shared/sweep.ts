import { quote } from '../../core/french.ts';
import { arcsFrom, type Graph } from '../../core/graph.ts';
import { InputError } from '../../core/input-error.ts';
import { NONE } from '../../core/input.ts';
import type { Problem } from '../../core/problem.ts';
import type { Trace } from '../../core/trace.ts';

/** What an application adds to the traversal. */
export interface Addition {
  /** A number for a vertex as it is entered, recorded as the event's value. A root's parent is `NONE`. */
  label?(vertex: number, parent: number): number;
  /** Whether an edge back to a vertex whose call is still running ends the sweep. */
  stopsAt?(ancestor: number, vertex: number, parent: number): boolean;
}

/** Depth-first search, started again from each vertex not yet seen. A drawn graph is small enough to recurse. */
export function sweep({ graph }: Problem, trace: Trace, addition: Addition): void {
  if (graph.noun === 'case') {
    throw new InputError({
      found: 'Cet algorithme ne s’applique ni à une grille ni à un labyrinthe.',
      expected: 'un graphe dessiné, comme graphe="A-B, B-C".',
    });
  }
  const [root, enter, known, clash, finish] = ['root', 'enter', 'known', 'clash', 'finish'].map((name) =>
    trace.recorder(name),
  );
  const seen = new Set<number>();
  const running = new Set<number>();

  function stopsBelow(u: number, parent: number): boolean {
    seen.add(u);
    running.add(u);
    (parent === NONE ? root : enter)(u, parent, addition.label?.(u, parent));
    for (const { to: v } of arcsFrom(graph, u)) {
      if (!seen.has(v)) {
        if (stopsBelow(v, u)) return true;
      } else if (running.has(v) && addition.stopsAt?.(v, u, parent)) {
        clash(v, u);
        return true;
      } else if (trace.fine) known(v, u);
    }
    running.delete(u);
    finish(u, parent);
    return false;
  }

  for (let s = 0; s < graph.order; s++) if (!seen.has(s) && stopsBelow(s, NONE)) return;
  trace.recorder('end')();
}

/** `subject` begins the sentence: « Le tri topologique ». */
export function requireDirection(graph: Graph, directed: boolean, subject: string): void {
  if (graph.directed === directed || graph.noun === 'case') return;
  throw new InputError({
    found: `${subject} demande un graphe ${directed ? 'orienté, et celui-ci ne l’est pas' : 'non orienté, et celui-ci est orienté'}.`,
    // A reader meets it too, from the menu.
    fix: `Choisissez un autre algorithme, ou un graphe fait d’${directed ? `arcs, comme ${quote('A -> B')}` : `arêtes, comme ${quote('A - B')}`}.`,
  });
}

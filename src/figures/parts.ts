// The parts that only some figures use, so that a page downloads only those of its own figures.
import type { Component } from 'svelte';
import { algorithmsNeeded } from '../algorithms/pose.ts';
import { NONE, type Input } from '../core/input.ts';
import { ACTIVITIES } from './activities.ts';
import { isLarge } from './large/is-large.ts';
import { lazy, type Lazy } from './lazy.ts';
import { ALGORITHM_NAMES, loadAlgorithms } from './library.ts';
import { loadListings } from './listings.ts';
import { hasFields, hasRepresentations, type FigureSpec, type Setup } from './spec.ts';
import type { ViewProps } from './views/view.ts';

const VIEWS = {
  graph: lazy(() => import('./views/GraphView.svelte')),
  grid: lazy(() => import('./views/GridView.svelte')),
  maze: lazy(() => import('./views/MazeView.svelte')),
  large: lazy(() => import('./large/LargeView.svelte')),
};

export const fields = lazy(() => import('./controls/Fields.svelte'));
export const graphEditor = lazy(() => import('./editors/GraphEditor.svelte'));
export const mazeEditor = lazy(() => import('./editors/maze-editor.ts'));
export const representations = lazy(() => import('./panels/Representations.svelte'));
export const formulaParts = lazy(() => import('./heuristic/index.ts'));
export const projection = lazy(() => import('./classroom/Projection.svelte'));
export const laboratory = lazy(() => import('./laboratory/Laboratory.svelte'));
export const largeSolver = lazy(() => import('./large/solver.ts'));
export const traceTable = lazy(() => import('./practice/TraceTable.svelte'));

export function viewFor(input: Input): Lazy<Component<ViewProps>> {
  return VIEWS[isLarge(input) ? 'large' : input.kind] as Lazy<Component<ViewProps>>;
}

/** Loads all that a figure needs in order to show this setup at once. */
export async function loadParts(spec: FigureSpec, setup: Setup): Promise<void> {
  const { controls, benches } = spec;
  const { input, lanes, panels, activity } = setup;
  const offersChoice = controls.includes('algo') || controls.includes('generation');
  await Promise.all([
    viewFor(input).load(),
    input.kind === 'maze' && mazeEditor.load(),
    (benches || hasFields(controls)) && fields.load(),
    loadAlgorithms(offersChoice ? ALGORITHM_NAMES : algorithmsNeeded(input, lanes)),
    panels.includes('code') && Promise.all(lanes.map(({ algo }) => loadListings(algo, input.goal !== NONE))),
    hasRepresentations(panels) && representations.load(),
    isLarge(input) && largeSolver.load(),
    setup.formula && formulaParts.load(),
    benches && laboratory.load(),
    panels.includes('table') && traceTable.load(),
    activity && ACTIVITIES[activity].component.load(),
    activity && ACTIVITIES[activity].load?.(spec, setup),
  ]);
}

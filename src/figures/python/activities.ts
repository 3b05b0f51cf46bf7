// A course with no <Python> tag is built without this module: see src/integration/python-plugin.ts.
import { isSearch } from '../../algorithms/algorithm.ts';
import { MAX_TRACED_CELLS } from '../../python/largest-input.ts';
import type { Activity } from '../activities.ts';
import { lazy } from '../lazy.ts';
import type { FigureModel } from '../model/figure.svelte.ts';

const desk = lazy(() => import('./desk.ts'));

function hasListing({ lanes }: FigureModel): boolean {
  return lanes.length === 1 && isSearch(lanes[0].algorithm) && lanes[0].graph.order <= MAX_TRACED_CELLS;
}

const activities: Record<string, Activity> = {
  python: {
    label: 'Modifier le code',
    exit: 'Fermer l’éditeur',
    place(figure) {
      const { activity } = figure.shown;
      if (!hasListing(figure)) return undefined;
      return activity === 'python' ? 'bar' : activity ? undefined : 'menu';
    },
    suits: (figure) => figure.spec.python !== undefined || hasListing(figure),
    component: lazy(() => import('./Workshop.svelte')),
    load: async (spec, setup) => (await desk.load())(spec, setup),
  },
  // What a <Python> tag shows until its reader opens the editor.
  'python-recorded': {
    label: '',
    place: () => undefined,
    suits: ({ spec }) => spec.python?.recorded !== undefined,
    component: lazy(() => import('./Recorded.svelte')),
  },
  'python-skeleton': {
    label: '',
    place: () => undefined,
    suits: ({ spec }) => spec.python?.task !== undefined,
    component: lazy(() => import('./Skeleton.svelte')),
  },
};

export default activities;

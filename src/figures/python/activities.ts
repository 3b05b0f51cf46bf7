// A course with no <Python> tag is built without this module: see src/integration/python-plugin.ts.
import type { Activity } from '../activities.ts';
import { isLarge } from '../large/is-large.ts';
import { lazy } from '../lazy.ts';

const activities: Record<string, Activity> = {
  python: {
    label: 'Modifier le code',
    place({ lanes, shown }) {
      const isSearch = lanes.length === 1 && (lanes[0].algorithm.family ?? 'search') === 'search';
      if (!isSearch || isLarge(shown.input)) return undefined;
      return shown.activity === 'python' ? 'bar' : shown.activity ? undefined : 'menu';
    },
    body: lazy(() => import('./Workshop.svelte')),
  },
  // What a <Python> tag shows until its reader opens the editor.
  'python-recorded': { label: '', place: () => undefined, body: lazy(() => import('./Recorded.svelte')) },
  'python-skeleton': { label: '', place: () => undefined, body: lazy(() => import('./Skeleton.svelte')) },
};

export default activities;

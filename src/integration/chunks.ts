import type { BuildEnvironmentOptions, Plugin } from 'vite';

const algorithms = (...names: string[]): string[] => names.map((name) => `algorithms/${name}/index.ts`);

/** Modules that pages download together anyway. Each group also takes what they import, unless an earlier one has it. */
const GROUPS: Record<string, string[]> = {
  page: [
    'vite/preload-helper.js',
    'core/french.ts',
    'site/offline/register.ts',
    'site/print.ts',
    'site/reading-position.ts',
    'site/search/open-search.ts',
    'site/show-progress.ts',
    'figures/island.ts',
    'figures/spare-time.ts',
    'figures/practice/progress.ts',
  ],
  figure: [
    'figures/start.ts',
    'figures/views/Surface.svelte',
    'algorithms/algorithm.ts',
    'algorithms/shared/ending.ts',
  ],
  // Or the mazes would take it, and come with every part that brings its own styles.
  'add-style': ['figures/add-style.ts'],
  graphs: ['figures/views/GraphView.svelte'],
  cells: ['figures/views/CellSurface.svelte', 'figures/views/cell-paths.ts'],
  mazes: ['figures/views/MazeView.svelte', 'figures/editors/maze-editor.ts'],
  'breadth-first': algorithms('largeur'),
  'depth-first': algorithms('profondeur'),
  dijkstra: algorithms('dijkstra'),
  // Or every exercise would load A*.
  'worked-sum': ['algorithms/shared/worked-sum.ts'],
  informed: algorithms('glouton', 'a-etoile'),
  generators: algorithms('creusement', 'kruskal', 'prim', 'wilson'),
  sweeps: algorithms('composantes', 'cycle', 'bicoloration', 'tri-topologique'),
};

/** Left alone, the bundler gives a lesson some sixty tiny scripts, which compress badly. */
export const CLIENT_BUILD: BuildEnvironmentOptions = {
  rolldownOptions: {
    output: {
      // Chromium then compiles a script as it arrives, on another thread, rather than during the reader's first action.
      postBanner: ({ isEntry }) => (isEntry ? '' : '//# allFunctionsCalledOnLoad'),
      // A lesson's scripts name dozens of others, and these digits compress better than the default letters.
      hashCharacters: 'hex',
      codeSplitting: {
        groups: Object.entries(GROUPS).map(([name, files]) => ({
          name,
          test: (id) => files.some((file) => id.endsWith(`/src/${file}`) || id === `\0${file}`),
        })),
      },
    },
  },
};

/** The table of what to preload would weigh on every page. Astro ignores this setting unless a plugin gives it. */
export const withoutPreloads: Plugin = {
  name: 'ariane:without-preloads',
  configEnvironment: () => ({ build: { modulePreload: false } }),
  // With one style sheet too, Vite's helper is never given anything to preload. Its dead code is a hundredth of a lesson.
  transform: {
    filter: { id: /^\0vite\/preload-helper/ },
    handler: (code) => code.replace('deps && deps.length > 0', 'false'),
  },
};

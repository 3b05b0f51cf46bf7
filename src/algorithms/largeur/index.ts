import { defineAlgorithm } from '../algorithm.ts';
import { markOnEntryStory } from '../shared/mark-on-entry.ts';

export default defineAlgorithm({
  title: 'Parcours en largeur',
  ...markOnEntryStory('file'),
  measures: { dist: ({ state }, vertex) => state.values('dist')[vertex] },
  isOptimal: ({ graph }) => !graph.weighted,
});

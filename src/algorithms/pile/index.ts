import { defineAlgorithm } from '../algorithm.ts';
import { markOnEntryStory } from '../shared/mark-on-entry.ts';

/** Breadth-first search with a stack in place of its queue, often mistaken for depth-first search. */
export default defineAlgorithm({ title: 'Parcours avec une pile', ...markOnEntryStory('pile') });

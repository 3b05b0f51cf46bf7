import { expect, it } from 'vitest';
import { drawKey } from '../../src/figures/editors/another.ts';
import { withEdge, withNewVertex } from '../../src/figures/editors/graph-edits.ts';
import { nextDraw } from '../../src/figures/editors/next-draw.ts';
import { recipeOf } from '../../src/notation/graph-recipe.ts';
import { graphFromRecipe, randomGraph } from '../../src/notation/random-graph.ts';

const ahead = () => nextDraw(async (model) => graphFromRecipe(recipeOf(model), 2), drawKey);
const graph = randomGraph({ order: 6, probability: 0.4, seed: 1 }, { directed: false, weighted: false });

it('a graph drawn ahead outlasts an edit that it would not keep', async () => {
  const draw = ahead();
  expect(await draw(withNewVertex(graph))).toBe(await draw(graph));
});

it.each([
  [{ ...graph, start: 3 }, { start: 3 }],
  [{ ...graph, goal: 2 }, { goal: 2 }],
  [withEdge(graph, 0, 1, 7), { weighted: true }],
])('it is drawn again after an edit that it must keep', async (edited, kept) => {
  const draw = ahead();
  await draw(graph);
  expect(await draw(edited)).toMatchObject(kept);
});

it('the graph that was drawn is followed by another draw', async () => {
  const draw = ahead();
  const second = await draw(graph);
  expect(await draw(second)).not.toBe(second);
});

<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from '../styles/maze.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { NONE, type MazeInput } from '../../core/input.ts';
  import type { Maze } from '../../core/maze.ts';
  import { EdgeMark, Mark } from '../../core/state.ts';
  import { areaOf, cellsWhere, lineThrough, square, stamped } from './cell-paths.ts';
  import CellSurface from './CellSurface.svelte';
  import type { ViewProps } from './view.ts';

  const view: ViewProps<MazeInput> = $props();
  const { input, picture, mazeView } = $derived(view);

  const maze = $derived(view.graph as Maze);
  const carving = $derived(picture?.algorithm.family === 'generator');
  const finished = $derived(
    carving &&
      picture?.scene.state.current === NONE &&
      picture.scene.state.marks.every((mark) => mark === Mark.done),
  );
  const onPath = $derived(new Set(picture?.scene.state.path.view()));
  const layers = $derived.by(() => {
    const state = picture?.scene.state;
    const markOf = (edge: number): number => state?.edges[edge] ?? EdgeMark.none;
    const isOpen = (edge: number): boolean =>
      carving ? markOf(edge) === EdgeMark.tree : maze.passages[edge] > 0;
    const marked = (mark: number) => (cell: number) => (state?.marks[cell] ?? Mark.unknown) === mark;
    return { markOf, isOpen, marked };
  });

  /** One shape for each edge to the right that passes the test, another for each edge down. */
  function along(holds: (edge: number) => boolean, right: string, down: string): string {
    const from = (side: number): number[] =>
      cellsWhere(input, (cell) => maze.isInner(2 * cell + side) && holds(2 * cell + side));
    return stamped(input, from(0), right) + stamped(input, from(1), down);
  }

  const links = (holds: (edge: number) => boolean): string => along(holds, 'h1m-1 0', 'v1m0-1');
  const walls = $derived(along((edge) => !layers.isOpen(edge), 'm.5-.5v1m-.5-.5', 'm-.5.5h1m-.5-.5'));
</script>

<CellSurface {view}>
  {const { markOf, isOpen, marked } = $derived(layers)}
  {const { vertex, other } = $derived(picture?.focus ?? { vertex: NONE, other: NONE })}
  {#if mazeView === 'graphe'}
    <path class="links" d={links(isOpen)} />
  {:else}
    {#if carving}<rect class="ground" width={input.columns} height={input.rows} />{/if}
    <path class={['done', { finished }]} d={areaOf(input, marked(Mark.done))} />
    {#if carving}<path class="dug" d={areaOf(input, marked(Mark.waiting))} />{/if}
  {/if}
  {#if !carving || mazeView === 'graphe'}<path
      class="tree"
      d={links((edge) => markOf(edge) === EdgeMark.tree)}
    />{/if}
  <path
    class="trial"
    d={links(
      (edge) =>
        markOf(edge) === EdgeMark.trial ||
        (markOf(edge) === EdgeMark.tree && maze.ends(edge).every(marked(Mark.waiting))),
    )}
  />
  {#if other !== NONE}<path class="tried" d={lineThrough(input, [other, vertex])} />{/if}
  {#if mazeView === 'graphe'}
    <path class="dots" d={stamped(input, cellsWhere(input, marked(Mark.unknown)), 'h0')} />
    <path class="dots done-dots" d={stamped(input, cellsWhere(input, marked(Mark.done)), 'h0')} />
  {:else}
    <path class="walls" d="M0 0h{input.columns}v{input.rows}H0z{walls}" />
  {/if}
  <path
    class="waiting-cells"
    d={stamped(
      input,
      cellsWhere(input, (cell) => marked(Mark.waiting)(cell) && !onPath.has(cell)),
      square(0.16),
    )}
  />
</CellSurface>

<script lang="ts">
  import { pointOf } from '../../core/cells.ts';
  import { NONE, type MazeInput } from '../../core/input.ts';
  import type { Maze } from '../../core/maze.ts';
  import { EdgeMark, Mark } from '../../core/state.ts';
  import { areaOf, cellsWhere, lineThrough, stamped } from './cell-paths.ts';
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
  const inner = $derived([...maze.passages.keys()].filter((edge) => maze.isInner(edge)));
  const layers = $derived.by(() => {
    const state = picture?.scene.state;
    const markOf = (edge: number): number => state?.edges[edge] ?? EdgeMark.none;
    const isOpen = (edge: number): boolean =>
      carving ? markOf(edge) === EdgeMark.tree : maze.passages[edge] > 0;
    const marked = (mark: number) => (cell: number) => (state?.marks[cell] ?? Mark.unknown) === mark;
    return { markOf, isOpen, marked };
  });

  function links(holds: (edge: number) => boolean): string {
    const edges = inner.filter(holds);
    const from = (parity: number): number[] =>
      edges.filter((edge) => edge % 2 === parity).map((edge) => edge >> 1);
    return stamped(input, from(0), 'h1') + stamped(input, from(1), 'v1');
  }

  function wall(edge: number): string {
    const { x, y } = pointOf(input, edge >> 1);
    return `M${x + 1} ${y + 1}${edge % 2 ? 'h' : 'v'}-1`;
  }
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
    <path
      class="walls"
      d="M0 0h{input.columns}v{input.rows}H0z{inner
        .filter((edge) => !isOpen(edge))
        .map(wall)
        .join('')}"
    />
  {/if}
  <path
    class="waiting-cells"
    d={stamped(
      input,
      cellsWhere(input, (cell) => marked(Mark.waiting)(cell) && !onPath.has(cell)),
      'm-.08-.08h.16v.16h-.16z',
    )}
  />
</CellSurface>

<!-- What grids and mazes share: the frame under their own layers, and the run's markers over them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cellAt, pointOf } from '../../core/cells.ts';
  import { NONE, type GridInput, type MazeInput } from '../../core/input.ts';
  import { climb } from '../../core/state.ts';
  import { formulaParts } from '../parts.ts';
  import { centreOf, lineThrough } from './cell-paths.ts';
  import { pointIn } from './gestures.ts';
  import Surface from './Surface.svelte';
  import type { Spot, ViewProps } from './view.ts';

  interface Props {
    view: ViewProps<GridInput | MazeInput>;
    /** The layers under the path, given the width of a cell in pixels. */
    children: Snippet<[cellWidth: number]>;
    /** The layers over it. */
    writing?: Snippet<[cellWidth: number]>;
    /** From this width of a cell, its centre is for numbers. */
    numberedFrom?: number;
  }

  const { view, children: layers, writing, numberedFrom = Infinity }: Props = $props();
  const { input, picture, overlay, expectedWidth = 560 } = $derived(view);
  const { columns, rows } = $derived(input);

  const MOST_RULED = { grid: 18, maze: 16 };

  let svg: SVGSVGElement;
  let width = $state<number>();
  const ends = $derived(
    picture?.algorithm.family === 'generator'
      ? []
      : ([
          ['D', input.start],
          ['A', input.goal],
        ] as const),
  );
  /** Sentences name cells by column and row. */
  const ruled = $derived(!view.compact && Math.max(columns, rows) <= MOST_RULED[input.kind]);
  const margin = $derived(ruled ? Math.max(3, Math.round(columns / 3.25)) / 8 : 0.125);
  const cellWidth = $derived((width || Math.min(expectedWidth, (440 * columns) / rows)) / (columns + margin));
  const numbered = $derived(cellWidth >= numberedFrom);

  // The current cell's marker slides to a neighbour, but jumps rather than cross walls.
  let before = NONE;
  const glides = $derived.by(() => {
    const { current = NONE, parent = [] } = picture?.scene.state ?? {};
    const from = before;
    before = current;
    return from !== NONE && (from === current || parent[current] === from || parent[from] === current);
  });

  /** A letter stays legible on a small cell, and steps aside for a cell's numbers. */
  function endPlace(cell: number): string {
    if (numbered && picture?.scene.state.marks[cell]) return 'translate(-.36 .36) scale(.0036)';
    const diameter = Math.max(17, Math.min(0.94 * cellWidth, 16 + 0.35 * cellWidth));
    return `scale(${(diameter / cellWidth / 100).toFixed(4)})`;
  }

  function spotAt(event: MouseEvent): Spot {
    const point = pointIn(svg, event);
    return { ...point, vertex: cellAt(input, point) };
  }
</script>

{#snippet outline(name: string, cell: number)}
  {#if cell !== NONE}
    {const { x, y } = $derived(pointOf(input, cell))}
    <rect class={name} x={x + 0.04} y={y + 0.04} width=".92" height=".92" rx=".16" />
  {/if}
{/snippet}

<div class="cells" style:--columns={columns} style:--rows={rows}>
  <Surface {view} {spotAt} onresize={({ clientWidth }) => (width = clientWidth)}>
    {#snippet children(inspected: number, byKeyboard: boolean)}
      <svg
        bind:this={svg}
        class={[input.kind, { numbered }]}
        viewBox="{-margin} {-margin} {columns + margin + 0.125} {rows + margin + 0.125}"
        aria-hidden="true"
      >
        {#if ruled}
          <g class="ruler" transform="scale(.01)" font-size={Math.round(62 * margin)}>
            {#each { length: columns }, x (x)}<text x={100 * x + 50} y={Math.round(-58 * margin)}>
                {x}
              </text>{/each}
            {#each { length: rows }, y (y)}<text x={Math.round(-58 * margin)} y={100 * y + 50}>
                {y}
              </text>{/each}
          </g>
        {/if}
        {@render layers(cellWidth)}
        {#if picture}
          {const { current, path, parent } = $derived(picture.scene.state)}
          {#if current !== NONE}
            {const { x, y } = $derived(pointOf(input, current))}
            <rect
              class={['current', { glides }]}
              x=".08"
              y=".08"
              width=".84"
              height=".84"
              rx=".2"
              style:translate="{x}px {y}px"
            />
          {/if}
          {#if picture.focus && picture.focus.vertex !== current}{@render outline(
              'focus',
              picture.focus.vertex,
            )}{/if}
          <path class="path" d={lineThrough(input, path.view())} />
          {#if inspected !== NONE && ends.length > 0}<path
              class="route"
              d={lineThrough(input, climb(parent, inspected))}
            />{/if}
        {/if}
        {@render writing?.(cellWidth)}
        {#if view.audit}<formulaParts.value.FaultMarks size={input} audit={view.audit} />{/if}
        {#each ends as [letter, cell] (letter)}
          {#if cell !== NONE}
            <g class="end" transform="translate({centreOf(input, cell)}) {endPlace(cell)}">
              <circle r="50" /><text>{letter}</text>
            </g>
          {/if}
        {/each}
        {@render overlay?.()}
        {#if byKeyboard}{@render outline('cursor', inspected)}{/if}
      </svg>
    {/snippet}
  </Surface>
</div>

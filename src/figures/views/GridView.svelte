<script lang="ts">
  import { pointOf } from '../../core/cells.ts';
  import { formatNumber } from '../../core/french.ts';
  import { WALL } from '../../core/grid.ts';
  import type { GridInput } from '../../core/input.ts';
  import { Mark } from '../../core/state.ts';
  import { areaOf, cellsWhere, latticeLines, parentArrows, square, stamped } from './cell-paths.ts';
  import CellSurface from './CellSurface.svelte';
  import { measuresAt, stateOf } from './describe.ts';
  import { TERRAINS } from './terrain.ts';
  import { MOST_MEASURED, type ViewProps } from './view.ts';

  const view: ViewProps<GridInput> = $props();

  const { input, picture } = $derived(view);
  const measured = $derived(view.measured && input.cells.length <= MOST_MEASURED);

  /** The widths of a cell, in pixels, from which it has room for one number, and for all. */
  const [ONE_NUMBER, ALL_NUMBERS] = $derived(view.compact ? [54, 54] : [30, 38]);

  const rough = $derived(cellsWhere(input, (cell) => input.cells[cell] > '1'));
  const numbered = $derived(measured && picture?.algorithm.measures !== undefined);

  function marked(mark: number): (cell: number) => boolean {
    const marks = picture?.scene.state.marks;
    return (cell) => (marks?.[cell] ?? Mark.unknown) === mark;
  }

  /** Text is set a hundred times too large and scaled down, since browsers round tiny font sizes. */
  function textPlace(cell: number): string {
    const { x, y } = pointOf(input, cell);
    return `translate(${100 * x + 50} ${100 * y + 50})`;
  }

  const short = (value: number): string => formatNumber(Math.round(10 * value) / 10);

  /** The type size at which some text fits a width, if that is below the usual one. A comma is half a digit. */
  function sizeFor(text: string, usual: number, width: number): number {
    const digits = (text.length + text.replace(/\D/g, '').length) / 2;
    return Math.min(usual, Math.round(width / (0.58 * digits)));
  }
</script>

<CellSurface {view} numberedFrom={numbered ? ONE_NUMBER : undefined}>
  {#snippet children(cellWidth: number)}
    {const [waiting, unknown] = $derived([marked(Mark.waiting), marked(Mark.unknown)])}
    <rect class="ground" width={input.columns} height={input.rows} rx=".15" />
    <path class="done" d={areaOf(input, marked(Mark.done))} />
    <path class="rough" d={areaOf(input, (cell) => input.cells[cell] > '1')} />
    <path class="lattice" d={latticeLines(input)} />
    <path class="wall" d={areaOf(input, (cell) => input.cells[cell] === WALL)} />
    <path
      class="waiting"
      d={stamped(
        input,
        cellsWhere(input, waiting),
        square(numbered && cellWidth >= ONE_NUMBER ? 0.48 : 0.34),
      )}
    />
    {const bare = $derived(numbered && cellWidth >= ONE_NUMBER ? rough.filter(unknown) : rough)}
    {#each TERRAINS as { cost, glyph } (cost)}
      {const cells = $derived(bare.filter((cell) => input.cells[cell] === cost))}
      {#if cells.length > 0}
        <path
          class="terrain"
          d={stamped(
            input,
            cells.filter((cell) => !waiting(cell)),
            glyph,
          )}
        />
        <path class="terrain on-waiting" d={stamped(input, cells.filter(waiting), glyph)} />
      {/if}
    {/each}
    <g transform="scale(.01)">
      {#each bare.filter((cell) => !TERRAINS.some(({ cost }) => cost === input.cells[cell])) as cell (cell)}
        <text class={['cost', { 'on-waiting': waiting(cell) }]} transform={textPlace(cell)}>
          ×{input.cells[cell]}
        </text>
      {/each}
    </g>
  {/snippet}
  {#snippet writing(cellWidth: number)}
    {#if picture && measured && cellWidth >= ONE_NUMBER}
      {const { marks, parent, path } = $derived(picture.scene.state)}
      {const known = $derived(cellsWhere(input, (cell) => marks[cell] !== Mark.unknown))}
      {const onPath = $derived((cell: number): boolean => path.view().includes(cell))}
      {const all = $derived(
        Object.keys(picture.algorithm.measures ?? {}).length === 3 && cellWidth >= ALL_NUMBERS,
      )}
      <path
        class={['arrows', { 'all-numbers': all }]}
        d={parentArrows(input, view.audit?.worstMove ? [] : known.filter((cell) => !onPath(cell)), parent)}
      />
      {#if numbered}<path class="path-tiles" d={stamped(input, path.view(), square(0.48))} />{/if}
      <g transform="scale(.01)">
        {#each numbered ? known : [] as cell (cell)}
          {const values = $derived(
            measuresAt(picture, cell).map(([, value]) => (Number.isNaN(value) ? '' : short(value))),
          )}

          <g class="numbers in-{onPath(cell) ? 'path' : stateOf(picture, cell)}" transform={textPlace(cell)}>
            {#if all}
              {const size = $derived(sizeFor(values[0] + values[1], 23, 65))}
              <text class="first" x="-36" y="-23" font-size={size}>{values[0]}</text>
              <text class="second" x="36" y="-23" font-size={size}>{values[1]}</text>
            {/if}
            {const main = $derived(values.at(-1) ?? '')}
            <text y={all ? 10 : undefined} font-size={sizeFor(main, all ? 32 : 40, 78)}>{main}</text>
            {#if input.cells[cell] > '1'}
              <text class="second" x="38" y="33" font-size="21">×{input.cells[cell]}</text>
            {/if}
          </g>
        {/each}
      </g>
    {/if}
  {/snippet}
</CellSurface>

<!-- What stands on a large map. Markers keep a size that can be seen from afar. -->
<script lang="ts">
  import { NONE, type GridInput, type MazeInput } from '../../core/input.ts';
  import { climb } from '../../core/state.ts';
  import FaultMarks from '../heuristic/FaultMarks.svelte';
  import { centreOf, lineThrough } from '../views/cell-paths.ts';
  import type { ViewProps } from '../views/view.ts';
  import { cellsInSight, toMap, type Camera } from './camera.ts';
  import { CLOSE_UP } from './close-up.ts';

  interface Props {
    view: ViewProps<GridInput | MazeInput>;
    camera: Camera;
    inspected: number;
    byKeyboard: boolean;
  }

  const { view, camera, inspected, byKeyboard }: Props = $props();
  const { input, picture, audit, overlay } = $derived(view);

  /** In a large maze a route can wind through half the cells: only its last stretch is drawn. */
  const LONGEST_ROUTE = 3000;

  const corner = $derived(toMap(camera, { x: 0, y: 0 }));
  const isCarving = $derived(picture?.algorithm.family === 'generator');
  const place = (cell: number, pixels: number): string =>
    `translate(${centreOf(input, cell)}) scale(${Math.max(1, pixels / camera.scale) / 100})`;
</script>

{#snippet square(name: string, cell: number, pixels: number)}
  {#if cell !== NONE}
    <rect class={name} transform={place(cell, pixels)} x="-46" y="-46" width="92" height="92" rx="18" />
  {/if}
{/snippet}

{#snippet end(letter: string, cell: number)}
  {#if cell !== NONE}<g class="end" transform={place(cell, 20)}>
      <circle r="47" /><text>{letter}</text>
    </g>{/if}
{/snippet}

<svg
  viewBox="{corner.x} {corner.y} {camera.width / camera.scale} {camera.height / camera.scale}"
  aria-hidden="true"
>
  <rect class="edge" stroke-width={1 / camera.scale} width={input.columns} height={input.rows} />
  {#if audit && camera.scale >= CLOSE_UP}
    <FaultMarks size={input} {audit} among={new Set(cellsInSight(input, camera))} />
  {/if}
  {#if picture}
    {#if inspected !== NONE && !isCarving}
      <path
        class="route"
        d={lineThrough(input, climb(picture.scene.state.parent, inspected, LONGEST_ROUTE))}
      />
    {/if}
    {@render square('current', picture.scene.state.current, 9)}
  {/if}
  {#if !isCarving}{@render end('D', input.start)}{@render end('A', input.goal)}{/if}
  {@render overlay?.()}
  {#if byKeyboard}{@render square('cursor', inspected, 16)}{/if}
</svg>

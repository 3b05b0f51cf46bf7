<!-- A grid or a maze too large for SVG: a canvas that zooms and pans, with the markers drawn over it. -->
<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from './large.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { cellAt, pointOf } from '../../core/cells.ts';
  import { NONE, type GridInput, type MazeInput } from '../../core/input.ts';
  import Surface from '../views/Surface.svelte';
  import type { Handler, Spot, ViewProps } from '../views/view.ts';
  import { watchSize } from '../views/watch-size.ts';
  import { fitted, toMap } from './camera.ts';
  import { CLOSE_UP } from './close-up.ts';
  import { paperColours, readColours, type Colours } from './colours.ts';
  import Markers from './Markers.svelte';
  import { Painter } from './painter.ts';
  import { Viewport } from './viewport.svelte.ts';

  const view: ViewProps<GridInput | MazeInput> = $props();
  const { input } = $derived(view);
  const { columns, rows, kind } = $derived(input);

  /** How near an end a press takes hold of it, and how far an arrow key moves the cursor, in pixels. */
  const [REACH, STRIDE] = [14, 8];

  const viewport = new Viewport();
  const dark = new MediaQuery('prefers-color-scheme: dark');
  let frame: HTMLElement;
  let canvas = $state<HTMLCanvasElement>();
  let width = $state(0);
  let height = $state(0);
  const camera = $derived(viewport.camera ?? fitted(input, 480, 480 * (rows / columns)));
  const stride = $derived(Math.ceil(STRIDE / camera.scale));
  const painter = $derived(canvas && new Painter(canvas));
  const colours = $derived.by(() => (void dark.current, canvas && readColours(canvas, kind)));

  const ZOOMS = [
    { label: 'Agrandir', keys: '+=', icon: 'M3 8h10M8 3v10', act: () => viewport.zoomBy(2) },
    { label: 'Réduire', keys: '-', icon: 'M3 8h10', act: () => viewport.zoomBy(0.5) },
    {
      label: 'Tout voir',
      keys: '0',
      icon: 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3',
      act: () => viewport.showAll(),
    },
  ];

  const handler: Handler = $derived({
    ...view.handler,
    keys: `${stride > 1 ? `Chacune franchit ${stride} cases. ` : ''}+ et − pour zoomer, 0 pour tout voir. ${view.handler?.keys ?? ''}`,
    press(spot) {
      const gesture = view.handler?.press(spot);
      viewport.isTaken = gesture?.move !== undefined;
      return gesture;
    },
    key(cell, event) {
      const zoom = ZOOMS.find(({ keys }) => keys.includes(event.key));
      zoom?.act();
      return zoom !== undefined || (view.handler?.key(cell, event) ?? false);
    },
  });

  function spotAt({ clientX, clientY, type }: MouseEvent): Spot {
    const { left, top } = frame.getBoundingClientRect();
    const point = toMap(camera, { x: clientX - left, y: clientY - top });
    if (camera.scale >= CLOSE_UP) return { ...point, vertex: cellAt(input, point) };
    // From afar a press means a whole cell, never one of its walls, and an end has a wide handle.
    const isNear = (cell: number): boolean => {
      const { x, y } = pointOf(input, cell);
      return cell !== NONE && Math.hypot(x - point.x, y - point.y) * camera.scale < REACH;
    };
    const end = type === 'pointerdown' ? [input.goal, input.start].find(isNear) : undefined;
    const vertex = end ?? cellAt(input, point);
    const { x, y } = pointOf(input, vertex);
    return { x: x + 0.5, y: y + 0.5, vertex };
  }

  function follow(cell: number): void {
    const { x, y } = pointOf(input, cell);
    viewport.reveal({ x: x + 0.5, y: y + 0.5 });
  }

  const measure = (): void => void ([width, height] = [frame.clientWidth, frame.clientHeight]);
  // The presses made before the figure woke are replayed before the next frame.
  onMount(measure);

  $effect(() => {
    const measures = [{ columns, rows }, width, height] as const;
    return width > 0 && height > 0 ? untrack(() => viewport.attach(frame, ...measures)) : undefined;
  });

  function paint(chosen?: Colours): void {
    if (viewport.camera && chosen) painter?.paint(view, camera, chosen);
  }

  $effect(() => paint(colours));
</script>

<svelte:window onbeforeprint={() => paint(paperColours(frame, kind))} onafterprint={() => paint(colours)} />

<div class={['large', { zoomed: viewport.isZoomed }]} style:--columns={columns} style:--rows={rows}>
  <div class="viewport" bind:this={frame} {@attach watchSize(measure)}>
    <Surface view={{ ...view, handler }} {spotAt} {stride} onmove={follow}>
      {#snippet children(inspected: number, byKeyboard: boolean)}
        <canvas bind:this={canvas} aria-hidden="true"></canvas>
        <div class="still" aria-hidden="true"><i></i><i></i><i></i></div>
        <Markers {view} {camera} {inspected} {byKeyboard} />
      {/snippet}
    </Surface>
  </div>
  <div class="zoom controls" role="group" aria-label="Zoom" data-print="hide">
    {#each ZOOMS as { label, icon, act } (label)}
      <button type="button" aria-label={label} title={label} onclick={act}>
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d={icon} /></svg>
      </button>
    {/each}
  </div>
</div>

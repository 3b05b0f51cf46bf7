<script lang="ts">
  import type { ClassValue } from 'svelte/elements';
  import { isSearch } from '../../algorithms/algorithm.ts';
  import { clamp } from '../../core/clamp.ts';
  import { frameFor, halfWidthOf, VERTEX_RADIUS } from '../../core/frame.ts';
  import { formatNumber } from '../../core/french.ts';
  import { NONE, type GraphInput } from '../../core/input.ts';
  import { isValued, measuresAt, shownEstimates, stateOf } from './describe.ts';
  import { pointIn } from './gestures.ts';
  import {
    EDGE_MARKS,
    geometryOf,
    joinedByMark,
    MOST_EDGES_DETAILED,
    vertexAt,
    written,
  } from './graph-geometry.ts';
  import Halo from './Halo.svelte';
  import { LINE_HEIGHT, noteAngles, notesOn, placedLines, widestMeasure } from './note-places.ts';
  import Surface from './Surface.svelte';
  import type { Spot, ViewProps } from './view.ts';

  const view: ViewProps<GraphInput> = $props();
  const { input, graph, picture, measured, roomy, overlay } = $derived(view);

  const MARGIN = 50;
  /** More vertices and edges than this would fade by jerks. */
  const MOST_FADED = 50;

  let svg: SVGSVGElement;
  const frame = $derived(frameFor(input.labels));
  const { free, shapes, weights } = $derived(geometryOf(input));
  const dense = $derived(shapes.length > MOST_EDGES_DETAILED);
  const crowded = $derived(graph.order + shapes.length > MOST_FADED);
  const groups = $derived(picture?.scene.state.values('group') ?? []);
  const current = $derived(picture?.scene.state.current ?? NONE);
  const path = $derived(Array.from(picture?.scene.state.path.view() ?? []));

  const showsEstimates = $derived(Boolean(shownEstimates(input, picture?.algorithm)));

  // A flat graph gets a flat drawing. It then only grows, so that it holds still under a drag.
  let [high, low, top, bottom, wasWhole] = [0, 0, 0, 0, true];
  const viewBox = $derived.by(() => {
    const whole = roomy || input.draw || input.labels.length === 0;
    const heights = whole ? [MARGIN - 8, frame.height - MARGIN + 8] : input.positions.map(({ y }) => y);
    const noteLines =
      Number(input.goal !== NONE) + Number(showsEstimates) + Number(Boolean(measured && picture));
    const margin = MARGIN + LINE_HEIGHT * Math.max(0, noteLines - 1);
    const [highest, lowest] = [Math.min(...heights), Math.max(...heights)];
    if (highest < high - margin + VERTEX_RADIUS || whole || wasWhole) high = Math.round(highest);
    if (lowest > low + margin - VERTEX_RADIUS || whole || wasWhole) low = Math.round(lowest);
    [top, bottom, wasWhole] = [high - margin, low + margin, Boolean(whole)];
    return `0 ${top} ${frame.width} ${bottom - top}`;
  });

  const strokes = $derived.by(() => {
    const marks = shapes.map((_, edge) => EDGE_MARKS[picture?.scene.state.edges[edge] ?? 0]);
    for (let i = 1; i < path.length; i++) marks[graph.edgeBetween(path[i], path[i - 1])] = 'path';
    const { vertex = NONE, other = NONE } = picture?.focus ?? {};
    if (other !== NONE && marks[graph.edgeBetween(other, vertex)] !== 'fault')
      marks[graph.edgeBetween(other, vertex)] = 'focus';
    return shapes.map(({ line, head }, edge) => ({ mark: marks[edge], line, head }));
  });

  // Derived apart from the picture, so that the notes are placed once for all the steps.
  const algorithm = $derived(picture?.algorithm);
  const searching = $derived(!algorithm || isSearch(algorithm));
  const valued = $derived(algorithm && isValued(algorithm, measured));
  const angles = $derived(
    noteAngles(
      input,
      frame,
      free,
      shapes,
      weights,
      input.labels.map((_, vertex) => notesAt(vertex, valued ? widestMeasure(input) : undefined)),
    ),
  );

  const notes = $derived(
    input.labels.flatMap((_, vertex) => {
      const lines = notesAt(vertex, picture && valued ? measuresAt(picture, vertex).at(-1) : undefined);
      return lines.length > 0 ? placedLines(input, frame, vertex, angles[vertex], lines) : [];
    }),
  );

  function notesAt(vertex: number, measure?: [string, number]): string[] {
    const showsEnds = searching && (input.goal !== NONE || Boolean(roomy && algorithm));
    return notesOn(input, vertex, showsEnds, showsEstimates, measure);
  }

  function classesOf(vertex: number, label: string): ClassValue {
    return [
      'vertex',
      picture && stateOf(picture, vertex),
      path.includes(vertex) && 'on-path',
      label.length < 3 && 'short',
      groups[vertex] >= 0 && `group group-${groups[vertex] % 5}`,
    ];
  }

  function spotAt(event: MouseEvent): Spot {
    const point = pointIn(svg, event);
    const y = clamp(point.y, top + VERTEX_RADIUS, bottom - VERTEX_RADIUS);
    return { x: point.x, y, vertex: vertexAt(input, point) };
  }
</script>

<Surface {view} {spotAt}>
  {#snippet children(inspected: number, byKeyboard: boolean)}
    <svg bind:this={svg} class={['graph', { bare: !picture, crowded }]} {viewBox} aria-hidden="true">
      <!-- With a size of their own, the shapes are not restyled when the figure's type changes. -->
      <g font-size="16">
        {#each dense ? joinedByMark(strokes) : strokes as { mark, line, head }, index (index)}
          <g class="edge {mark}">
            <path d={line} />{#if head}<path class="head" d={head} />{/if}
          </g>
        {/each}
        {#each input.labels as label, vertex (vertex)}
          {const across = $derived(halfWidthOf(label))}
          <g class={classesOf(vertex, label)} transform="translate({written(input.positions[vertex])})">
            <rect
              class="disc"
              x={-across}
              y={-VERTEX_RADIUS}
              width={2 * across}
              height={2 * VERTEX_RADIUS}
              rx={VERTEX_RADIUS}
            /><text>{label}</text>
          </g>
        {/each}
        {#key current}{#if input.positions[current]}<Halo
              {input}
              vertex={current}
              gap={6}
              name="ring"
            />{/if}{/key}
        {#if byKeyboard && inspected !== NONE}<Halo {input} vertex={inspected} gap={10} name="cursor" />{/if}
        {#each notes as { key, text, x, y } (key)}
          <text class={['note', { number: !/[a-z]/.test(text) }]} {x} {y}>{text}</text>
        {/each}
        {@render overlay?.()}
        <!-- On top, since a weight that a vertex cut short would read as another number. -->
        {#each weights as spot, edge (edge)}
          <text class="weight" transform="translate({written(spot)})">
            {formatNumber(shapes[edge].weight)}
          </text>
        {/each}
      </g>
    </svg>
  {/snippet}
</Surface>

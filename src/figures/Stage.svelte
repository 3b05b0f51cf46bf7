<!-- The drawings of a figure, side by side, and their editor. -->
<script lang="ts">
  import { effort, resultText } from '../algorithms/shared/search-result.ts';
  import { DrawnGraph } from '../core/drawn-graph.ts';
  import { handlerFor, isCarving } from './editors/handlers.ts';
  import type { FigureModel } from './model/figure.svelte.ts';
  import type { Lane, Picture } from './model/lane.ts';
  import { laneVariant } from './model/titles.ts';
  import Outcome from './player/Outcome.svelte';
  import Unscripted from './player/Unscripted.svelte';
  import Drawing from './views/Drawing.svelte';
  import Legend from './views/Legend.svelte';
  import type { ViewProps } from './views/view.ts';

  interface Props {
    figure: FigureModel;
    lanes: Lane[];
    pictures: (Picture | undefined)[];
    step: number;
    /** What an activity changes in the drawing. */
    view?: Partial<ViewProps>;
  }

  const { figure, lanes, pictures, step, view }: Props = $props();
  const { input, panels, mazeView } = $derived(figure.shown);
  // Derived apart, so that a handler, which remembers its last presses, outlives each edit.
  const kind = $derived(input.kind);
  const carving = $derived(isCarving(figure));
  const handler = $derived(figure.editor ?? handlerFor(figure, kind, carving));
  const expectedWidth = $derived(panels.includes('code') ? 560 : 940 / Math.max(1, lanes.length));
  // « f = g » means nothing until there is an h to set it against.
  const informed = $derived(lanes.some(({ algorithm }) => algorithm.informed));
  const measured = $derived(
    input.kind !== 'graph' || !panels.includes('structures') || (input.weighted && !input.estimates),
  );
</script>

{#snippet drawing(lane: Lane | undefined, picture?: Picture)}
  {const graph = $derived(
    view?.graph ?? lane?.graph ?? (input.kind === 'graph' ? new DrawnGraph(input) : undefined),
  )}
  {#if graph}
    <Drawing
      {input}
      {graph}
      {picture}
      {handler}
      {mazeView}
      {measured}
      audit={lane?.audit}
      {expectedWidth}
      compact={lanes.length > 1}
      roomy={Boolean(figure.editor) || figure.shown.activity === 'challenge'}
      overlay={figure.editor?.overlay}
      hasKeypad={Boolean(figure.Keypad)}
      {...view}
    />
    <figure.Keypad keys={{ handler, ...view }.handler?.keys} />
  {/if}
{/snippet}

<div class="stage">
  {#if lanes.length > 1}
    <div class="lanes lanes-{lanes.length}">
      {#each lanes as lane, index (index)}
        {const { algorithm, settings, run, error, missing } = $derived(lane)}
        {const picture = $derived(pictures[index])}
        {const formula = $derived(informed ? algorithm.formula?.(settings.weight ?? 1) : '')}
        {const variant = $derived(laneVariant(input, lane, lanes))}
        <div class="lane" role="group" aria-label={algorithm.title}>
          <p class="lane-title">
            <b>{algorithm.title}</b>
            <i>{formula}{formula && variant && ','}</i>
            {variant}
          </p>
          {@render drawing(lane, picture)}
          <p class="lane-status" data-ending={run && resultText(run.result)}>
            <span>
              {#if run && step >= run.lastStep}<Outcome result={run.result} />
              {:else if lane.expected}<Outcome result={lane.expected} />
              {:else if error}<span class="alarming">{error.message}</span>
              {:else if missing}Placez {missing === 'start' ? 'le départ' : 'l’arrivée'}.
              {:else if picture && algorithm.family !== 'generator'}{effort(picture.scene)}{/if}
              {#if run && step < run.lastStep}<Unscripted result={run.result} />{/if}
            </span>
          </p>
        </div>
      {/each}
    </div>
  {:else}
    {@render drawing(lanes[0], pictures[0])}
  {/if}
  {#if lanes.length > 0}<Legend {input} {lanes} measured={view?.measured ?? measured} />{/if}
</div>

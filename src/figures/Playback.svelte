<!-- A figure's body: drawings, sentence, player and panels, unless an activity lends it others. -->
<script lang="ts">
  import { NONE } from '../core/input.ts';
  import { hasTable } from '../practice/spec.ts';
  import { ACTIVITIES } from './activities.ts';
  import ActivityButton from './controls/ActivityButton.svelte';
  import { listingsOf } from './listings.ts';
  import type { FigureModel } from './model/figure.svelte.ts';
  import { pictureOf } from './model/lane.ts';
  import CodePanel from './panels/CodePanel.svelte';
  import ListsPanel from './panels/ListsPanel.svelte';
  import MeasuresPanel from './panels/MeasuresPanel.svelte';
  import { formulaParts, representations, traceTable } from './parts.ts';
  import Narration from './player/Narration.svelte';
  import PlayerBar from './player/PlayerBar.svelte';
  import SpokenLanes from './player/SpokenLanes.svelte';
  import Shelf from './Shelf.svelte';
  import { hasRepresentations } from './spec.ts';
  import Stage from './Stage.svelte';

  const { figure }: { figure: FigureModel } = $props();
  const { loan } = $derived(figure);
  const { lanes, player } = $derived(loan ?? figure);
  const step = $derived(player?.step ?? 0);
  const { input, panels } = $derived(figure.shown);

  const pictures = $derived(lanes.map(({ run }) => run && pictureOf(run, step)));
  const only = $derived(lanes.length === 1 ? lanes[0] : undefined);
  const picture = $derived(only && pictures[0]);
  const listings = $derived(
    only && panels.includes('code') ? listingsOf(only.settings.algo, input.goal !== NONE) : {},
  );
  const hasCode = $derived(Object.values(listings).some(Boolean));
  const represented = $derived(input.kind === 'graph' && hasRepresentations(panels));
  const hasValues = $derived(picture && input.kind === 'graph' && panels.includes('structures'));
</script>

<div class={['body', loan?.layout ?? { split: hasCode || represented || hasValues }]}>
  {@render loan?.heading?.()}
  <Stage {figure} {lanes} {pictures} {step} view={loan?.view} />
  <!-- Each value is derived apart, or whatever reads one would be redone at every step. -->
  <Shelf value={player && lanes.length > 0 ? { input, lanes, only, pictures, player } : undefined}>
    {#snippet children(kept)}
      {const { input, lanes, only, pictures, player } = $derived(kept)}
      {#if only}<Narration lane={only} picture={pictures[0]} {player} />
      {:else}<SpokenLanes {input} {lanes} {pictures} {player} />{/if}
      <PlayerBar {player} />
    {/snippet}
  </Shelf>
  {@render loan?.panels()}
  {#if !loan && only?.algorithm.informed && figure.shown.formula && input.kind !== 'graph'}
    <formulaParts.value.FormulaPanel {figure} lane={only} />
  {/if}
  <Shelf value={loan ? undefined : { input, panels, only, picture, listings, hasCode }}>
    {#snippet children(kept)}
      {const { input, panels, only, picture, listings, hasCode } = $derived(kept)}
      {#if picture && panels.includes('structures')}
        <ListsPanel {picture} />
        {#if input.kind === 'graph'}<MeasuresPanel {picture} labels={input.labels} />{/if}
      {/if}
      {#if picture && only?.run && panels.includes('table') && hasTable(input, [only.settings])}
        <traceTable.value run={only.run} scene={picture.scene} />
      {/if}
      {#if hasCode}
        <CodePanel {listings} lane={only} events={picture?.scene.events.map(({ name }) => name) ?? []}>
          {#if ACTIVITIES.python?.place(figure) === 'menu'}
            <ActivityButton {figure} name="python" />
          {/if}
        </CodePanel>
      {/if}
    {/snippet}
  </Shelf>
  {#if !loan && represented}
    {const Representations = $derived(representations.value)}
    <Representations {figure} beside={!hasCode} />
  {/if}
</div>

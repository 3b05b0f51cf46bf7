<!-- A figure's usual body: drawings, sentence, player and panels. An activity may lend it other runs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { NONE } from '../core/input.ts';
  import { hasTable } from '../practice/spec.ts';
  import { ACTIVITIES } from './activities.ts';
  import { listingsOf } from './listings.ts';
  import type { FigureModel } from './model/figure.svelte.ts';
  import { pictureOf, type Lane } from './model/lane.ts';
  import CodePanel from './panels/CodePanel.svelte';
  import ListsPanel from './panels/ListsPanel.svelte';
  import MeasuresPanel from './panels/MeasuresPanel.svelte';
  import { formulaParts, representations, tracePanel } from './parts.ts';
  import Narration from './player/Narration.svelte';
  import type { Player } from './player/player.svelte.ts';
  import PlayerBar from './player/PlayerBar.svelte';
  import SpokenLanes from './player/SpokenLanes.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    figure: FigureModel;
    lanes?: Lane[];
    player?: Player;
    /** Takes the place of the panels. */
    side?: Snippet;
  }

  const { figure, lanes = figure.lanes, player = figure.player, side }: Props = $props();
  const { input, panels } = $derived(figure.shown);

  const pictures = $derived(lanes.map(({ run }) => run && pictureOf(run, player.step)));
  const only = $derived(lanes.length === 1 ? lanes[0] : undefined);
  const picture = $derived(only && pictures[0]);
  const listings = $derived(
    only && panels.includes('code') ? listingsOf(only.settings.algo, input.goal !== NONE) : {},
  );
  const hasCode = $derived(Object.values(listings).some(Boolean));
  const edit = $derived(
    ACTIVITIES.python?.place(figure) === 'menu' ? () => figure.change({ activity: 'python' }) : undefined,
  );
  const represented = $derived(
    input.kind === 'graph' && (panels.includes('liste') || panels.includes('matrice')),
  );
  const hasValues = $derived(picture && input.kind === 'graph' && panels.includes('structures'));
</script>

<div class={['body', { split: side || hasCode || represented || hasValues }]}>
  <Stage {figure} {lanes} {pictures} step={player.step} />
  {#if only}<Narration lane={only} {picture} {player} />
  {:else if lanes.length > 1}
    <SpokenLanes {input} {lanes} {pictures} {player} />
  {/if}
  {#if lanes.length > 0}<PlayerBar {player} />{/if}
  {#if only?.algorithm.informed && figure.shown.formula && input.kind !== 'graph' && !side}
    <formulaParts.value.FormulaPanel {figure} lane={only} />
  {/if}
  {#if side}
    <div class="side">{@render side()}</div>
  {:else}
    {#if picture && panels.includes('structures')}
      <ListsPanel {picture} />
      {#if input.kind === 'graph'}<MeasuresPanel {picture} labels={input.labels} />{/if}
    {/if}
    {#if picture && only?.run && panels.includes('table') && hasTable(input, [only.settings])}
      <tracePanel.value run={only.run} scene={picture.scene} />
    {/if}
    {#if hasCode}<CodePanel
        {listings}
        lane={only}
        {edit}
        events={picture?.scene.events.map(({ name }) => name) ?? []}
      />{/if}
    {#if represented}
      {const Representations = $derived(representations.value)}
      <Representations {figure} beside={!hasCode} />
    {/if}
  {/if}
</div>

<!-- A comparison has no room for sentences, but a screen reader has only them. -->
<script lang="ts">
  import { resultText } from '../../algorithms/shared/search-result.ts';
  import type { Input } from '../../core/input.ts';
  import type { Lane, Picture } from '../model/lane.ts';
  import { laneVariant } from '../model/titles.ts';
  import type { Player } from './player.svelte.ts';
  import Spoken from './Spoken.svelte';
  import Words from './Words.svelte';

  interface Props {
    input: Input;
    lanes: Lane[];
    pictures: (Picture | undefined)[];
    player: Player;
  }

  const { input, lanes, pictures, player }: Props = $props();
</script>

<div class="visually-hidden">
  <Spoken {player}>
    {#snippet children(speaks)}
      {#each speaks ? lanes : [] as lane, index (index)}
        {const { run, algorithm } = $derived(lane)}
        {#if run}
          {algorithm.title}
          {laneVariant(input, lane, lanes)}&nbsp;:
          {#if player.step < run.lastStep}<Words sentence={run.narrate(pictures[index]!.scene)} />
          {:else}{resultText(run.result)}.{/if}<br />
        {/if}
      {/each}
    {/snippet}
  </Spoken>
</div>

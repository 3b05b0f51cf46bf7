<script lang="ts">
  import type { Lane, Picture } from '../model/lane.ts';
  import { LONG_SENTENCE, textsToFit } from './texts-to-fit.ts';
  import Outcome from './Outcome.svelte';
  import type { Player } from './player.svelte.ts';
  import Spoken from './Spoken.svelte';
  import Unscripted from './Unscripted.svelte';
  import Words from './Words.svelte';

  interface Props {
    lane: Lane;
    picture?: Picture;
    player: Player;
  }

  const { lane, picture, player }: Props = $props();
  const { run, missing, error, graph, expected } = $derived(lane);
  const sentence = $derived(run && picture ? run.narrate(picture.scene) : []);
  const atEnd = $derived(player.step === player.last);
  const room = $derived(run && textsToFit(run));
  const end = $derived(missing === 'start' ? 'le départ' : 'l’arrivée');
</script>

<div class="narration" data-longest={room?.longest ?? (expected && LONG_SENTENCE)} data-ending={room?.ending}>
  <Spoken {player}>
    {#if error}
      <span class="alarming">{error.message}</span>
    {:else if missing}
      {graph.noun === 'case'
        ? `Pour placer ${end}, prenez son outil ou double-cliquez sur une case.`
        : `Choisissez ${end} avec «\u00a0Modifier\u00a0».`}
    {:else if expected}
      <Outcome result={expected} />
    {:else}
      {#key sentence}
        <Words {sentence} />
        {#if run && atEnd}<Outcome result={run.result} />{/if}
      {/key}
    {/if}
  </Spoken>
</div>
{#if run && !atEnd}<Unscripted result={run.result} />{/if}

<!-- The reader edits the input, and nothing else, until the algorithm fails on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { challengeText, standingOf } from '../../practice/challenge.ts';
  import type { ChallengeSpec } from '../../practice/spec.ts';
  import GridTools from '../controls/GridTools.svelte';
  import GraphEditor from '../editors/GraphEditor.svelte';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { markSolved } from './progress.ts';

  const { figure }: { figure: FigureModel } = $props();

  const challenge = $derived(figure.spec.practice as ChallengeSpec);
  const { input } = $derived(figure.shown);
  const { won, text } = $derived(standingOf(challenge, figure.lanes[0].run));

  $effect(() => {
    if (won) untrack(() => markSolved(figure.spec.key));
  });
</script>

<div class="challenge">
  <p class="instructions">{challengeText(challenge, figure.spec.input, figure.spec.lanes[0])}</p>
  <div class={['narration feedback', won && 'right']}>
    <p aria-live="polite" aria-atomic="true">
      {#if won}<strong>Défi réussi.</strong>{/if}
      {text}
    </p>
  </div>
</div>
{#if input.kind === 'graph'}
  <GraphEditor {figure} />
{:else if input.kind === 'grid'}
  <div class="editor controls brushes">
    <GridTools {figure} ends terrain={figure.spec.controls.includes('terrain')} look={false} />
  </div>
{/if}

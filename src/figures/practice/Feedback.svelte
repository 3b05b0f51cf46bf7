<script lang="ts">
  import type { Result } from '../../algorithms/algorithm.ts';
  import type { Verdict } from '../../practice/judge.ts';
  import Outcome from '../player/Outcome.svelte';
  import Words from '../player/Words.svelte';

  const { verdict, prompt, result }: { verdict?: Verdict; prompt: string; result?: Result } = $props();

  const OPENINGS = { right: 'Oui.', wrong: 'Non.', neutral: '' };
</script>

<div class="narration feedback {verdict?.tone ?? ''}">
  <p aria-live="polite" aria-atomic="true">
    <!-- Made anew, so that a screen reader says the same verdict again. -->
    {#key verdict}
      {#if verdict}
        {#if !result}<strong>{OPENINGS[verdict.tone]}</strong>{/if}
        <Words sentence={verdict.sentence} />
        {#if result}<Outcome {result} />{/if}
      {:else}{prompt}{/if}{/key}
  </p>
</div>

<script lang="ts">
  import type { Sentence } from '../../algorithms/sentence.ts';

  const { sentence }: { sentence: Sentence } = $props();

  const unbroken = (text: string): string => text.replace(/ ([=+×]) /g, '\u00a0$1\u00a0');
</script>

{#each sentence as piece, index (index)}{#if typeof piece === 'string'}{unbroken(piece)}{:else}<b>
      {piece.name}
    </b>{/if}{/each}

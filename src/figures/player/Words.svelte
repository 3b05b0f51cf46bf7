<script lang="ts">
  import type { Sentence } from '../../algorithms/sentence.ts';

  const { sentence }: { sentence: Sentence } = $props();
</script>

{#each sentence as piece, index (index)}{#if typeof piece === 'string'}{piece}{:else}<b>
      {piece.name}
    </b>{/if}{/each}

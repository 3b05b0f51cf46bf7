<!-- Words that a screen reader says as they change. Only the figure in use speaks: others change too, as they load or follow it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import type { Player } from './player.svelte.ts';

  const { player, children }: { player: Player; children: Snippet<[speaks: boolean]> } = $props();

  let inUse = $state(false);
  const speaks = $derived(inUse && !player.playing);

  function followReader(words: HTMLElement): () => void {
    function note(event: Event): void {
      const path = event.composedPath();
      // Selecting or copying the words must leave them in place.
      const acts =
        event.type === 'keydown'
          ? event.defaultPrevented
          : !path.includes(words) && !(event.target as Node).contains(words);
      if (acts) inUse = path.includes(words.closest('figure')!);
    }
    const stops = ['click', 'input', 'keydown'].map((type) => on(document, type, note));
    return () => stops.forEach((stop) => stop());
  }
</script>

<!-- The words move in and out of the live region: Orca does not notice when `aria-live` itself changes. -->
<p {@attach followReader}>
  {#if !speaks}{@render children(false)}{/if}<span aria-live="polite" aria-atomic="true">
    {#if speaks}{@render children(true)}{/if}
  </span>
</p>

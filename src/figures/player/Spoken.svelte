<!-- Words that a screen reader says as they change. Only the figure in use speaks: others change too, as they load or follow it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import type { Player } from './player.svelte.ts';

  const { player, children }: { player: Player; children: Snippet<[speaks: boolean]> } = $props();

  let inUse = $state(false);
  const speaks = $derived(inUse && !player.playing);

  function followReader(words: HTMLElement): () => void {
    function note({ target, type }: Event): void {
      const figure = words.closest('figure');
      // A press on the words, which gives the figure the focus, must leave them in place to be selected.
      if (type === 'keydown' || (target !== figure && !words.contains(target as Node)))
        inUse = Boolean(figure?.contains(target as Node));
    }
    const stops = ['focusin', 'click', 'keydown'].map((type) => on(document, type, note, { capture: true }));
    return () => stops.forEach((stop) => stop());
  }
</script>

<!-- The words move in and out of the live region: Orca does not notice when `aria-live` itself changes. -->
<p {@attach followReader}>
  {#if !speaks}{@render children(false)}{/if}<span aria-live="polite" aria-atomic="true">
    {#if speaks}{@render children(true)}{/if}
  </span>
</p>

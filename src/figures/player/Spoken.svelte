<!-- Words that a screen reader says as they change. Only the figure in use speaks: others change too, as they load or follow it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import type { Player } from './player.svelte.ts';

  const { player, children }: { player: Player; children: Snippet<[speaks: boolean]> } = $props();

  let inUse = $state(false);
  const speaks = $derived(inUse && !player.playing);

  function followReader(words: HTMLElement): () => void {
    const note = ({ target }: Event): void =>
      void (inUse = Boolean(words.closest('figure')?.contains(target as Node)));
    const stops = ['focusin', 'click', 'keydown'].map((type) => on(document, type, note, { capture: true }));
    return () => stops.forEach((stop) => stop());
  }
</script>

<p aria-live={speaks ? 'polite' : 'off'} aria-atomic="true" {@attach followReader}>
  {@render children(speaks)}
</p>

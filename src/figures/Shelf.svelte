<!-- Like `{#if value}`, but what it has built waits off the page, with its last value: building it again is slow. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  const { value, children }: { value: T | undefined; children: Snippet<[T]> } = $props();

  let latest: T | undefined;
  const kept = $derived.by(() => (latest = value ?? latest));
  const isAway = $derived(!value);
  let first = $state<Element>();
  let last = $state<Element>();

  $effect.pre(() => {
    if (!isAway || !first || !last) return;
    const [place, shelf] = [new Text(), new DocumentFragment()];
    // eslint-disable-next-line svelte/no-dom-manipulating -- Svelte's anchors lie between the two marks, and move with the rest.
    first.before(place);
    while (shelf.lastChild !== last) shelf.append(place.nextSibling!);
    return () => place.replaceWith(shelf);
  });
</script>

{#if kept}<template bind:this={first}></template>{@render children(kept)}<template bind:this={last}
  ></template>{/if}

<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, close, children }: { label: string; close(): void; children: Snippet } = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="drawer controls" role="group" aria-label={label} data-print="hide" {onkeydown}>
  {@render children()}
</div>

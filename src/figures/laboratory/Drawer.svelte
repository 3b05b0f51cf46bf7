<script lang="ts">
  import type { Snippet } from 'svelte';
  import { onEscape } from '../on-escape.ts';

  const { label, close, children }: { label: string; close(): void; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="drawer controls" role="group" aria-label={label} data-print="hide" onkeydown={onEscape(close)}>
  {@render children()}
</div>

<script lang="ts" generics="T extends string">
  import type { ComponentProps } from 'svelte';
  import Select from './Select.svelte';

  const select: ComponentProps<typeof Select<T>> = $props();
</script>

<label class="field">
  <span>{select.label}</span>
  <Select {...select} />
</label>

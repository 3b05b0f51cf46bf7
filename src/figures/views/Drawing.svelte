<script lang="ts">
  import { viewFor } from '../parts.ts';
  import type { ViewProps } from './view.ts';

  const view: ViewProps = $props();
  const View = $derived(viewFor(view.input).value);
</script>

<View {...view} />

<!-- The result, for a reader who has no script to reach the last step with. Only the build writes it. -->
<script lang="ts">
  import type { Result } from '../../algorithms/algorithm.ts';
  import Outcome from './Outcome.svelte';

  const { result }: { result: Result } = $props();
</script>

<noscript class="unscripted"><Outcome {result} /></noscript>

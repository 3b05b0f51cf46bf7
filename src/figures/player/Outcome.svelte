<script lang="ts">
  import type { Result } from '../../algorithms/algorithm.ts';
  import { SEPARATOR, tied } from '../../algorithms/shared/search-result.ts';

  const { result }: { result: Result } = $props();
</script>

<span class="outcome">
  <strong>
    {result.headline}
  </strong>{#each result.remarks as { text, alarming }, index (index)}{SEPARATOR}<span class={{ alarming }}>
      {tied(text)}
    </span>{/each}
</span>

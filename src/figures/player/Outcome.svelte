<script lang="ts">
  import type { Result } from '../../algorithms/algorithm.ts';

  const { result }: { result: Result } = $props();
  const SEPARATOR = '\u00a0· ';
  /** « non » must not end a line without « optimal », nor a number without its noun. */
  const tied = (text: string): string => text.replace(' ', '\u00a0');
</script>

<span class="outcome">
  <strong>
    {result.headline}
  </strong>{#each result.remarks as { text, alarming }, index (index)}{SEPARATOR}<span class={{ alarming }}>
      {tied(text)}
    </span>{/each}
</span>

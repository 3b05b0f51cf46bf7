<!-- The author's code, and the button that opens it in the editor. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import ActivityButton from '../controls/ActivityButton.svelte';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import CodePanel from '../panels/CodePanel.svelte';
  import { savedProgram, storageName } from './saved-code.ts';

  const { figure, line = 0 }: { figure: FigureModel; line?: number } = $props();
  const { lines, call, task } = $derived(figure.spec.python!);
  const listed = $derived(lines.map((tokens, index) => ({ tokens, events: [String(index + 1)] })));

  let hasSaved = $state(false);
  onMount(() => (hasSaved = savedProgram(storageName(figure.spec, figure.shown)) !== undefined));
</script>

<CodePanel listings={{ python: { lines: listed } }} events={[String(line)]} open />
<div class="controls launch">
  <code>{call}</code>
  <ActivityButton
    {figure}
    name="python"
    primary={Boolean(task)}
    label={hasSaved ? 'Reprendre mon code' : undefined}
  />
</div>

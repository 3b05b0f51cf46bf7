<!-- Copies the figure's tag as it opens, and shows it, for a browser that withholds its clipboard. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { printTag } from '../../notation/print-tag.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import Drawer from './Drawer.svelte';

  const { figure, close }: { figure: FigureModel; close(): void } = $props();

  const tag = $derived(printTag(figure.shown.input, figure.shown.lanes));
  /** What became of the last copy, and the tag that it was of. */
  let copied = $state<{ tag: string; outcome: string }>();
  let field: HTMLTextAreaElement;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(tag);
      copied = { tag, outcome: 'Balise copiée\u00a0: collez-la dans une leçon.' };
    } catch {
      field.focus();
      field.select();
      copied = {
        tag,
        outcome: 'Le navigateur a refusé la copie. La balise est sélectionnée\u00a0: copiez-la vous-même.',
      };
    }
  }

  onMount(() => void copy());
</script>

<Drawer label="Balise" {close}>
  <textarea aria-label="Balise MDX" rows="6" wrap="off" readonly value={tag} bind:this={field}></textarea>
  <button type="button" onclick={copy}>Copier de nouveau</button>
  <span aria-live="polite" aria-atomic="true">
    {copied?.tag === tag ? copied.outcome : copied && 'La figure a changé depuis la copie.'}
  </span>
</Drawer>

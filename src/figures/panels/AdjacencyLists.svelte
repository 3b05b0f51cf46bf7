<!-- One field for each vertex's neighbours. A text area, so that a long list wraps. -->
<script lang="ts">
  import { quote } from '../../core/french.ts';
  import type { GraphInput } from '../../core/input.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { neighboursText } from './neighbours-text.ts';

  const { figure, input }: { figure: FigureModel; input: GraphInput } = $props();

  const { labels } = $derived(input);
  const lists = $derived(labels.map((_, vertex) => neighboursText(input, vertex)));

  const widthOf = (texts: string[]): string => `${Math.max(0, ...texts.map(({ length }) => length))}ch`;

  async function rewrite(vertex: number, text: string): Promise<void> {
    // Leaving the field reports again what Enter has already applied.
    if (text === lists[vertex]) return void (figure.notice = '');
    const reader = await figure.download(import('../editors/read-neighbours.ts'));
    const outcome = reader?.withNeighbours(figure.input as GraphInput, vertex, text);
    if (typeof outcome === 'string') figure.notice = `Voisins de ${quote(labels[vertex])}\u00a0: ${outcome}`;
    else if (outcome) await figure.edit(outcome);
  }
</script>

<div
  class="adjacency"
  role="group"
  aria-label="Listes d’adjacence"
  style:--label={widthOf(labels)}
  style:--list={widthOf(lists)}
>
  <p aria-hidden="true">Listes d’adjacence</p>
  {#each labels as label, vertex (label)}
    <label data-list={lists[vertex]}>
      <span>{label}</span>
      <textarea
        rows="1"
        aria-label="Voisins de {label}"
        autocapitalize="off"
        enterkeyhint="done"
        spellcheck="false"
        value={lists[vertex]}
        onchange={(event) => rewrite(vertex, event.currentTarget.value)}
        onkeydown={(event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          event.preventDefault();
          void rewrite(vertex, event.currentTarget.value);
        }}></textarea>
    </label>
  {/each}
</div>

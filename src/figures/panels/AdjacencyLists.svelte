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

  /** The label sizes the field from a copy of its text. */
  function fit(field: HTMLTextAreaElement): void {
    field.parentElement!.dataset.list = field.value;
  }

  async function rewrite(vertex: number, field: HTMLTextAreaElement): Promise<void> {
    const text = field.value;
    const reader = await figure.download(import('../editors/read-neighbours.ts'));
    const outcome = reader?.withNeighbours(figure.input as GraphInput, vertex, text);
    if (typeof outcome === 'string') figure.notice = `Voisins de ${quote(labels[vertex])}\u00a0: ${outcome}`;
    else if (outcome && neighboursText(outcome, vertex) !== lists[vertex]) await figure.edit(outcome);
    else if (outcome) {
      // The same list, as when the field is left after Enter, gives nothing to undo.
      [figure.notice, field.value] = ['', lists[vertex]];
      fit(field);
    }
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
        oninput={(event) => fit(event.currentTarget)}
        onchange={(event) => rewrite(vertex, event.currentTarget)}
        onkeydown={(event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          event.preventDefault();
          void rewrite(vertex, event.currentTarget);
        }}></textarea>
    </label>
  {/each}
</div>

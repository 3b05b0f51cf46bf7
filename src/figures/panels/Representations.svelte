<!-- A drawn graph as adjacency lists and as a matrix. Editing either edits the graph. -->
<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from '../styles/representations.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { formatNumber, quote } from '../../core/french.ts';
  import type { GraphInput } from '../../core/input.ts';
  import { weightOf, withEdge } from '../editors/graph-edits.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { ARROWS } from '../views/view.ts';
  import { neighboursText } from './neighbours-text.ts';

  const { figure, beside }: { figure: FigureModel; beside: boolean } = $props();

  const MOST_IN_MATRIX = 30;

  const { panels } = $derived(figure.shown);
  const input = $derived(figure.shown.input as GraphInput);
  const { labels } = $derived(input);
  const lists = $derived(labels.map((_, vertex) => neighboursText(input, vertex)));
  let cursor = $state(0);

  const widthOf = (texts: string[]): string => `${Math.max(0, ...texts.map(({ length }) => length))}ch`;

  async function rewrite(vertex: number, text: string): Promise<void> {
    const reader = await figure.download(import('../editors/read-neighbours.ts'));
    const outcome = reader?.withNeighbours(figure.input as GraphInput, vertex, text);
    if (typeof outcome === 'string') figure.notice = `Voisins de ${quote(labels[vertex])}\u00a0: ${outcome}`;
    else if (outcome) await figure.edit(outcome);
  }

  /** The matrix is one stop for Tab, and arrows move within it. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const cells = event.currentTarget.closest('table')?.querySelectorAll('button');
    cells?.[cursor + arrow.x + arrow.y * labels.length]?.focus();
  }
</script>

<div class={['representations', { beside }]}>
  {#if panels.includes('liste')}
    <div
      class="adjacency"
      role="group"
      aria-label="Listes d’adjacence"
      style:--label={widthOf(labels)}
      style:--list={widthOf(lists)}
    >
      <p aria-hidden="true">Listes d’adjacence</p>
      {#each labels as label, vertex (label)}
        <label>
          <span>{label}</span>
          <input
            type="text"
            aria-label="Voisins de {label}"
            autocapitalize="off"
            spellcheck="false"
            value={lists[vertex]}
            onchange={(event) => rewrite(vertex, event.currentTarget.value)}
          />
        </label>
      {/each}
    </div>
  {/if}
  {#if panels.includes('matrice')}
    <div class="matrix">
      {#if labels.length > MOST_IN_MATRIX}
        <p>La matrice n’est affichée que jusqu’à {MOST_IN_MATRIX} sommets.</p>
      {:else}
        <table>
          <caption>Matrice d’adjacence</caption>
          <tbody>
            <tr>
              <td></td>{#each labels as label (label)}<th scope="col">{label}</th>{/each}
            </tr>
            {#each labels as label, from (label)}
              <tr>
                <th scope="row">{label}</th>
                {#each labels.keys() as to (to)}
                  {const weight = $derived(weightOf(input, from, to))}
                  {const place = $derived(from * labels.length + to)}
                  <td>
                    <button
                      type="button"
                      aria-pressed={weight !== undefined}
                      tabindex={place === cursor % labels.length ** 2 ? 0 : -1}
                      {onkeydown}
                      onfocus={() => (cursor = place)}
                      onclick={() =>
                        figure.edit(withEdge(input, from, to, weight === undefined ? 1 : undefined))}
                    >
                      {weight === undefined ? (input.weighted ? '∞' : 0) : formatNumber(weight)}
                    </button>
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </div>
  {/if}
</div>

<!-- A drawn graph as adjacency lists and as a matrix. Editing either edits the graph. -->
<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from '../styles/representations.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { edgesOf } from '../../core/drawn-graph.ts';
  import { formatNumber } from '../../core/french.ts';
  import type { GraphInput } from '../../core/input.ts';
  import { longestOf } from '../../core/longest.ts';
  import { weightOf, withEdge } from '../editors/graph-edits.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { ARROWS } from '../views/view.ts';
  import AdjacencyLists from './AdjacencyLists.svelte';

  const { figure, beside }: { figure: FigureModel; beside: boolean } = $props();

  const MOST_IN_MATRIX = 30;

  const { panels } = $derived(figure.shown);
  const input = $derived(figure.shown.input as GraphInput);
  const { labels } = $derived(input);
  /** The length of the longest name or weight, by which paper sizes the matrix. */
  const letters = $derived(
    Math.max(2, longestOf(labels), longestOf(edgesOf(input).map(({ weight }) => formatNumber(weight)))),
  );
  let cursor = $state(0);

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
    <AdjacencyLists {figure} {input} />
  {/if}
  {#if panels.includes('matrice')}
    <div class="matrix">
      {#if labels.length > MOST_IN_MATRIX}
        <p>La matrice n’est affichée que jusqu’à {MOST_IN_MATRIX} sommets.</p>
      {:else}
        <table
          class={{ wide: labels.length * (letters + 2) > 30 }}
          style:--count={labels.length}
          style:--letters={letters}
        >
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

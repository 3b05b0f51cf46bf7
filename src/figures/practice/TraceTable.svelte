<!-- One row per vertex taken, one column per vertex. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Scene } from '../../algorithms/algorithm.ts';
  import type { Run } from '../../algorithms/run.ts';
  import { formatNumber } from '../../core/french.ts';
  import { NONE } from '../../core/input.ts';
  import { longestOf } from '../../core/longest.ts';
  import { formatDistance, rowsUpTo, traceRows } from '../../practice/trace-table.ts';
  import { followFocus } from '../panels/follow-focus.ts';

  interface Props {
    run: Run;
    scene: Scene;
    /** Blank rows make up this height, or that of the whole run, so that it holds still. */
    fewestRows?: number;
    /** The cells of the first blank row. */
    next?: Snippet;
  }

  const { run, scene, fewestRows = 0, next }: Props = $props();
  const allRows = $derived(traceRows(run));
  const rows = $derived(rowsUpTo(allRows, run.algorithm, scene));
  const height = $derived(Math.max(fewestRows, allRows.length));
  const followed = $derived(run.focus(scene)?.vertex ?? rows.at(-1)!.vertex);
  const { graph, heuristic } = $derived(run.problem);
  const labels = $derived(Array.from({ length: graph.order }, (_, vertex) => graph.label(vertex)));
  const [measure] = $derived(Object.keys(run.algorithm.measures ?? {}));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="trace scrolls"
  role="group"
  aria-label="Table de {measure}"
  tabindex="0"
  {@attach rows && !next && followFocus()}
>
  <table style:--count={labels.length} style:--letters={longestOf(labels)}>
    <caption><b>{measure}</b> de chaque sommet, et son parent en indice</caption>
    <thead>
      <tr>
        <th scope="col">Choisi</th>
        {#each labels as label (label)}<th scope="col">{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#if run.algorithm.informed}
        <tr class="estimates">
          <th scope="row">h</th>
          {#each labels.keys() as vertex (vertex)}<td>{formatNumber(heuristic.estimate(vertex))}</td>{/each}
        </tr>
      {/if}
      {#each rows as row, index (index)}
        <tr>
          <th scope="row">
            {#if row.vertex === NONE}<i>début</i>{:else}{labels[row.vertex]}{/if}
          </th>
          {#each row.cells as { value, parent, closed }, vertex (vertex)}
            {const changed = $derived(index > 0 && value !== rows[index - 1].cells[vertex].value)}
            {const focus = $derived(vertex === followed && index === rows.length - 1)}
            <td class={{ closed, changed, focus, taken: vertex === row.vertex }}>
              {formatDistance(value)}{#if parent !== NONE && (!closed || vertex === row.vertex)}<sub>
                  {labels[parent]}
                </sub>{/if}
            </td>
          {/each}
        </tr>
      {/each}
      {#if next}<tr class="next">{@render next()}</tr>{/if}
      {#each { length: Math.max(0, height - rows.length - Number(Boolean(next))) }, index (index)}
        <tr aria-hidden="true">
          {#each { length: labels.length + 1 }, column (column)}<td></td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<!-- One row per vertex taken, one column per vertex. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Run } from '../../algorithms/run.ts';
  import { formatNumber } from '../../core/french.ts';
  import { NONE } from '../../core/input.ts';
  import { formatDistance, type TraceRow } from '../../practice/trace-table.ts';
  import { followColumn } from '../panels/follow-column.ts';

  interface Props {
    run: Run;
    rows: TraceRow[];
    /** Blank rows make up this height, so that it holds still. */
    height: number;
    /** The cells of the first blank row. */
    next?: Snippet;
  }

  const { run, rows, height, next }: Props = $props();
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
  {@attach rows && !next && followColumn('.taken')}
>
  <table style:--count={labels.length}>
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
            <td class={{ closed, changed, taken: vertex === row.vertex }}>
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

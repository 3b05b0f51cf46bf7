<!-- The trace table that fills in with the player. -->
<script lang="ts">
  import type { Scene } from '../../algorithms/algorithm.ts';
  import type { Run } from '../../algorithms/run.ts';
  import { rowsUpTo, traceRows } from '../../practice/trace-table.ts';
  import TraceTable from './TraceTable.svelte';

  const { run, scene }: { run: Run; scene: Scene } = $props();
  const rows = $derived(traceRows(run));
</script>

<TraceTable {run} rows={rowsUpTo(rows, run.algorithm, scene)} height={rows.length} />

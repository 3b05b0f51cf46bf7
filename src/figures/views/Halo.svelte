<!-- A line round a vertex, at some distance from its outline. -->
<script lang="ts">
  import { halfWidthOf, VERTEX_RADIUS } from '../../core/frame.ts';
  import type { GraphInput } from '../../core/input.ts';

  const { input, vertex, gap, name }: { input: GraphInput; vertex: number; gap: number; name: string } =
    $props();
  const { x, y } = $derived(input.positions[vertex]);
  const [across, down] = $derived([halfWidthOf(input.labels[vertex]) + gap, VERTEX_RADIUS + gap]);
</script>

<rect class={name} x={x - across} y={y - down} width={2 * across} height={2 * down} rx={down} />

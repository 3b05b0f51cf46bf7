<!-- A cross beside the vertex that was just refused, in the drawing's units. -->
<script lang="ts">
  import { pointOf } from '../../core/cells.ts';
  import { halfWidthOf, VERTEX_RADIUS } from '../../core/frame.ts';
  import { NONE, type Input } from '../../core/input.ts';

  const { input, vertex }: { input: Input; vertex: number } = $props();

  function place(): string {
    const { x, y } = input.kind === 'graph' ? input.positions[vertex] : pointOf(input, vertex);
    if (input.kind !== 'graph') return `translate(${x + 0.78} ${y + 0.78}) scale(.02)`;
    return `translate(${x + halfWidthOf(input.labels[vertex]) - 4} ${y - VERTEX_RADIUS + 4})`;
  }
</script>

{#if vertex !== NONE}
  <g class="refusal" transform={place()}><circle r="11" /><path d="M-4-4l8 8m0-8l-8 8" /></g>
{/if}

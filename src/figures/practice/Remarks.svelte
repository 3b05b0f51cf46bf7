<!-- What a verdict points at, in the drawing's units: a cross on a refused vertex, a frame on each cell that it names. -->
<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from '../styles/remarks.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { pointOf } from '../../core/cells.ts';
  import { halfWidthOf, VERTEX_RADIUS } from '../../core/frame.ts';
  import { NONE, type Input } from '../../core/input.ts';
  import type { Session } from './session.svelte.ts';

  const { input, session }: { input: Input; session: Session } = $props();

  const { refused, verdict } = $derived(session);
  const named = $derived.by(() => {
    if (input.kind === 'graph' || !verdict || verdict.tone === 'right') return [];
    const { graph } = session.position.game.problem;
    const names = verdict.sentence.flatMap((piece) => (typeof piece === 'string' ? [] : piece.name));
    const cells = [...Array(graph.order).keys()].filter(
      (cell) => cell !== refused && names.includes(graph.label(cell)),
    );
    return cells.map((cell) => pointOf(input, cell));
  });

  function crossPlace(): string {
    const { x, y } = input.kind === 'graph' ? input.positions[refused] : pointOf(input, refused);
    if (input.kind !== 'graph') return `translate(${x + 0.78} ${y + 0.78}) scale(.02)`;
    return `translate(${x + halfWidthOf(input.labels[refused]) - 4} ${y - VERTEX_RADIUS + 4})`;
  }
</script>

{#each named as { x, y }, index (index)}
  <rect class="named" x={x + 0.03} y={y + 0.03} width=".94" height=".94" rx=".2" />
{/each}
{#if refused !== NONE}
  <g class="refusal" transform={crossPlace()}><circle r="11" /><path d="M-4-4l8 8m0-8l-8 8" /></g>
{/if}

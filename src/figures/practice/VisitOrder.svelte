<script lang="ts">
  import { longestOf } from '../../core/longest.ts';
  import type { Picture } from '../model/lane.ts';
  import { stateOf } from '../views/describe.ts';

  const { picture, open }: { picture: Picture; open: boolean } = $props();

  /** On a grid only the latest cells are listed, since each takes the room of three vertices. */
  const [MOST_VERTICES, MOST_CELLS] = [24, 10];

  const { graph } = $derived(picture.scene.problem);
  const taken = $derived([...picture.scene.state.order.view()]);
  // As many boxes as vertices, not as the answer has: its length is part of it.
  const boxes = $derived(Math.min(graph.order, graph.noun === 'case' ? MOST_CELLS : MOST_VERTICES));
  const skipped = $derived(Math.max(0, taken.length + Number(open) - boxes));
  const widest = $derived(longestOf(Array.from({ length: graph.order }, (_, v) => graph.label(v))));
</script>

<p class="sheet-title" aria-hidden="true">Ordre de visite{skipped > 0 ? ' (suite)' : ''}</p>
<ol class="visit-order" aria-label="Ordre de visite" start={skipped + 1} style:--widest={widest}>
  {#each { length: boxes }, index (index)}
    {const vertex = $derived(taken[skipped + index])}
    {#if vertex === undefined}
      <li class="chip blank" aria-hidden="true"></li>
    {:else}
      <li class="chip {stateOf(picture, vertex)}">{graph.label(vertex)}</li>
    {/if}
  {/each}
</ol>
{#if graph.noun === 'case'}<p class="on-paper">Numérotez les cases sur le dessin.</p>{/if}

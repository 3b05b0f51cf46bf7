<script lang="ts">
  import type { GraphInput } from '../../core/input.ts';
  import { longestOf } from '../../core/longest.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { neighboursText } from './neighbours-text.ts';
  import NeighboursField from './NeighboursField.svelte';

  const { figure, input }: { figure: FigureModel; input: GraphInput } = $props();

  const { labels } = $derived(input);
  const lists = $derived(labels.map((_, vertex) => neighboursText(input, vertex)));

  const widthOf = (texts: string[]): string => `${longestOf(texts)}ch`;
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
    <!-- Derived apart, so that an edit elsewhere leaves what is typed here. -->
    {const list = $derived(lists[vertex])}
    <NeighboursField {figure} {vertex} {label} {list} />
  {/each}
</div>

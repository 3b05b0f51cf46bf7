<!-- A code exercise, before its reader starts on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { graphOf } from '../../algorithms/pose.ts';
  import { library } from '../library.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import Invitation from './Invitation.svelte';

  const { figure }: { figure: FigureModel } = $props();

  untrack(() => figure).lend(() => ({
    layout: 'python split',
    lanes: [],
    view: { graph: graphOf(figure.shown.input, {}, library), handler: undefined, expectedWidth: 460 },
    panels,
  }));
</script>

{#snippet panels()}<div class="side"><Invitation {figure} /></div>{/snippet}

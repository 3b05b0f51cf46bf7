<!-- A code exercise, before its reader starts on it. -->
<script lang="ts">
  import { graphOf } from '../../algorithms/pose.ts';
  import { library } from '../library.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import Drawing from '../views/Drawing.svelte';
  import Invitation from './Invitation.svelte';

  const { figure }: { figure: FigureModel } = $props();
  const { input, mazeView } = $derived(figure.shown);
</script>

<div class="python">
  <div class="body split">
    <div class="stage">
      <Drawing {input} graph={graphOf(input, {}, library)} {mazeView} expectedWidth={460} />
    </div>
    <div class="side"><Invitation {figure} /></div>
  </div>
</div>

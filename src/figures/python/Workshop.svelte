<script lang="ts">
  import { untrack } from 'svelte';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import Bench from './Bench.svelte';
  import { storageName } from './saved-code.ts';
  import { startingProgram } from './starting-program.ts';
  import { Workshop } from './workshop.svelte.ts';

  const { figure }: { figure: FigureModel } = $props();

  // In the laboratory, the algorithm may change under the editor.
  const listing = $derived(figure.spec.python || figure.shown.lanes.length > 0 ? storageName(figure) : undefined);
  let workshop = $state.raw<Workshop>();

  $effect(() => {
    if (listing === undefined) return void figure.change({ activity: undefined });
    void untrack(async () => {
      if (workshop) figure.code = undefined;
      const original = await figure.download(startingProgram(figure));
      workshop = original && new Workshop(figure, original);
    });
    return () => void (figure.shown.activity === 'python' || (figure.code = undefined));
  });
</script>

{#if workshop}{#key workshop}<Bench {figure} {workshop} />{/key}{/if}

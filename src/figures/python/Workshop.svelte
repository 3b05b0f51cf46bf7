<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import Bench from './Bench.svelte';
  import { storageName } from './saved-code.ts';
  import { startingProgram } from './starting-program.ts';
  import { Workshop } from './workshop.svelte.ts';

  const { figure }: { figure: FigureModel } = $props();

  // In the laboratory, the algorithm may change under the editor.
  const listing = $derived(storageName(figure));
  let workshop = $state.raw<Workshop>();

  async function open(name: string): Promise<void> {
    if (workshop) figure.code = undefined;
    const original = await figure.download(startingProgram(figure));
    if (name === listing) workshop = original && new Workshop(figure, original);
  }

  $effect(() => {
    const name = listing;
    untrack(() => void open(name));
  });

  onDestroy(() => (figure.code = undefined));
</script>

{#if workshop}{#key workshop}<Bench {figure} {workshop} />{/key}{/if}

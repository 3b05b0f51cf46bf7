<script lang="ts">
  import { untrack } from 'svelte';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import Bench from './Bench.svelte';
  import { storageName } from './saved-code.ts';
  import { startingProgram } from './starting-program.ts';
  import { Workshop } from './workshop.svelte.ts';

  const { figure }: { figure: FigureModel } = $props();

  // In the laboratory, the algorithm may change under the editor.
  const listing = $derived(storageName(figure.spec, figure.shown));
  let workshop = $state.raw<Workshop>();

  function close(): void {
    workshop?.close();
    figure.code = undefined;
  }

  function open(): void {
    if (workshop) close();
    workshop = new Workshop(figure, startingProgram(figure.spec, figure.shown));
  }

  $effect.pre(() => void (listing && untrack(open)));

  $effect(() => close);
</script>

{#if workshop}{#key workshop}<Bench {figure} {workshop} />{/key}{/if}

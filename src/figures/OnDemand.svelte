<!-- A part of a figure that is downloaded the first time that it is shown. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { FigureModel } from './model/figure.svelte.ts';

  interface Props {
    figure: FigureModel;
    load(): Promise<{ default: Component<{ figure: FigureModel }> }>;
  }

  const { figure, load }: Props = $props();
  let Part = $state.raw<Component<{ figure: FigureModel }>>();

  $effect(() => void figure.download(load()).then((module) => (Part = module?.default)));
</script>

<Part {figure} />

<script lang="ts">
  import { FREE, WALL } from '../../core/grid.ts';
  import { clearEnds, LOOK } from '../editors/cell-editors.ts';
  import { isLarge } from '../large/is-large.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import Glyph from '../views/Glyph.svelte';
  import { TERRAINS } from '../views/terrain.ts';

  interface Props {
    figure: FigureModel;
    ends: boolean;
    terrain: boolean;
    look: boolean;
  }

  const { figure, ends, terrain, look }: Props = $props();
  const large = $derived(isLarge(figure.shown.input));
</script>

{#snippet tool(character: string, label: string)}
  {const ground = $derived(TERRAINS.find(({ cost }) => cost === character))}
  <button type="button" aria-pressed={figure.tool === character} onclick={() => (figure.tool = character)}>
    {#if ground}<Glyph terrain={ground} />{/if}{label}
  </button>
{/snippet}

<div class="tools" role="group" aria-label="Outil">
  {#if large}{@render tool(LOOK, 'Déplacer')}{/if}
  {@render tool(WALL, 'Mur')}
  {#if terrain}
    {#each TERRAINS as { name, cost } (cost)}{@render tool(
        cost,
        name[0].toUpperCase() + name.slice(1),
      )}{/each}
    {@render tool(FREE, 'Plaine')}
  {/if}
  {#if ends}
    {@render tool('D', 'Départ')}
    {@render tool('A', 'Arrivée')}
  {/if}
  {#if look && !large}{@render tool(LOOK, 'Examiner')}{/if}
</div>
{#if ends && !look}<button
    type="button"
    title="Retire le départ et l’arrivée, garde les murs"
    onclick={() => clearEnds(figure)}
  >
    Effacer
  </button>{/if}

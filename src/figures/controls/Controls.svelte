<!-- The controls of a figure's input and settings, in its bar or in its menu. -->
<script lang="ts">
  import { activitiesIn } from '../activities.ts';
  import type { Draw } from '../editors/next-draw.ts';
  import { isLarge } from '../large/is-large.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { fields, graphEditor } from '../parts.ts';
  import { hasFields } from '../spec.ts';
  import ActivityButton from './ActivityButton.svelte';
  import GridTools from './GridTools.svelte';
  import { controlsIn } from './offer.ts';

  const { figure, place }: { figure: FigureModel; place: 'bar' | 'menu' } = $props();

  const ANOTHER = { graph: 'Autre graphe', grid: 'Autres murs', maze: 'Autre labyrinthe' };

  const { input, activity } = $derived(figure.shown);
  const offered = $derived(activity ? [] : controlsIn(place, figure));
  let ahead: Draw | undefined;
  // Even for a loaded module, an import waits out a frame.
  const draw: Draw = async (after) =>
    (ahead ??= (await import('../editors/another.ts')).anotherAhead())(after);

  async function drawAnother(): Promise<void> {
    const { input } = figure;
    const drawn = await figure.download(draw(input));
    if (drawn && input === figure.input) await figure.edit(drawn);
  }

  async function toggleEditor(): Promise<void> {
    figure.editing = !figure.editing && Boolean(await figure.download(graphEditor.load()));
  }
</script>

{#if input.kind === 'grid' && (offered.includes('modifier') || offered.includes('terrain'))}
  <GridTools
    {figure}
    ends={offered.includes('modifier')}
    terrain={offered.includes('terrain')}
    look={place === 'menu'}
  />
{/if}
{#if hasFields(offered)}<fields.value {figure} {place} {offered} />{/if}
{#if input.kind === 'graph' && offered.includes('modifier')}
  <button
    type="button"
    aria-pressed={figure.editing}
    onclick={toggleEditor}
    {@attach () => figure.prepare(graphEditor.load)}
  >
    Modifier
  </button>
{/if}
{#if offered.includes('autre')}<button
    type="button"
    onclick={drawAnother}
    {@attach () => (isLarge(input) ? undefined : figure.prepare(() => draw(input)))}
  >
    {ANOTHER[input.kind]}
  </button>{/if}
{#each activitiesIn(place, figure) as name (name)}<ActivityButton {figure} {name} />{/each}

<script lang="ts">
  import { isInputError } from '../../core/input-error.ts';
  import type { GridInput, Input } from '../../core/input.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import type { LatestJob } from '../worker/latest-job.ts';

  const { figure }: { figure: FigureModel } = $props();

  /** What the last search said, and the settings and the map that it holds for. */
  let said = $state.raw<{ text: string; lanes: unknown; input: Input }>();
  let swap = $state.raw<{ own: Input; found: GridInput }>();
  let job: LatestJob | undefined;
  let seed = 0;

  const isCurrent = $derived(said?.lanes === figure.shown.lanes && said.input === figure.shown.input);

  /** The reader's own map, while a counterexample, retouched or not, has taken its place. */
  const own = $derived.by(() => {
    const { input } = figure.shown;
    const holds =
      input.kind === 'grid' && input.columns === swap?.found.columns && input.rows === swap.found.rows;
    return holds ? swap?.own : undefined;
  });

  async function search(): Promise<void> {
    const { lanes, input } = figure.shown;
    const say = (text: string): void => void (said = { text, lanes, input: figure.shown.input });
    say('Recherche…');
    const module = await figure.download(import('../worker/latest-job.ts'));
    if (!module) return say('');
    job ??= new module.LatestJob();
    try {
      const found = await job.run((jobs) => jobs.counterexample(lanes[0], ++seed));
      if (!found || !isCurrent) return;
      if (!found.grid) return say('Aucun contre-exemple trouvé.');
      swap = { own: own ?? input, found: found.grid };
      await figure.change({ input: found.grid });
      figure.player.seek(figure.player.last);
      say('Sur cette carte, A* manque le plus court chemin.');
    } catch (error) {
      if (!isInputError(error)) throw error;
      say(error.message);
    }
  }

  let button: HTMLButtonElement;

  function goBack(): void {
    void figure.change({ input: own });
    swap = undefined;
    button.focus();
  }

  $effect(() => () => job?.stop());
</script>

<div class="counterexample controls" data-print="hide">
  <button type="button" onclick={search} bind:this={button}>Chercher un contre-exemple</button>
  {#if own && own !== figure.shown.input}<button type="button" onclick={goBack}>
      Revenir à ma carte
    </button>{/if}
  <p aria-live="polite">{isCurrent ? said?.text : ''}</p>
</div>

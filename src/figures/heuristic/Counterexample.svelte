<script lang="ts">
  import { isInputError } from '../../core/input-error.ts';
  import type { Input } from '../../core/input.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import type { LatestJob } from '../worker/latest-job.ts';

  const { figure }: { figure: FigureModel } = $props();

  /** What the last search said, and the settings and the map that it holds for. */
  let said = $state.raw<{ text: string; lanes: unknown; input: Input }>();
  let job: LatestJob | undefined;
  let seed = 0;

  const isCurrent = $derived(said?.lanes === figure.shown.lanes && said.input === figure.shown.input);

  async function search(): Promise<void> {
    const { lanes } = figure.shown;
    const say = (text: string): void => void (said = { text, lanes, input: figure.shown.input });
    say('Recherche…');
    const module = await figure.download(import('../worker/latest-job.ts'));
    if (!module) return say('');
    job ??= new module.LatestJob();
    try {
      const found = await job.run((jobs) => jobs.counterexample(lanes[0], ++seed));
      if (!found || !isCurrent) return;
      if (!found.grid) return say('Aucun contre-exemple trouvé.');
      figure.setAside ??= figure.input;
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
    void figure.change({ input: figure.setAside });
    figure.setAside = undefined;
    button.focus();
  }

  $effect(() => () => job?.stop());
</script>

<div class="counterexample controls" data-print="hide">
  <button type="button" onclick={search} bind:this={button}>Chercher un contre-exemple</button>
  {#if figure.setAside}<button type="button" onclick={goBack}> Revenir à ma carte </button>{/if}
  <p aria-live="polite">{isCurrent ? said?.text : ''}</p>
</div>

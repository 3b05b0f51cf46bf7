<script module lang="ts">
  import type { Input } from '../../core/input.ts';
  import { remembered } from '../../core/remembered.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { StandIn } from '../model/stand-in.svelte.ts';

  // A counterexample may be retouched.
  const sizeOf = (input: Input): string => (input.kind === 'grid' ? `${input.columns} ${input.rows}` : '');
  /** It keeps the reader's map while an activity has this panel's place. */
  const standInOf = remembered(
    (figure: FigureModel) => new StandIn(figure, (current, found) => sizeOf(current) === sizeOf(found)),
  );
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { isInputError } from '../../core/input-error.ts';
  import type { LatestJob } from '../worker/latest-job.ts';

  const { figure }: { figure: FigureModel } = $props();

  /** What the last search said, and the settings and the map that it holds for. */
  let said = $state.raw<{ text: string; lanes: unknown; input: Input }>();
  let job: LatestJob | undefined;
  let seed = 0;

  const isCurrent = $derived(said?.lanes === figure.shown.lanes && said.input === figure.shown.input);

  const standIn = untrack(() => standInOf(figure));
  const { own } = $derived(standIn);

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
      await standIn.show(found.grid);
      figure.player.seek(figure.player.last);
      say('Sur cette carte, A* manque le plus court chemin.');
    } catch (error) {
      if (!isInputError(error)) throw error;
      say(error.message);
    }
  }

  let button: HTMLButtonElement;

  function goBack(): void {
    standIn.giveBack();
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

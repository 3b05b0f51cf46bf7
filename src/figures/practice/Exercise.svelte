<!-- « À vous de jouer »: the reader runs the search, on the drawing or in a trace table. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { concealed } from '../../practice/conceal.ts';
  import { instructionsFor } from '../../practice/instructions.ts';
  import { hasTable, type ExerciseSpec } from '../../practice/spec.ts';
  import { nextDraw } from '../editors/next-draw.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { pictureOf } from '../model/lane.ts';
  import { StandIn } from '../model/stand-in.ts';
  import Narration from '../player/Narration.svelte';
  import PlayerBar from '../player/PlayerBar.svelte';
  import { picking } from './picking.ts';
  import Feedback from './Feedback.svelte';
  import { markSolved } from './progress.ts';
  import Remarks from './Remarks.svelte';
  import { Session } from './session.svelte.ts';
  import TableSheet from './TableSheet.svelte';
  import VisitOrder from './VisitOrder.svelte';

  const { figure }: { figure: FigureModel } = $props();

  const { input, lanes, panels: shownPanels } = $derived(figure.shown);
  const [settings] = $derived(lanes);
  const { key, practice } = $derived(figure.spec);
  const tabled = $derived(
    (practice ? practice.kind === 'table' : shownPanels.includes('table')) && hasTable(input, lanes),
  );
  const exercise: ExerciseSpec = $derived({
    kind: tabled ? 'table' : 'choice',
    imposed: practice?.kind !== 'challenge' && Boolean(practice?.imposed),
  });
  const begin = (): Session => new Session(input, settings, exercise, () => practice && markSolved(key));
  let session = $derived((void figure.resets, begin()));

  const { game, run, finished } = $derived(session.position);
  const algorithm = $derived(session.open ? concealed(game.algorithm, input.kind) : game.algorithm);
  const lane = $derived({ settings, algorithm, graph: game.problem.graph });
  const picture = $derived({ ...pictureOf(run, session.step), algorithm });
  const handler = picking((vertex) => (tabled ? (session.chosen = vertex) : session.pick(vertex)));
  const prompt = $derived(
    tabled
      ? 'Une case laissée vide garde sa valeur, et ∞ s’écrit aussi inf.'
      : `Le départ est déjà pris. Choisissez ${input.kind === 'graph' ? 'le sommet suivant' : 'la case suivante'} sur le dessin.`,
  );
  const wide = $derived(
    tabled &&
      input.kind === 'graph' &&
      (input.labels.length > 7 || input.labels.some(({ length }) => length > 3)),
  );
  let actions: HTMLElement;
  let drawn = $state(0);

  /** For a control that is about to go, with the focus in it. */
  function passFocus(): void {
    actions.querySelector<HTMLElement>('.again')?.focus();
  }

  /** Paper gets the exercise blank, whatever was answered or revealed on screen. */
  function printBlank(): void {
    const onScreen = session;
    flushSync(() => (session = begin()));
    addEventListener('afterprint', () => (session = onScreen), { once: true });
  }

  const draw = nextDraw(async (after) => {
    const { drawAside } = await import('../worker/draws.ts');
    return drawAside((jobs) => jobs.anotherExercise(after, settings, Math.floor(Math.random() * 2 ** 31)));
  });
  $effect(() => figure.prepare(draw.bind(undefined, input)));

  const standIn = new StandIn(untrack(() => figure));
  let hasEnded = false;
  $effect(() => () => {
    hasEnded = true;
    // The lesson's text is about the figure's own input. A teardown would read the figure as it was before it ended.
    queueMicrotask(() => standIn.giveBack());
  });

  async function drawAnother(): Promise<void> {
    const asked = session;
    const another = await figure.download(draw(input));
    if (!another || hasEnded || session !== asked || figure.wanted.activity !== 'exercise') return;
    await standIn.show(another);
    drawn++;
  }

  untrack(() => figure).lend(() => ({
    layout: ['exercise', exercise.kind, { wide }],
    lanes: [lane],
    view: { picture, handler, measured: !tabled, expectedWidth: 480, overlay },
    heading,
    panels,
  }));
</script>

<svelte:window onbeforeprint={printBlank} />

{#snippet heading()}
  <p class="instructions"><b>À vous de jouer.</b> {instructionsFor(game, exercise.kind, input, settings)}</p>
{/snippet}

{#snippet overlay()}<Remarks {input} {session} />{/snippet}

{#snippet panels()}
  <div class="sheet">
    {#if tabled}
      <TableSheet {session} scene={picture.scene} onfinish={passFocus} />
    {:else}
      <VisitOrder {picture} open={session.open} />
    {/if}
  </div>
  {#if session.solution}
    <Narration lane={{ ...lane, run }} {picture} player={session.solution} />
    <PlayerBar player={session.solution} />
  {:else}
    <Feedback verdict={session.verdict} {prompt} result={finished ? run.result : undefined} />
  {/if}
  <p class="visually-hidden" aria-live="polite">
    {#if session.solution}La solution est affichée, avec son lecteur.{:else if drawn}Nouvel exercice, numéro {drawn +
        1}.{/if}
  </p>
  <div class="actions controls" bind:this={actions}>
    {#if session.open}
      <button type="button" onclick={() => session.hint()}>Indice</button>
      <button type="button" onclick={() => (passFocus(), session.reveal())}>Solution</button>
    {/if}
    <button type="button" class="again" onclick={() => (session = begin())}>Recommencer</button>
    <button type="button" class={{ primary: !session.open }} onclick={drawAnother}> Un autre </button>
  </div>
{/snippet}

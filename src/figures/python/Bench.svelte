<!-- The editor and its buttons, beside the animation of what the code did. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { Player } from '../player/player.svelte.ts';
  import { reveal } from '../reveal.ts';
  import { editorOf } from './desk.ts';
  import Editor from './Editor.svelte';
  import { interpreter } from './interpreter.svelte.ts';
  import Report from './Report.svelte';
  import Screening from './Screening.svelte';
  import { signatureOf } from './signature.ts';
  import type { Workshop } from './workshop.svelte.ts';

  const { figure, workshop }: { figure: FigureModel; workshop: Workshop } = $props();
  // A search figure's own player stays with the run that the reader will come back to.
  const player = untrack(() => (figure.spec.python ? figure.player : new Player()));
  const view = untrack(() => editorOf(figure.spec, figure.shown));
  const { busy, shown, program, isCurrent } = $derived(workshop);
  const { input } = $derived(figure.shown);
  const isExercise = $derived(Boolean(figure.spec.python?.task));
  const hasStrayed = $derived(isExercise && signatureOf(input) !== signatureOf(figure.spec.input));

  // A refusal holds for one input.
  $effect(() => {
    void input;
    workshop.refusal = '';
  });

  $effect(() => {
    if (!busy && !shown) untrack(() => workshop.follow());
  });

  $effect(() => {
    const linked = figure.code;
    if (linked) untrack(() => workshop.receive(linked));
  });

  // Typing at the end of a long line leaves the editor scrolled, with only the ends of lines in sight.
  $effect(() => {
    if (busy && !view.hasFocus) view.scrollDOM.scrollLeft = 0;
  });

  /** On the whole figure, since a mouse leaves the focus there; and ahead of the editor, which would add a line. */
  function runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void workshop.run();
  }

  async function check(): Promise<void> {
    const checked = program;
    await workshop.check();
    // Python may take seconds to load, and the reader may have gone on reading or typing.
    const { top, bottom } = figure.element.getBoundingClientRect();
    if (program === checked && bottom > 0 && top < innerHeight) await reveal(figure.element, '.report');
  }

  $effect(() => on(figure.element, 'keydown', runOnShortcut, { capture: true }));
</script>

<!-- A page that the Back button revives has missed the changes of storage. -->
<svelte:window onstorage={() => workshop.catchUp()} onpageshow={() => workshop.catchUp()} />

<Screening
  {figure}
  {player}
  recording={shown?.recording}
  opening={shown?.opening ?? 0}
  idle="Exécutez le code pour le voir à l’œuvre sur cette figure."
>
  {#snippet code(line)}
    <Editor
      {view}
      code={program.code}
      line={isCurrent ? line : 0}
      failed={Boolean(shown?.recording.mishap) && player.step === player.last}
      onedit={(code) => workshop.type(code)}
    />
    <form
      class="controls commands"
      onsubmit={(event) => {
        event.preventDefault();
        void workshop.run();
      }}
    >
      <label class="field">
        <span>Appel</span>
        <input
          value={program.call}
          oninput={(event) => workshop.edit({ call: event.currentTarget.value })}
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
        />
      </label>
      <button type="submit" class={{ primary: !isExercise }} aria-disabled={busy}>Exécuter</button>
      {#if isExercise}
        <button type="button" class="primary" aria-disabled={busy} onclick={check}> Vérifier </button>
      {/if}
      <button type="button" aria-disabled={!busy} onclick={() => busy && interpreter.stop()}>Arrêter</button>
      <button
        type="button"
        class="quiet"
        aria-disabled={!workshop.isEdited && !workshop.erased}
        onclick={() => workshop.toggleOriginal()}
      >
        {workshop.erased ? 'Récupérer mon code' : 'Rétablir le code'}
      </button>
    </form>
    <Report {workshop} />
    {#if workshop.hidesOwn}
      <div class="controls way-back">
        <p>Votre propre code est conservé&nbsp;; celui-ci n’est pas enregistré.</p>
        <button type="button" onclick={() => (view.focus(), workshop.takeBackOwn())}>
          Reprendre mon code
        </button>
        <button type="button" onclick={() => (view.focus(), workshop.adopt())}>Remplacer le mien</button>
      </div>
    {/if}
    {#if hasStrayed}
      <div class="controls way-back">
        <button type="button" onclick={() => figure.change({ input: figure.spec.input })}>
          Revenir à l’exemple
        </button>
      </div>
    {/if}
  {/snippet}
</Screening>

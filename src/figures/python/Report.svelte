<!-- What came of the last run or check. -->
<script lang="ts">
  import Outcome from '../player/Outcome.svelte';
  import { interpreter } from './interpreter.svelte.ts';
  import type { Workshop } from './workshop.svelte.ts';

  const { workshop }: { workshop: Workshop } = $props();
  // Derived apart, or dragging a vertex would have the report read again.
  const { busy, shown: take } = $derived(workshop);
  const { progress } = $derived(interpreter);

  /** Until then the last report holds still: most runs end sooner, and the page would jump for a frame. */
  const PATIENCE_MS = 200;
  let isSlow = $state(false);
  $effect(() => {
    if (!busy) return;
    const timer = setTimeout(() => (isSlow = true), PATIENCE_MS);
    return () => (clearTimeout(timer), (isSlow = false));
  });

  let last: Partial<Pick<Workshop, 'refusal' | 'verdict' | 'shown' | 'fromLink'>> = {};
  const report = $derived.by(() => {
    if (busy) return isSlow ? {} : last;
    const { refusal, verdict, fromLink } = workshop;
    return (last = { refusal, verdict, shown: take, fromLink });
  });
  const { refusal, verdict, shown, fromLink } = $derived(report);
  const mishap = $derived(shown?.recording.mishap);
  const wrong = $derived(verdict?.counterexample);
  const isOutdated = $derived(!busy && !workshop.isCurrent);
</script>

<div class="report">
  {#if busy && progress !== undefined}
    <label>
      {progress < 1 ? 'Téléchargement de Python…' : 'Démarrage de Python…'}
      <progress value={progress}></progress>
    </label>
  {:else if isSlow}
    <p class="form">Le code s’exécute…</p>
  {/if}
  {#if isOutdated && shown && (verdict || mishap)}<p class="form">
      Avant vos dernières modifications&nbsp;:
    </p>{/if}
  <div class={{ outdated: isOutdated }} aria-live="polite">
    <!-- Made anew after each run, so that a screen reader reads the same report again. -->
    {#key report}
      {#if refusal}
        <p class="wrong">{refusal}</p>
      {:else if fromLink && !shown}
        <p>Ce code vient d’un lien. Relisez-le avant de l’exécuter.</p>
      {:else if shown}
        {#if wrong || mishap}
          <div class="wrong">
            {#if wrong}<p><strong>Contre-exemple.</strong> {wrong.found}</p>{/if}
            {#if mishap}
              <p>
                {#if mishap.line > 0}<strong>Ligne {mishap.line}.</strong>{:else}<strong>
                    Dans l’appel.
                  </strong>{/if}
                {mishap.text}
                {#if mishap.original}<samp lang="en">{mishap.original}</samp>{/if}
              </p>
            {/if}
            {#if wrong}<p><strong>Attendu&nbsp;:</strong> {wrong.expected}</p>{/if}
            {#if wrong?.mistake}<p><strong>Erreur classique.</strong> {wrong.mistake.text}</p>{/if}
          </div>
        {:else if verdict}
          <p class="right">
            <strong>Réussi.</strong> Le code est juste sur les {verdict.tried} essais, appelé deux fois sur chacun.
          </p>
        {:else}
          <p class="ending" aria-hidden="true"><Outcome result={shown.recording.result} /></p>
        {/if}
        <p class="form">G est ici {shown.recording.formTitle}.</p>
      {/if}
    {/key}
  </div>
</div>

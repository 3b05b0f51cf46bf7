<!-- What came of the last run or check. -->
<script lang="ts">
  import { interpreter } from './interpreter.svelte.ts';
  import type { Workshop } from './workshop.svelte.ts';

  const { workshop }: { workshop: Workshop } = $props();
  const { busy, refusal, verdict, shown, fromLink } = $derived(workshop);
  const { progress } = $derived(interpreter);
  const mishap = $derived(shown?.recording.mishap);
  const wrong = $derived(verdict?.counterexample);

  /** Most runs end sooner, and the page would jump for a frame if they replaced the last report. */
  const PATIENCE_MS = 200;
  let isSlow = $state(false);
  $effect(() => {
    if (!busy) return;
    const timer = setTimeout(() => (isSlow = true), PATIENCE_MS);
    return () => (clearTimeout(timer), (isSlow = false));
  });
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
  <div role="status">
    {#if refusal}
      <p class="wrong">{refusal}</p>
    {:else if fromLink && !shown && !busy}
      <p>Ce code vient d’un lien. Relisez-le avant de l’exécuter.</p>
    {:else if shown && !isSlow}
      <!-- Made anew for each run, so that a screen reader reads the same report again. -->
      {#key shown}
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
        {/if}
        <p class="form">G est ici {shown.recording.formTitle}.</p>
      {/key}
    {/if}
  </div>
</div>

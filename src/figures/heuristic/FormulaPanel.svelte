<!-- The reader's own heuristic: its field, and what is wrong with it on this map. -->
<script lang="ts">
  import { formatNumber, quote } from '../../core/french.ts';
  import { heuristicChoice } from '../../core/heuristic.ts';
  import { isInputError } from '../../core/input-error.ts';
  import type { HeuristicName } from '../../core/settings.ts';
  import { parseFormula } from '../../notation/formula.ts';
  import { admissibility, monotony } from '../../practice/heuristic/verdict.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { isWeighed, type Lane } from '../model/lane.ts';
  import Counterexample from './Counterexample.svelte';

  const { figure, lane }: { figure: FigureModel; lane: Lane } = $props();
  const id = $props.id();

  const WRITTEN: Record<HeuristicName, string> = {
    manhattan: 'dx + dy',
    euclidienne: 'sqrt(dx^2 + dy^2)',
    'euclidienne-carre': 'dx^2 + dy^2',
    octile: 'max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)',
    tchebychev: 'max(dx, dy)',
    nulle: '0',
  };
  /** A formula is wrong at most moments of its typing, so its message waits for a pause. */
  const PAUSE_MS = 700;

  const { input, lanes } = $derived(figure.shown);
  const choice = $derived(heuristicChoice(lanes[0]));
  const written = $derived(typeof choice === 'string' ? WRITTEN[choice] : choice.text);
  /** What is in the field, until the heuristic is changed from elsewhere. */
  let draft = $state<{ text: string; over: string; complaint?: string }>();
  const mine = $derived(draft?.over === written || draft?.text.trim() === written ? draft : undefined);
  const { weight = 1 } = $derived(lane.settings);
  const h = $derived(isWeighed(lane) && weight !== 1 ? `${formatNumber(weight)} × h` : 'h');
  const verdicts = $derived.by(() => {
    const { audit } = lane;
    return audit && input.kind !== 'graph' ? [admissibility(audit, input, h), monotony(audit, input, h)] : [];
  });
  let pause: ReturnType<typeof setTimeout>;

  $effect(() => {
    if (figure.resets > 0) draft = undefined;
  });

  async function read(text: string, isFinal: boolean): Promise<void> {
    clearTimeout(pause);
    draft = { text, over: written };
    try {
      const formula = parseFormula(text);
      if (text.trim() !== written) await figure.configure({ heuristic: { text: text.trim(), formula } });
      if (draft?.text === text) draft.over = written;
    } catch (error) {
      if (!isInputError(error)) throw error;
      pause = setTimeout(
        () => draft && (draft.complaint = `${error.message} La figure garde ${quote(written)}.`),
        isFinal ? 0 : PAUSE_MS,
      );
    }
  }
</script>

<div class="formula">
  <div class="writing controls">
    <label class="field">
      <i>h</i> =
      <input
        type="text"
        aria-label="Formule de h"
        aria-describedby={id}
        aria-invalid={Boolean(mine?.complaint)}
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        value={mine?.text ?? written}
        oninput={(event) => read(event.currentTarget.value, false)}
        onkeydown={(event) => event.key === 'Enter' && read(event.currentTarget.value, true)}
      />
    </label>
    <p {id} class={{ alarming: mine?.complaint }} aria-live="polite">
      {mine?.complaint ?? 'dx et dy sont les nombres de colonnes et de lignes entre la case et l’arrivée.'}
    </p>
  </div>
  <ul class="verdicts" aria-live="polite" aria-atomic="true">
    {#each verdicts as { holds, headline, detail }, index (index)}
      <li class={{ holds }}>
        <svg viewBox="0 0 1 1" aria-hidden="true">
          {#if holds}<path class="tick" d="M.15.55.4.8.88.22" />
          {:else if index === 0}<path class="outline" d="M.05.05h.9v.9h-.9z" /><path
              class="overestimated"
              d="M.95.95H.35l.6-.6z"
            />
          {:else}<path class="steep" d="M.35.2l.3.3-.3.3" />{/if}
        </svg>
        <p><strong>{headline}.</strong> {detail}</p>
      </li>
    {/each}
  </ul>
  {#if lanes[0].algo === 'a-etoile'}<Counterexample {figure} />{/if}
</div>

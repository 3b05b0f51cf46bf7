<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from '../styles/menu.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { hasTable } from '../../practice/spec.ts';
  import Sharing from '../classroom/Sharing.svelte';
  import { isCarving } from '../editors/handlers.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { onEscape } from '../on-escape.ts';
  import type { PanelName } from '../spec.ts';
  import Controls from './Controls.svelte';
  import Keypad from './Keypad.svelte';
  import { rulesOf } from './rules.ts';

  interface Props {
    figure: FigureModel;

    opener: HTMLElement;
    close(): void;
  }

  const { figure, opener, close }: Props = $props();

  const GESTURES = {
    graph: 'Faites glisser un sommet pour le déplacer.',
    grid: 'Cliquez ou glissez pour peindre, faites glisser D ou A. Un double clic place le départ, puis l’arrivée, puis les retire.',
    maze: 'Cliquez sur un mur pour l’ouvrir ou le fermer, faites glisser D ou A.',
  };

  let menu: HTMLElement;
  const { input, lanes, panels, activity } = $derived(figure.shown);
  const offeredPanels = $derived(
    Object.entries({
      code: lanes.length === 1 && 'Code',
      structures: lanes.length === 1 && 'Structures',
      table: hasTable(input, lanes) && 'Table',
      liste: input.kind === 'graph' && 'Listes',
      matrice: input.kind === 'graph' && 'Matrice',
    }).filter(([, label]) => label && !activity) as [PanelName, string][],
  );

  $effect(() => figure.prepareChange({ panels: offeredPanels.map(([name]) => name) }));

  function show(panel: PanelName, shown: boolean): void {
    void figure.change({ panels: [...panels.filter((name) => name !== panel), ...(shown ? [panel] : [])] });
  }

  function leave(): void {
    opener.focus();
    close();
  }

  function closeIfOutside({ target }: Event): void {
    if (![menu, opener].some((part) => part.contains(target as Node))) close();
  }

  /** A press on text gives the focus to the figure, and so does a press on a button in Safari. */
  function onfocusin(event: FocusEvent): void {
    if (event.target !== figure.element) closeIfOutside(event);
  }

  /** A button has done its work once pressed; a field may be set again. */
  function onclick({ target }: MouseEvent): void {
    if ((target as Element).closest('button:not(.stays)')) leave();
  }
</script>

<svelte:document onpointerdown={closeIfOutside} {onfocusin} onkeydown={onEscape(leave)} />

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<div class="menu" role="group" aria-label="Options" bind:this={menu} {onclick}>
  <div class="section">
    <Controls {figure} place="menu" />
    <button type="button" onclick={() => figure.reset()}>Réinitialiser</button>
    <button
      type="button"
      aria-pressed={Boolean(figure.Keypad)}
      onclick={() => (figure.Keypad = figure.Keypad ? undefined : Keypad)}
    >
      Touches à l’écran
    </button>
  </div>
  <Sharing {figure} />
  {#if offeredPanels.length > 0}
    <div class="section" role="group" aria-label="Panneaux">
      {#each offeredPanels as [panel, label] (panel)}
        <label class="field">
          <input
            type="checkbox"
            checked={panels.includes(panel)}
            onchange={(event) => show(panel, event.currentTarget.checked)}
          />
          {label}
        </label>
      {/each}
    </div>
  {/if}
  {#if !activity}
    <p class="section">
      {rulesOf(input, figure.lanes).join(' ')}
      {isCarving(figure) ? '' : GESTURES[input.kind]}
      {#if lanes.length > 0}Au clavier, ← et → changent d’étape, K lance la lecture.{/if}
    </p>
  {/if}
</div>

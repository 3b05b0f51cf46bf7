<!-- The laboratory's own bar: the kind of input, undo and redo, opening a text, copying the tag. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { Input, MazeInput } from '../../core/input.ts';
  import { DEFAULT_SEARCH } from './benches.ts';
  import { isCarving } from '../editors/handlers.ts';
  import { library } from '../library.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { onEscape } from '../on-escape.ts';
  import { Journal } from './journal.ts';
  import OpenPanel from './OpenPanel.svelte';
  import TagPanel from './TagPanel.svelte';

  const { figure }: { figure: FigureModel } = $props();

  const KINDS = [
    ['grid', 'Grille'],
    ['maze', 'Labyrinthe'],
    ['graph', 'Graphe'],
  ] as const;
  const MOVES = [
    [-1, 'Annuler', 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7'],
    [1, 'Rétablir', 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9'],
  ] as const;

  const { input } = $derived(figure.shown);
  const journal = untrack(() => new Journal(figure));
  const { benches } = journal;
  let panel = $state<'open' | 'tag'>();

  $effect(() => journal.follow());

  async function load(opened: Input, settings = benches[opened.kind].lanes): Promise<void> {
    // A heuristic belongs to the graph that gave its values, and may have no goal in this one.
    const isLost = opened.kind === 'graph' && library(settings[0].algo).informed;
    await journal.show({ input: opened, lanes: isLost ? [{ algo: DEFAULT_SEARCH }] : settings });
    figure.player.seek(figure.player.last);
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).closest(
      'textarea, input:is([type="text"], :not([type])), [contenteditable]',
    );
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    await journal.move(key === 'y' || event.shiftKey ? 1 : -1);
    await tick();
    // Another kind of input has another drawing, and the focus went with the last one.
    if (document.activeElement === document.body)
      figure.element.querySelector<HTMLElement>('.surface')?.focus();
  }

  function joinFigure(bar: HTMLElement): () => void {
    const whole = bar.closest('figure') ?? bar;
    const stops = [
      on(whole, 'keydown', onkeydown),
      on(whole, 'pointerdown', (event) => (journal.gesture = event), { capture: true }),
      on(window, 'pointerup', () => (journal.gesture = undefined)),
      on(window, 'pointercancel', () => (journal.gesture = undefined)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  let opener: HTMLElement | undefined;

  function close(): void {
    panel = undefined;
    opener?.focus();
  }
</script>

{#snippet toggle(name: typeof panel, label: string)}
  <button
    type="button"
    aria-expanded={panel === name}
    onclick={(event) => ([panel, opener] = [panel === name ? undefined : name, event.currentTarget])}
    onkeydown={panel && onEscape(close)}
  >
    {label}
  </button>
{/snippet}

<div class="laboratory controls" data-print="hide" {@attach joinFigure}>
  <div class="tools" role="group" aria-label="Support">
    {#each KINDS as [kind, label] (kind)}
      <button type="button" aria-pressed={input.kind === kind} onclick={() => journal.switchTo(kind)}>
        {label}
      </button>
    {/each}
  </div>
  {#if input.kind === 'maze'}
    <label class="field">
      <input
        type="checkbox"
        autocomplete="off"
        checked={isCarving(figure)}
        onchange={({ currentTarget: { checked } }) =>
          figure.change({ lanes: [{ algo: checked ? input.generator : DEFAULT_SEARCH }] })}
      />
      Voir la génération
    </label>
  {/if}
  <div class="tools history">
    {#each MOVES as [step, label, icon] (step)}
      <button
        type="button"
        aria-label={label}
        title={label}
        aria-disabled={!journal.canMove(step)}
        onclick={() => journal.move(step)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d={icon} /></svg>
      </button>
    {/each}
  </div>
  {@render toggle('open', 'Coller ou ouvrir')}
  {@render toggle('tag', 'Copier la balise')}
</div>
{#if panel === 'open'}<OpenPanel
    generator={(benches.maze.input as MazeInput).generator}
    {load}
    {close}
  />{/if}
{#if panel === 'tag'}<TagPanel {figure} {close} />{/if}

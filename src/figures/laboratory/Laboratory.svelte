<!-- The laboratory's own bar: the kind of input, undo and redo, opening a text, copying the tag. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { Input, MazeInput } from '../../core/input.ts';
  import { DEFAULT_SEARCH, type Bench } from './benches.ts';
  import { isCarving } from '../editors/handlers.ts';
  import { library } from '../library.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { isStandIn } from '../model/stand-in.ts';
  import { onEscape } from '../on-escape.ts';
  import { History } from './history.svelte.ts';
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

  const { input, lanes } = $derived(figure.shown);
  type State = Bench & { setAside?: Input };
  const history = new History<State>(untrack(() => ({ input, lanes })));
  /** The reader's last state of each kind. */
  const benches: Record<Input['kind'], State> = untrack(() => ({ ...figure.spec.benches! }));
  let panel = $state<'open' | 'tag'>();
  /** Stands for the press under way, if any: all that it changes is undone at once. */
  let gesture: PointerEvent | undefined;

  let isPractising = false;

  $effect(() => {
    // What an exercise draws is not the reader's work, and stays on show for a moment after its end.
    isPractising = figure.shown.activity === 'exercise' || (isPractising && isStandIn(input));
    if (isPractising) return;
    void [input, lanes];
    untrack(() => {
      const { setAside } = figure;
      // The counterexample to a maze is a grid, and must take the place of neither.
      if (setAside && setAside.kind !== input.kind) benches[setAside.kind] = { input: setAside, lanes };
      else benches[input.kind] = { input, lanes, setAside };
      const isNew = history.current.input !== input || history.current.lanes !== lanes;
      if (isNew) history.record({ input, lanes, setAside }, gesture);
    });
  });

  function show({ input, lanes, setAside }: State, activity?: string): Promise<void> {
    figure.setAside = setAside;
    return figure.change({ input, lanes, activity });
  }

  /** In an exercise, the reader would mean their last answer, and lose them all. */
  const canMove = (step: -1 | 1): boolean => history.can(step) && figure.shown.activity !== 'exercise';

  async function move(step: -1 | 1): Promise<void> {
    const { activity } = figure.wanted;
    if (canMove(step)) await show(history.move(step), activity === 'python' ? activity : undefined);
  }

  async function load(opened: Input, settings = benches[opened.kind].lanes): Promise<void> {
    // A heuristic belongs to the graph that gave its values, and may have no goal in this one.
    const isLost = opened.kind === 'graph' && library(settings[0].algo).informed;
    await show({ input: opened, lanes: isLost ? [{ algo: DEFAULT_SEARCH }] : settings });
    figure.player.seek(figure.player.last);
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).closest(
      'textarea, input:is([type="text"], :not([type])), [contenteditable]',
    );
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    await move(key === 'y' || event.shiftKey ? 1 : -1);
    await tick();
    // Another kind of input has another drawing, and the focus went with the last one.
    if (document.activeElement === document.body)
      figure.element.querySelector<HTMLElement>('.surface')?.focus();
  }

  function joinFigure(bar: HTMLElement): () => void {
    const whole = bar.closest('figure') ?? bar;
    const stops = [
      on(whole, 'keydown', onkeydown),
      on(whole, 'pointerdown', (event) => (gesture = event), { capture: true }),
      on(window, 'pointerup', () => (gesture = undefined)),
      on(window, 'pointercancel', () => (gesture = undefined)),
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
      <button
        type="button"
        aria-pressed={input.kind === kind}
        onclick={() =>
          [input, figure.setAside ?? input].some((each) => each.kind !== kind) && show(benches[kind])}
      >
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
        aria-disabled={!canMove(step)}
        onclick={() => move(step)}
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

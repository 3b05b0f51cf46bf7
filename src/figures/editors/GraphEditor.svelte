<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from '../styles/selection.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { isSearch } from '../../algorithms/algorithm.ts';
  import { VERTEX_RADIUS } from '../../core/frame.ts';
  import { MAX_VERTICES, NONE, type GraphInput, type Point } from '../../core/input.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { distance, geometryOf } from '../views/graph-geometry.ts';
  import Halo from '../views/Halo.svelte';
  import { isActivation, type Spot } from '../views/view.ts';
  import { edgeAt } from './edge-at.ts';
  import { weightOf, withEdge, withNewVertex, withVertexRemoved } from './graph-edits.ts';
  import { vertexMover } from './move-vertex.ts';
  import NumberField from './NumberField.svelte';

  const { figure }: { figure: FigureModel } = $props();

  let bar: HTMLElement;
  const input = $derived(figure.shown.input as GraphInput);
  const { labels } = $derived(input);
  /** One vertex, or the two of an edge, until a reset, or until the graph has other vertices. */
  let selected: number[] = $derived((void [labels, figure.resets], []));
  /** A reader who has just set something on a vertex goes on to the next one, and means no edge. */
  let links = $state(true);
  const [from = NONE, to = NONE] = $derived(selected);
  const weight = $derived(weightOf(input, from, to));
  const vertex = $derived(selected.length === 1 ? from : NONE);
  const { shapes } = $derived(geometryOf(input));
  const algorithms = $derived(figure.lanes.map(({ algorithm }) => algorithm));
  const searches = $derived(algorithms.some(isSearch));

  const select = (...vertices: number[]): void => void ([selected, links] = [vertices, true]);

  function set(changes: Partial<GraphInput>): void {
    links = false;
    void figure.edit({ ...input, ...changes });
  }

  function choose(other: number): void {
    if (other === vertex) return select();
    if (vertex === NONE || !links) return select(other);
    if (weightOf(input, vertex, other) === undefined) void figure.edit(withEdge(input, vertex, other, 1));
    select(vertex, other);
  }

  function add(at?: Point): void {
    if (input.labels.length < MAX_VERTICES) void figure.edit(withNewVertex(input, at));
    else figure.notice = `Un graphe dessiné a au plus ${MAX_VERTICES} sommets.`;
  }

  function remove(fallback = NONE): void {
    const gone = vertex === NONE ? fallback : vertex;
    if (weight !== undefined) void figure.edit(withEdge(input, from, to, undefined));
    else if (input.labels.length === 1) figure.notice = 'Un graphe garde au moins un sommet.';
    else if (gone !== NONE) void figure.edit(withVertexRemoved(input, gone));
    select();
  }

  function tap(spot: Spot): void {
    if (spot.vertex !== NONE) return choose(spot.vertex);
    const edge = edgeAt(shapes, spot);
    if (edge) select(edge.from, edge.to);
    else if (vertex === NONE) add(spot);
    if (!edge) select();
  }

  /** Dragging one vertex onto another is how many draw an edge. Left there, it would only be hidden. */
  function linkOnDrop(dragged: number): () => void {
    const before = figure.input as GraphInput;
    return () => {
      if (dragged === NONE) return;
      const landing = (figure.input as GraphInput).positions[dragged];
      const under = before.positions.findIndex(
        (at, v) => v !== dragged && distance(at, landing) < VERTEX_RADIUS,
      );
      if (under === NONE || distance(before.positions[dragged], landing) < 2 * VERTEX_RADIUS) return;
      void figure.edit(withEdge(before, dragged, under, weightOf(before, dragged, under) ?? 1));
      select(dragged, under);
    };
  }

  const setStart = (start: number): void => set({ start });
  const toggleGoal = (goal: number): void => set({ goal: goal === input.goal ? NONE : goal });

  function setEstimate(value: number): void {
    if (value < 0) figure.notice = 'Une estimation ne peut pas être négative.';
    else set({ estimates: (input.estimates ?? labels.map(() => 0)).with(vertex, value) });
  }

  /** A tap takes the focus only after it has changed the selection, which would then get the number. */
  const endTyping = (): void => bar.querySelector('input')?.blur();

  const KEYS: Record<string, ((cursor: number) => void) | undefined> = {
    delete: remove,
    backspace: remove,
    escape: () => select(),
    n: () => add(),
    d: setStart,
    a: toggleGoal,
  };

  $effect(() => {
    const mover = vertexMover(figure);
    figure.editor = {
      keys: `Entrée sur deux sommets les relie. N ajoute, Suppr retire, D départ, A arrivée. ${mover.keys}`,
      overlay,
      press(spot) {
        endTyping();
        return { ...mover.press(spot), tap: () => tap(spot), drop: linkOnDrop(spot.vertex) };
      },
      key(cursor, event) {
        // With nothing to deselect, it ends a projection.
        if (event.key === 'Escape' && selected.length === 0) return false;
        endTyping();
        const action = isActivation(event) ? choose : KEYS[event.key.toLowerCase()];
        action?.(cursor);
        return action !== undefined || mover.key(cursor, event);
      },
    };
    return () => (figure.editor = undefined);
  });
</script>

{#snippet overlay()}
  {#if vertex !== NONE}
    <Halo {input} {vertex} gap={4} name="selected" />
  {:else if weight !== undefined}
    {const isIt = $derived(
      (a: number, b: number): boolean =>
        (a === from && b === to) || (!input.directed && a === to && b === from),
    )}
    <path class="selected" d={shapes.find((shape) => isIt(shape.from, shape.to))?.line} />
  {/if}
{/snippet}

<div class="editor controls" role="group" aria-label="Modifier le graphe" tabindex="-1" bind:this={bar}>
  <p aria-live="polite" aria-atomic="true">
    {#if vertex !== NONE}
      <b>{labels[vertex]}</b>&nbsp;: touchez un autre sommet pour {links ? 'l’y relier' : 'le choisir'}.
    {:else if weight !== undefined}
      {input.directed ? 'Arc' : 'Arête'} <b>{labels[from]} {input.directed ? '→' : '–'} {labels[to]}</b>
    {:else}
      Touchez un sommet ou {input.directed ? 'un arc' : 'une arête'} pour agir dessus, deux sommets pour les relier,
      le fond pour en ajouter un.
    {/if}
  </p>
  <span class="visually-hidden" aria-live="polite">Sommets&nbsp;: {input.labels.join(', ')}.</span>
  {#if vertex !== NONE && searches}
    {#if algorithms.some(({ informed }) => informed)}
      {#key selected}<NumberField
          {figure}
          label="h"
          value={input.estimates?.[vertex] ?? 0}
          set={setEstimate}
        />{/key}
    {/if}
    <button type="button" aria-pressed={vertex === input.start} onclick={() => setStart(vertex)}>
      Départ
    </button>
    <button type="button" aria-pressed={vertex === input.goal} onclick={() => toggleGoal(vertex)}>
      Arrivée
    </button>
  {:else if weight !== undefined}
    {#key selected}<NumberField
        {figure}
        label="Poids"
        value={weight}
        set={(value) => figure.edit(withEdge(input, from, to, value))}
      />{/key}
  {/if}
  {#if vertex !== NONE || weight !== undefined}
    <button type="button" onclick={() => (remove(), bar.focus())}>Supprimer</button>
  {:else}
    <button type="button" onclick={() => add()}>Ajouter un sommet</button>
  {/if}
</div>

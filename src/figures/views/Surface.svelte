<!-- What every drawing does with a pointer, a keyboard and a screen reader. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { cellAt, pointOf } from '../../core/cells.ts';
  import { NONE, type Input } from '../../core/input.ts';
  import { reveal } from '../reveal.ts';
  import { describeInput, describeLinks, describeVertex } from './describe.ts';
  import { followGestures } from './gestures.ts';
  import { ARROWS, type Spot, type ViewProps } from './view.ts';
  import { watchSize } from './watch-size.ts';

  interface Props {
    view: ViewProps;
    spotAt(event: MouseEvent): Spot;
    /** The drawing, given the vertex under the pointer or the cursor, and whether it is the cursor's. */
    children: Snippet<[inspected: number, byKeyboard: boolean]>;
    /** How many cells an arrow key crosses, unless Shift is held. */
    stride?: number;
    onmove?(cursor: number): void;
    onresize?(surface: Element): void;
  }

  const { view, spotAt, children, stride = 1, onmove, onresize }: Props = $props();
  const { input, graph, handler } = $derived(view);

  let chosen = $state(NONE);
  let hovered = $state(NONE);
  /** A finger never leaves, so what it points at only holds until its gesture changes the input. */
  let touched = $state.raw<Input>();
  /** Where the cursor was before the last key. */
  let from = $state(NONE);
  let moves = $state(0);
  let hasKeys = $state(false);
  const byKeyboard = $derived(hasKeys || Boolean(view.hasKeypad));
  /** The help makes way for the result once the reader has acted, since it may cover it. */
  let hasActed = $state(false);
  const cursor = $derived(Math.min(graph.order - 1, chosen === NONE ? Math.max(0, input.start) : chosen));
  const left = $derived(Math.min(graph.order - 1, from));
  const isPointed = $derived(hovered < graph.order && (touched ?? input) === input);
  const inspected = $derived(byKeyboard ? cursor : isPointed ? hovered : NONE);
  const tip = $derived(inspected === NONE ? '' : describeVertex(view, inspected));
  const said = $derived(byKeyboard && tip ? `${tip}. ${describeLinks(view, cursor)}` : '');
  // Only one drawing has the focus, so the id needs nothing of its figure.
  const optionId = $derived(hasKeys ? `cursor-${moves % 2}` : undefined);
  const keys = $derived(`Flèches pour explorer. ${handler?.keys ?? ''}`);

  function neighbourTowards(dx: number, dy: number): number {
    if (input.kind === 'graph') return (cursor + dx + dy + graph.order) % graph.order;
    const { x, y } = pointOf(input, cursor);
    return cellAt(input, { x: x + dx, y: y + dy });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || cursor === NONE) return;
    const arrow = ARROWS[event.key];
    const vertex = (chosen = cursor);
    if (handler?.key(vertex, event)) hasActed = true;
    else {
      if (!arrow) return;
      const length = event.shiftKey ? 1 : stride;
      const to = neighbourTowards(length * arrow.x, length * arrow.y);
      chosen = to;
      if (event.shiftKey) handler?.sweep?.(vertex, to);
    }
    // A key pressed before the figure was ready comes again later, when the focus may have left.
    hasKeys = event.currentTarget === document.activeElement;
    from = vertex;
    if (cursor !== from) moves++;
    onmove?.(cursor);
    if (hasKeys) void reveal(document.activeElement, '.cursor');
    event.preventDefault();
  }

  /** Also on waking, since the focus may have come first. */
  function takeKeys(surface: Element): void {
    hasKeys = surface.matches(':focus-visible');
    if (hasKeys) onmove?.(cursor);
  }

  function onblur(): void {
    hasKeys = hasActed = false;
    hovered = NONE;
  }

  function point(event: PointerEvent): void {
    hasKeys = false;
    hovered = spotAt(event).vertex;
    if (event.pointerType !== 'touch') touched = undefined;
    else if (event.type === 'pointerdown') touched = input;
    if (event.type === 'pointerdown' && hovered !== NONE) chosen = hovered;
  }
</script>

<!-- A list box of the vertices. Orca would neither name an application nor pass it the arrows. -->
<div
  class={['surface', { handled: handler }]}
  role="listbox"
  aria-roledescription="dessin"
  aria-label={describeInput(input, graph) + (hasKeys ? `. ${keys}` : '')}
  aria-activedescendant={optionId}
  tabindex="0"
  {onkeydown}
  onfocus={(event) => takeKeys(event.currentTarget)}
  {onblur}
  onpointerdown={point}
  onpointermove={point}
  onpointerleave={(event) => event.pointerType === 'mouse' && (hovered = NONE)}
  ondblclick={(event) => handler?.doubleClick?.(spotAt(event))}
  {@attach (element) => untrack(() => takeKeys(element))}
  {@attach onresize && watchSize(onresize)}
  {@attach (element) =>
    followGestures(
      element,
      (event) => spotAt(event),
      (spot) => handler?.press(spot),
    )}
>
  {@render children(inspected, byKeyboard)}
  {#if input.kind !== 'graph' && tip.includes('·')}
    <span class={['tip', { above: inspected >= graph.order / 2 }]} aria-hidden="true">{tip}</span>
  {/if}
  <!-- Two options take turns, since Orca leaves the list when the one in focus is removed. -->
  {#each { length: graph.order && Math.min(2, moves + 1) }, turn (turn)}
    {const isCursor = $derived(turn === moves % 2)}
    {const vertex = $derived(isCursor ? cursor : left)}
    <span
      id={isCursor ? optionId : undefined}
      class="visually-hidden"
      role="option"
      aria-selected={isCursor}
      aria-posinset={vertex + 1}
      aria-setsize={graph.order}
    >
      {(isCursor && said) || graph.label(vertex)}
    </span>
  {/each}
  {#if hasKeys && !hasActed}<span class="keys" aria-hidden="true">{keys}</span>{/if}
</div>
<!-- Not every screen reader says that an option has changed. -->
<span class="visually-hidden" aria-live="polite">
  {(hasKeys ? hasActed && cursor === left : from !== NONE) ? said : ''}
</span>

<!-- What every drawing does with a pointer, a keyboard and a screen reader. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cellAt, pointOf } from '../../core/cells.ts';
  import { NONE } from '../../core/input.ts';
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
  let byKeyboard = $state(false);
  /** The help makes way for the result once the reader has acted, since it may cover it. */
  let hasActed = $state(false);
  const cursor = $derived(Math.min(graph.order - 1, chosen === NONE ? Math.max(0, input.start) : chosen));
  const inspected = $derived(byKeyboard ? cursor : hovered < graph.order ? hovered : NONE);
  const tip = $derived(inspected === NONE ? '' : describeVertex(view, inspected));

  function neighbourTowards(dx: number, dy: number): number {
    if (input.kind === 'graph') return (cursor + dx + dy + graph.order) % graph.order;
    const { x, y } = pointOf(input, cursor);
    return cellAt(input, { x: x + dx, y: y + dy });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || cursor === NONE) return;
    const arrow = ARROWS[event.key];
    chosen = cursor;
    if (handler?.key(cursor, event)) hasActed = true;
    else {
      if (!arrow) return;
      const length = event.shiftKey ? 1 : stride;
      const [from, to] = [cursor, neighbourTowards(length * arrow.x, length * arrow.y)];
      chosen = to;
      if (event.shiftKey) handler?.sweep?.(from, to);
    }
    byKeyboard = true;
    onmove?.(cursor);
    event.preventDefault();
  }

  function point(event: PointerEvent): void {
    byKeyboard = false;
    hovered = spotAt(event).vertex;
    if (event.type === 'pointerdown' && hovered !== NONE) chosen = hovered;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['surface', { handled: handler }]}
  role="application"
  aria-roledescription="dessin"
  aria-label={describeInput(input, graph)}
  tabindex="0"
  {onkeydown}
  onfocus={(event) => (byKeyboard = event.currentTarget.matches(':focus-visible'))}
  onblur={() => ([byKeyboard, hasActed, hovered] = [false, false, NONE])}
  onpointerdown={point}
  onpointermove={point}
  onpointerleave={(event) => event.pointerType === 'mouse' && (hovered = NONE)}
  ondblclick={(event) => handler?.doubleClick?.(spotAt(event))}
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
  <span class="visually-hidden" aria-live="polite">
    {#if byKeyboard && cursor !== NONE}{tip}. {describeLinks(view, cursor)}{/if}
  </span>
  <span class="keys" aria-live="polite">
    {#if byKeyboard && !hasActed}Flèches pour explorer. {handler?.keys}{/if}
  </span>
</div>

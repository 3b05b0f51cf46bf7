import { on } from 'svelte/events';
import type { Point } from '../../core/input.ts';
import type { Gesture, Spot } from './view.ts';

/** A pointer that strays less than this, in pixels, has not moved. */
const SLOP = 4;

export function pointIn(svg: SVGSVGElement, { clientX, clientY }: MouseEvent): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return { x, y };
}

/** Turns one pointer's press, moves and release into a gesture, until the returned function is called. */
export function followGestures(
  element: HTMLElement,
  spotAt: (event: MouseEvent) => Spot,
  begin: (spot: Spot) => Gesture | undefined,
): () => void {
  let held: { gesture: Gesture; press: PointerEvent; moved: boolean; unsure: boolean } | undefined;
  /** A finger that swipes up or down scrolls the page, unless it has just drawn here or picked a tool. */
  let drawing = false;

  function confirm(): void {
    if (!held?.unsure) return;
    [held.unsure, drawing] = [false, true];
    held.gesture.start?.();
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== held?.press.pointerId) return;
    if (!(event.buttons & 1)) return void (held = undefined);
    const [dx, dy] = [event.clientX - held.press.clientX, event.clientY - held.press.clientY];
    held.moved ||= Math.hypot(dx, dy) > SLOP;
    if (!held.moved) return;
    if (held.unsure && !drawing && Math.abs(dy) > Math.abs(dx)) return void (held = undefined);
    confirm();
    held.gesture.move?.(spotAt(event));
  }

  function end(event: PointerEvent): void {
    if (event.pointerId !== held?.press.pointerId) return;
    if (event.type === 'pointerup') {
      confirm();
      if (held.moved) held.gesture.drop?.();
      else held.gesture.tap?.();
    }
    held = undefined;
  }

  const stops = [
    on(document, 'pointerdown', ({ target }) => {
      if (!element.contains(target as Node)) drawing = (target as Element).matches('.tools *, .zoom *');
    }),
    on(element, 'pointerdown', (press) => {
      const gesture = press.button === 0 && press.isPrimary ? begin(spotAt(press)) : undefined;
      held = gesture && { gesture, press, moved: false, unsure: Boolean(gesture.start) };
      // A finger may be the first of a pinch.
      if (press.pointerType !== 'touch') confirm();
      // A press replayed after loading may belong to a finger that has since lifted.
      if (held && press.isTrusted) element.setPointerCapture(press.pointerId);
    }),
    on(element, 'pointermove', move),
    on(element, 'pointerup', end),
    on(element, 'pointercancel', end),
    on(
      element,
      'touchmove',
      (event) => held?.gesture.move && (drawing || !held.unsure) && event.preventDefault(),
      {
        passive: false,
      },
    ),
  ];
  return () => stops.forEach((stop) => stop());
}

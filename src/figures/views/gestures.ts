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
  let held: { gesture: Gesture; press: PointerEvent; moved: boolean } | undefined;

  function move(event: PointerEvent): void {
    if (event.pointerId !== held?.press.pointerId) return;
    if (!(event.buttons & 1)) return void (held = undefined);
    held.moved ||= Math.hypot(event.clientX - held.press.clientX, event.clientY - held.press.clientY) > SLOP;
    if (held.moved) held.gesture.move?.(spotAt(event));
  }

  function end(event: PointerEvent): void {
    if (event.pointerId !== held?.press.pointerId) return;
    if (event.type === 'pointerup' && !held.moved) held.gesture.tap?.();
    held = undefined;
  }

  const stops = [
    on(element, 'pointerdown', (press) => {
      const gesture = press.button === 0 && press.isPrimary ? begin(spotAt(press)) : undefined;
      held = gesture && { gesture, press, moved: false };
      // A press replayed after loading may belong to a finger that has since lifted.
      if (held && press.isTrusted) element.setPointerCapture(press.pointerId);
    }),
    on(element, 'pointermove', move),
    on(element, 'pointerup', end),
    on(element, 'pointercancel', end),
    on(element, 'touchmove', (event) => held?.gesture.move && event.preventDefault(), { passive: false }),
  ];
  return () => stops.forEach((stop) => stop());
}

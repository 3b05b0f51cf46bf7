import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import type { Point, Size } from '../../core/input.ts';
import { fitted, toMap, type Camera } from './camera.ts';

/** The widest that a cell gets, in pixels. */
const CLOSEST = 64;

/** Zooming and panning over a map. */
export class Viewport {
  /** Set while a press is painting or moving an end, and so must not pan. */
  isTaken = false;
  private transform = $state.raw(zoomIdentity);
  private whole = $state.raw<Camera>();
  private readonly behaviour = zoom<HTMLElement, unknown>();
  private size?: Size;
  private target?: Selection<HTMLElement, unknown, null, undefined>;

  /** Absent until the browser has measured the viewport. */
  get camera(): Camera | undefined {
    const { whole, transform } = this;
    return (
      whole && {
        ...whole,
        x: transform.applyX(whole.x),
        y: transform.applyY(whole.y),
        scale: transform.k * whole.scale,
      }
    );
  }

  get isZoomed(): boolean {
    return this.transform.k > 1;
  }

  /** Shows the map in this element, until the returned function is called. One of the same size keeps its zoom. */
  attach(element: HTMLElement, size: Size, width: number, height: number): () => void {
    const { camera, transform } = this;
    const isKept = camera && this.size?.columns === size.columns && this.size.rows === size.rows;
    this.size = size;
    const whole = (this.whole = fitted(size, width, height));
    const target = (this.target = select<HTMLElement, unknown>(element));
    this.behaviour
      .extent([
        [0, 0],
        [width, height],
      ])
      .translateExtent([
        [whole.x, whole.y],
        [width - whole.x, height - whole.y],
      ])
      .scaleExtent([1, Math.max(1, CLOSEST / whole.scale)])
      .filter((event) => this.accepts(event, element))
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => (this.transform = transform));
    target.call(this.behaviour).on('dblclick.zoom', null);
    this.showAll();
    if (isKept) {
      this.zoomBy(transform.k);
      this.centre(toMap(camera, { x: camera.width / 2, y: camera.height / 2 }), whole);
    }
    return () => void target.on('.zoom', null);
  }

  showAll(): void {
    this.target?.call(this.behaviour.transform, zoomIdentity);
  }

  zoomBy(factor: number): void {
    this.target?.call(this.behaviour.scaleBy, factor);
  }

  /** Centres a point of the map if it is out of sight. */
  reveal({ x, y }: Point): void {
    const { camera, whole } = this;
    if (!camera || !whole) return;
    const [left, top] = [camera.x + x * camera.scale, camera.y + y * camera.scale];
    if (Math.min(left, top, camera.width - left, camera.height - top) >= camera.scale / 2) return;
    this.centre({ x, y }, whole);
  }

  private centre({ x, y }: Point, whole: Camera): void {
    this.target?.call(this.behaviour.translateTo, whole.x + x * whole.scale, whole.y + y * whole.scale);
  }

  /** The page keeps its wheel until the map has the focus, and its swipes while the whole map is in sight. */
  private accepts(event: Event, element: HTMLElement): boolean {
    if (event instanceof WheelEvent) return event.ctrlKey || element.matches(':focus-within');
    if (event instanceof MouseEvent) return event.button === 1 || (event.button === 0 && !this.isTaken);
    return (event as TouchEvent).touches.length > 1 || (this.isZoomed && !this.isTaken);
  }
}

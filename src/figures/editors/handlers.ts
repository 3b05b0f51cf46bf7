import type { Input } from '../../core/input.ts';
import type { FigureModel } from '../model/figure.svelte.ts';
import { mazeEditor } from '../parts.ts';
import type { Handler } from '../views/view.ts';
import { gridEditor } from './cell-editors.ts';
import { vertexMover } from './move-vertex.ts';

export function isCarving({ lanes }: FigureModel): boolean {
  return lanes.some(({ algorithm }) => algorithm.family === 'generator');
}

/** The editing that a drawing offers at once. A maze that is being carved offers none. */
export function handlerFor(figure: FigureModel, kind: Input['kind'], carving: boolean): Handler | undefined {
  if (kind === 'graph') return vertexMover(figure);
  if (kind === 'grid') return gridEditor(figure);
  return carving ? undefined : mazeEditor.value(figure);
}

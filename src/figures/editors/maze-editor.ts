// What a press or a key does on a maze.
import { pointOf } from '../../core/cells.ts';
import type { MazeInput } from '../../core/input.ts';
import type { Maze } from '../../core/maze.ts';
import type { FigureModel } from '../model/figure.svelte.ts';
import { ARROWS, type Handler } from '../views/view.ts';
import { dragEnd, endAt, pressEndKey } from './cell-editors.ts';

export default function mazeEditor(figure: FigureModel): Handler {
  const maze = (): MazeInput => figure.input as MazeInput;

  function toggleWall(cell: number, dx: number, dy: number): void {
    const { columns, rows, toggled } = maze();
    const { x, y } = pointOf(maze(), cell);
    if (x + dx < 0 || x + dx >= columns || y + dy < 0 || y + dy >= rows) return;
    const edge = (figure.lanes[0].graph as Maze).edgeBetween(cell, cell + dy * columns + dx);
    const others = toggled.filter((each) => each !== edge);
    void figure.edit({ ...maze(), toggled: toggled.includes(edge) ? others : [...others, edge] });
  }

  return {
    keys: 'Maj + flèches ouvre ou ferme un mur. D place le départ, A l’arrivée.',
    press({ vertex, x, y }) {
      const corner = pointOf(maze(), vertex);
      const [dx, dy] = [x - corner.x - 0.5, y - corner.y - 0.5];
      const end = endAt(figure, vertex);
      const across = Math.abs(dx) > Math.abs(dy);
      const tap = (): void => toggleWall(vertex, across ? Math.sign(dx) : 0, across ? 0 : Math.sign(dy));
      return {
        ...(end && dragEnd(figure, end)),
        tap: Math.max(Math.abs(dx), Math.abs(dy)) > 0.2 ? tap : undefined,
      };
    },
    key(cell, event) {
      const arrow = event.shiftKey ? ARROWS[event.key] : undefined;
      if (arrow) toggleWall(cell, arrow.x, arrow.y);
      return arrow !== undefined || pressEndKey(figure, cell, event);
    },
  };
}

// What a press or a key does on a grid, and to the ends of a grid or a maze.
import { cellsBetween } from '../../core/cells.ts';
import { FREE, WALL } from '../../core/grid.ts';
import { NONE, type GridInput } from '../../core/input.ts';
import { isLarge } from '../large/is-large.ts';
import type { FigureModel } from '../model/figure.svelte.ts';
import { isActivation, type Gesture, type Handler } from '../views/view.ts';

type End = 'start' | 'goal';

export const LOOK = '?';
const END_OF_LETTER: Record<string, End | undefined> = { D: 'start', A: 'goal' };

/** The start and the goal take no wall. */
export function painted(grid: GridInput, cells: number[], brush: string): GridInput {
  let text = grid.cells;
  for (const cell of cells) {
    const spared = text[cell] === brush || (brush === WALL && (cell === grid.start || cell === grid.goal));
    if (!spared) text = text.slice(0, cell) + brush + text.slice(cell + 1);
  }
  return text === grid.cells ? grid : { ...grid, cells: text };
}

export function withFreeEnds(grid: GridInput): GridInput {
  const walled = [grid.start, grid.goal].filter((cell) => grid.cells[cell] === WALL);
  return painted(grid, walled, FREE);
}

/** Once both ends are there, the search starts by itself. */
async function placeEnd(figure: FigureModel, end: End, cell: number, input = figure.input): Promise<void> {
  const completes = input[end] === NONE && input[end === 'start' ? 'goal' : 'start'] !== NONE;
  const placed = { ...input, [end]: cell };
  await figure.edit(placed.kind === 'grid' ? withFreeEnds(placed) : placed);
  if (!completes) return;
  figure.player.seek(0);
  figure.player.play();
}

export function endAt({ input }: FigureModel, cell: number): End | undefined {
  return (['goal', 'start'] as const).find((end) => input[end] === cell);
}

export function dragEnd(figure: FigureModel, end: End): Gesture {
  return {
    move({ vertex }) {
      const { input } = figure;
      if (input[end] !== vertex && !(input.kind === 'grid' && input.cells[vertex] === WALL))
        void figure.edit({ ...input, [end]: vertex });
    },
  };
}

export function pressEndKey(figure: FigureModel, cell: number, { key }: KeyboardEvent): boolean {
  const end = END_OF_LETTER[key.toUpperCase()];
  if (end) void placeEnd(figure, end, cell);
  return end !== undefined;
}

export function clearEnds(figure: FigureModel, input = figure.input): void {
  void figure.edit({ ...input, start: NONE, goal: NONE });
}

export function gridEditor(figure: FigureModel): Handler {
  const grid = (): GridInput => figure.input as GridInput;
  const paints = (): boolean => figure.tool !== LOOK && !END_OF_LETTER[figure.tool];
  /** The last two presses, each with the grid before it, which a double click brings back. */
  let presses: [cell: number, before: GridInput][] = [];

  function paint(cells: number[], brush: string): void {
    const input = painted(grid(), cells, brush);
    if (input !== grid()) void figure.edit(input);
  }

  function refuseWall(): void {
    if (figure.tool === WALL) figure.notice = 'Pas de mur sur le départ ni sur l’arrivée.';
  }

  function use(cell: number): Gesture | undefined {
    const { tool } = figure;
    const placed = END_OF_LETTER[tool];
    if (placed) return { ...dragEnd(figure, placed), start: () => void placeEnd(figure, placed, cell) };
    const held = endAt(figure, cell);
    if (held) return { ...dragEnd(figure, held), tap: refuseWall };
    if (tool === LOOK) return undefined;
    const brush = grid().cells[cell] === tool ? FREE : tool;
    let last = cell;
    return {
      start: () => paint([cell], brush),
      move: ({ vertex }) => paint(cellsBetween(grid(), last, (last = vertex)), brush),
    };
  }

  return {
    get keys() {
      const painting = paints() ? 'Entrée pose ou retire, Maj + flèches trace. ' : '';
      return `${painting}D place le départ, A l’arrivée, Suppr les retire.`;
    },
    press({ vertex }) {
      presses = [...presses.slice(-1), [vertex, grid()]];
      return use(vertex);
    },
    doubleClick({ vertex }) {
      const [first, input] = presses[0] ?? [vertex, grid()];
      // Quick taps on two cells are two walls. From afar, a cell is smaller than a hand's tremor.
      if (first !== vertex && !isLarge(input)) return;
      if (!paints()) return;
      if (input.start === NONE) void placeEnd(figure, 'start', vertex, input);
      else if (input.goal === NONE) void placeEnd(figure, 'goal', vertex, input);
      else clearEnds(figure, input);
    },
    key(cell, event) {
      if (isActivation(event)) {
        const gesture = use(cell);
        (gesture?.start ?? gesture?.tap)?.();
      } else if (event.key === 'Delete' || event.key === 'Backspace') clearEnds(figure);
      else return pressEndKey(figure, cell, event);
      return true;
    },
    sweep(from, to) {
      if (paints()) paint([from, to], figure.tool);
    },
  };
}

import { untrack } from 'svelte';
import type { Input } from '../../core/input.ts';
import type { FigureModel } from '../model/figure.svelte.ts';
import { isStandIn } from '../model/stand-in.ts';
import type { Bench } from './benches.ts';
import { History } from './history.svelte.ts';

type State = Bench & { setAside?: Input };

/** The reader's work in a laboratory: what undo goes back through, and their last state of each kind. */
export class Journal {
  readonly benches: Record<Input['kind'], State>;
  /** Stands for the press under way, if any: all that it changes is undone at once. */
  gesture?: PointerEvent;
  private readonly figure: FigureModel;
  private readonly history: History<State>;
  private isPractising = false;

  constructor(figure: FigureModel) {
    const { input, lanes } = figure.shown;
    this.figure = figure;
    this.benches = { ...figure.spec.benches! };
    this.history = new History<State>({ input, lanes });
  }

  /** For an effect: notes each state that the figure shows. */
  follow(): void {
    const { input, lanes, activity } = this.figure.shown;
    // What an exercise draws is not the reader's work, and stays on show for a moment after its end.
    this.isPractising = activity === 'exercise' || (this.isPractising && isStandIn(input));
    if (!this.isPractising) untrack(() => this.note({ input, lanes, setAside: this.figure.setAside }));
  }

  private note(state: State): void {
    const { input, lanes, setAside } = state;
    // The counterexample to a maze is a grid, and must take the place of neither.
    if (setAside && setAside.kind !== input.kind) this.benches[setAside.kind] = { input: setAside, lanes };
    else this.benches[input.kind] = state;
    const { current } = this.history;
    if (current.input !== input || current.lanes !== lanes) this.history.record(state, this.gesture);
  }

  show({ input, lanes, setAside }: State, activity?: string): Promise<void> {
    this.figure.setAside = setAside;
    return this.figure.change({ input, lanes, activity });
  }

  async switchTo(kind: Input['kind']): Promise<void> {
    const { input } = this.figure.shown;
    if (input.kind !== kind || (this.figure.setAside ?? input).kind !== kind)
      await this.show(this.benches[kind]);
  }

  /** In an exercise, the reader would mean their last answer, and lose them all. */
  canMove(step: -1 | 1): boolean {
    return this.history.can(step) && this.figure.shown.activity !== 'exercise';
  }

  async move(step: -1 | 1): Promise<void> {
    const { activity } = this.figure.wanted;
    if (this.canMove(step))
      await this.show(this.history.move(step), activity === 'python' ? activity : undefined);
  }
}

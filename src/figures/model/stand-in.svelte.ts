import type { Input } from '../../core/input.ts';
import type { FigureModel } from './figure.svelte.ts';

type Holds = (current: Input, standing: Input) => boolean;

const standIns = new WeakSet<Input>();

export const isStandIn = (input: Input): boolean => standIns.has(input);

/** Shows an input in place of the reader's own, which it keeps. The figures that share that one do not follow. */
export class StandIn {
  private readonly figure: FigureModel;
  /** Whether the figure's input still counts as the one that stands in. */
  private readonly holds: Holds;
  private swap = $state.raw<{ own: Input; standing: Input }>();

  constructor(figure: FigureModel, holds: Holds = Object.is) {
    this.figure = figure;
    this.holds = holds;
  }

  /** The reader's input, while another has its place. */
  get own(): Input | undefined {
    const { swap, figure } = this;
    return swap && this.holds(figure.input, swap.standing) ? swap.own : undefined;
  }

  show(input: Input): Promise<void> {
    standIns.add(input);
    this.swap = { own: this.own ?? this.figure.input, standing: input };
    return this.figure.change({ input });
  }

  giveBack(): void {
    if (this.own) void this.figure.change({ input: this.own });
    this.swap = undefined;
  }
}

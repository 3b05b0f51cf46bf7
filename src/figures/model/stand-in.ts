import type { Input } from '../../core/input.ts';
import type { FigureModel } from './figure.svelte.ts';

const standIns = new WeakSet<Input>();

export const isStandIn = (input: Input): boolean => standIns.has(input);

/** Shows an exercise's input in place of the reader's own, which it keeps. No other figure follows. */
export class StandIn {
  private readonly figure: FigureModel;
  private swap?: { own: Input; standing: Input };

  constructor(figure: FigureModel) {
    this.figure = figure;
  }

  /** The reader's input, while another has its place. */
  private get own(): Input | undefined {
    const { swap, figure } = this;
    return swap?.standing === figure.input ? swap.own : undefined;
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

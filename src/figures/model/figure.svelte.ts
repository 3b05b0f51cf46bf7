import type { Component, Snippet } from 'svelte';

import { WALL } from '../../core/grid.ts';
import type { Input } from '../../core/input.ts';
import type { Settings } from '../../core/settings.ts';
import type { Program } from '../../python/protocol.ts';
import { ACTIVITIES } from '../activities.ts';
import { DOWNLOAD_FAILED } from '../download-failed.ts';
import { LOOK } from '../editors/cell-editors.ts';
import { isLarge } from '../large/is-large.ts';
import type Solver from '../large/solver.ts';
import { largeSolver, loadParts } from '../parts.ts';
import { Player } from '../player/player.svelte.ts';
import { inSpareTime } from '../spare-time.ts';
import type { FigureSpec, Setup } from '../spec.ts';
import type { Handler } from '../views/view.ts';
import type { SharedEdit } from './adopt.ts';
import { openingStep } from './opening-step.ts';
import { lastStepOf, paceOf, type Lane } from './lane.ts';
import type { Loan } from './loan.ts';
import { lanesOf } from './solve-lanes.ts';

/** The latest edit of each input of the page. */
let sharedEdits = $state.raw<[inputKey: string, edit: SharedEdit][]>([]);

/** One figure's state. Its parts must be loaded before it is made: see `loadParts`. */
export class FigureModel {
  readonly spec: FigureSpec;
  readonly player = new Player();
  /** What the reader last asked for; every change starts from it. */
  wanted: Setup;
  /** What is on screen. It follows `wanted` as soon as the parts for it are loaded. */
  shown: Setup;
  lanes: Lane[];
  /** What a press does on a grid: a map character to paint, `D`, `A`, or `?` to only look. */
  tool = $state(WALL);
  /** Whether the reader has opened the graph editor. */
  editing = $state(false);
  /** The graph editor's hold on the drawing, once it is open. */
  editor = $state.raw<Handler & { overlay: Snippet }>();
  /** The drawings' keys as buttons, once the reader has asked for them. */
  Keypad = $state.raw<Component<{ keys?: string }>>();
  /** Set while it fills the screen, with the type size to try first if that is known. */
  projected = $state.raw<{ type?: number }>();
  /** Whether it is in view, or about to be. */
  near = $state(true);
  /** Set once it is in a page. */
  element = $state.raw() as HTMLElement;
  /** The reader's own program, which a link carries. */
  code = $state.raw<Program>();
  /** The reader's input, while a counterexample has its place. */
  setAside = $state.raw<Input>();
  /** Why the reader's last action was refused. */
  notice = $state('');
  /** Read by whatever keeps a state of its own that a reset must clear. */
  resets = $state(0);
  /** Set while a large map's runs are being computed. */
  busy = $state<'opening' | 'edit'>();
  private lent = $state.raw<[activity: string | undefined, loan: () => Loan]>();
  /** What a reset comes back to. */
  private readonly openingLanes: Lane[];
  private solver?: Solver;
  private adopted?: SharedEdit;

  constructor(spec: FigureSpec) {
    this.spec = spec;
    this.wanted = $state.raw(setupOf(spec));
    this.shown = $state.raw(this.wanted);
    this.openingLanes = lanesOf(spec);
    this.lanes = $state.raw(this.openingLanes);
    this.fitPlayer();
    this.player.seek(openingStep(spec, this.lanes));
    if (spec.autoplay) this.player.mode = 'loop';
    if (isLarge(spec.input)) [this.busy, this.tool] = ['opening', LOOK];
  }

  /** In the browser, computes what the constructor left to the worker. */
  async open(): Promise<void> {
    if (this.busy === 'opening') await this.solveAside();
  }

  get input(): Input {
    return this.wanted.input;
  }

  get loan(): Loan | undefined {
    return this.lent?.[0] === this.shown.activity ? this.lent?.[1]() : undefined;
  }

  /** An activity calls this while it mounts, or the body would show its previous loan. The function is reactive. */
  lend(loan: () => Loan): void {
    this.lent = [this.shown.activity, loan];
  }

  /** Changes the input, here and in the figures that share it. A counterexample is not shared. */
  edit(input: Input, rest: Partial<Setup> = {}): Promise<void> {
    if (!this.setAside) {
      this.adopted = { input, opening: this.spec.input };
      const { inputKey } = this.spec;
      sharedEdits = [[inputKey, this.adopted], ...sharedEdits.filter(([key]) => key !== inputKey)];
    }
    return this.change({ ...rest, input });
  }

  /** Changes a setting in every lane. */
  configure(settings: Partial<Settings>): Promise<void> {
    return this.change({ lanes: this.wanted.lanes.map((lane) => ({ ...lane, ...settings })) });
  }

  async change(changes: Partial<Setup>): Promise<void> {
    const wanted = (this.wanted = withItsGenerator({ ...this.wanted, ...changes }, this.wanted));
    this.notice = '';
    const loaded = await this.download(loadParts(this.spec, wanted).then(() => true));
    if (this.wanted !== wanted) return;
    if (!loaded) return void (this.wanted = this.shown);
    const before = this.shown;
    this.shown = wanted;
    const same = sameRuns(wanted, before);
    const large = isLarge(wanted.input);
    if (!large && sameRuns(wanted, this.spec)) this.lanes = this.openingLanes;
    else if (!same) this.lanes = lanesOf(wanted, { input: before.input, lanes: this.lanes });
    if (wanted.activity && ACTIVITIES[wanted.activity].suits?.(this) === false)
      this.shown = this.wanted = { ...wanted, activity: undefined };
    if (same) return;
    // A program's recording has the player then.
    if (!this.spec.python) this.fitPlayer();
    // On a large map, the first thing to do with a drag is to look around.
    if (large !== isLarge(before.input)) this.tool = large ? LOOK : WALL;
    this.busy = large ? 'edit' : undefined;
    if (large) await this.solveAside();
    else this.solver?.stop();
  }

  async reset(): Promise<void> {
    // A laboratory stays on its kind of input.
    const setup = setupOf({ ...this.spec, ...this.spec.benches?.[(this.setAside ?? this.input).kind] });
    this.setAside = undefined;
    await this.edit(setup.input, setup);
    this.resets++;
    this.player.seek(openingStep(this.spec, this.lanes));
  }

  /** Follows the figures that share this one's input. Reactive. */
  async catchUp(): Promise<void> {
    const latest = sharedEdits.find(([key]) => key === this.spec.inputKey)?.[1];
    if (!latest || latest === this.adopted) return;
    this.adopted = latest;
    const loaded = await this.download(import('./adopt.ts'));
    if (!loaded || latest !== this.adopted) return;
    const input = this.setAside ?? this.input;
    this.setAside = undefined;
    await this.change({ input: loaded.adopt(latest, { input, opening: this.spec.input }) });
  }

  /** For an effect: while the figure is near, gets ready what one of its controls will need. */
  prepare(work: () => Promise<unknown>): (() => void) | undefined {
    return this.near ? inSpareTime(work) : undefined;
  }

  /** The same, for a control that would make this change. */
  prepareChange(changes: Partial<Setup>): (() => void) | undefined {
    const setup = { ...this.shown, ...changes };
    return this.prepare(() => loadParts(this.spec, setup));
  }

  /** Waits for code that loads on demand, and tells the reader when it does not come. */
  async download<T>(loading: Promise<T>): Promise<T | undefined> {
    try {
      return await loading;
    } catch {
      this.notice = DOWNLOAD_FAILED;
      return undefined;
    }
  }

  private async solveAside(): Promise<void> {
    const asked = this.shown;
    for await (const lanes of (this.solver ??= new largeSolver.value()).solve(asked)) {
      if (!sameRuns(asked, this.shown)) return;
      this.lanes = lanes;
      this.fitPlayer();
      if (this.busy === 'opening') this.player.seek(openingStep(this.spec, lanes));
      this.busy = undefined;
    }
  }

  private fitPlayer(): void {
    this.player.fit(lastStepOf(this.lanes), paceOf(this.lanes));
  }
}

function setupOf({ input, lanes, panels, mazeView, formula, activity }: FigureSpec): Setup {
  return { input, lanes, panels, mazeView, formula, activity };
}

function sameRuns(a: Setup, b: Setup): boolean {
  return a.input === b.input && a.lanes === b.lanes && a.formula === b.formula;
}

/** A figure that animates the carving of its maze goes on doing so when the maze gets another generator. */
function withItsGenerator(setup: Setup, before: Setup): Setup {
  const { input, lanes } = setup;
  if (input.kind !== 'maze' || before.input.kind !== 'maze' || lanes !== before.lanes) return setup;
  const carves = lanes.length === 1 && lanes[0].algo === before.input.generator;
  return carves && lanes[0].algo !== input.generator
    ? { ...setup, lanes: [{ algo: input.generator }] }
    : setup;
}

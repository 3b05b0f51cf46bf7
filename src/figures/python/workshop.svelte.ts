import { isInputError } from '../../core/input-error.ts';
import { NONE } from '../../core/input.ts';
import type { Verdict } from '../../python/check/check.ts';
import { callFault, uses } from '../../python/check/task.ts';
import { OUT_OF_MEMORY } from '../../python/limits.ts';
import type { Program } from '../../python/protocol.ts';
import type { Recording } from '../../python/recording.ts';
import type { FigureModel } from '../model/figure.svelte.ts';
import { markSolved } from '../practice/progress.ts';
import { writeStored } from '../storage.ts';
import { interpreter } from './interpreter.svelte.ts';
import { savedProgram, storageName } from './saved-code.ts';
import { signatureOf } from './signature.ts';

/** A recording, with what it was made from. */
interface Take {
  recording: Recording;
  program: Program;
  signature: string;
  opening: number;
}

/** Edits to a link's program, by storage name. They are not saved, but outlast the closing of their editor. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Only read as an editor opens.
const linkEdits = new Map<string, Program>();

/** The link's program that the reader left for their own. Like the editor's undo history, it outlasts a closing. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Only read as the reader types.
const declined = new Map<string, Program>();

const isSame = (a: Program, b: Program): boolean => a.code === b.code && a.call === b.call;

/** The reader's program in one figure, and what came of running it. */
export class Workshop {
  program: Program;
  busy = $state(false);
  verdict = $state.raw<Verdict>();
  /** Why the last request gave nothing. */
  refusal = $state('');
  /** The program came with a link, and the reader has not touched it. */
  fromLink = $state(false);
  /** A link's program hides the reader's saved one. Until they choose, edits are not saved over it. */
  hidesOwn = $state(false);
  /** What a return to the original has erased, until the reader types again. */
  erased = $state.raw<Program>();
  private take = $state.raw<Take>();
  /** The program that the reader last asked to run: the only one that may run again unasked. */
  private allowed?: Program;
  private isClosed = false;
  private readonly figure: FigureModel;
  private readonly original: Program;
  private readonly name: string;
  private readonly erasedName: string;

  constructor(figure: FigureModel, original: Program) {
    this.figure = figure;
    this.original = original;
    this.name = storageName(figure.spec, figure.shown);
    this.erasedName = `erased:${this.name}`;
    this.program = $state.raw(savedProgram(this.name) ?? original);
    this.erased = savedProgram(this.erasedName);
    const { recorded } = figure.spec.python ?? {};
    if (recorded) this.take = { ...recorded, program: original, signature: signatureOf(figure.spec.input) };
    figure.code ??= linkEdits.get(this.name);
    if (figure.code) this.receive(figure.code);
    else if (this.isEdited) figure.code = this.program;
  }

  get isEdited(): boolean {
    return !isSame(this.program, this.original);
  }

  /** Nothing once the input has changed: the marks would fall on the wrong vertices. */
  get shown(): Take | undefined {
    return this.take?.signature === signatureOf(this.figure.shown.input) ? this.take : undefined;
  }

  /** Whether the recording's line numbers are still those of the editor. */
  get isCurrent(): boolean {
    return this.shown?.program.code === this.program.code;
  }

  /** What a link must not overwrite. */
  private own(): Program | undefined {
    return savedProgram(this.name) ?? savedProgram(this.erasedName);
  }

  receive(program: Program): void {
    if (isSame(program, this.program)) return;
    const saved = this.own();
    this.hidesOwn = saved !== undefined && !isSame(saved, program);
    this.program = program;
    this.fromLink = true;
    this.erased = this.allowed = this.take = this.verdict = undefined;
  }

  edit(changes: Partial<Program>): void {
    this.hold({ ...this.program, ...changes });
    this.setAside(undefined);
    if (this.hidesOwn) return void linkEdits.set(this.name, this.program);
    linkEdits.delete(this.name);
    writeStored(this.name, this.figure.code);
  }

  /** Undoing the return to their own program brings the link's back, which must not be saved over it. */
  type(code: string): void {
    const linked = declined.get(this.name);
    if (linked && this.hidesOwn && code === this.own()?.code) return this.takeBackOwn();
    const isBack = code === linked?.code;
    this.hidesOwn ||= isBack;
    this.edit(isBack ? linked : { code });
  }

  private setAside(erased: Program | undefined): void {
    this.erased = erased;
    if (!this.hidesOwn) writeStored(this.erasedName, erased);
  }

  private hold(program: Program): void {
    this.program = program;
    this.fromLink = false;
    this.figure.code = this.isEdited ? program : undefined;
  }

  /** Saves what is on show in place of the reader's own program. */
  adopt(): void {
    declined.delete(this.name);
    this.hidesOwn = false;
    this.edit({});
  }

  takeBackOwn(): void {
    const linked = this.program;
    this.hidesOwn = false;
    // Read again, since another tab may have changed it.
    this.reset(this.own());
    if (linked.code !== this.program.code) declined.set(this.name, linked);
  }

  /** Follows what another tab has saved, or the next key pressed here would overwrite it. */
  catchUp(): void {
    const saved = savedProgram(this.name);
    if (this.fromLink || this.hidesOwn) this.hidesOwn ||= saved !== undefined && !isSame(saved, this.program);
    else {
      if (!isSame(saved ?? this.original, this.program)) this.hold(saved ?? this.original);
      this.erased = savedProgram(this.erasedName);
    }
  }

  /** Goes back to the original, or undoes that. */
  toggleOriginal(): void {
    const { erased, program, isEdited } = this;
    if (!isEdited && !erased) return;
    this.reset(erased);
    if (isEdited) this.setAside(program);
  }

  private reset(program = this.original): void {
    this.edit(program);
    this.allowed = this.take = this.verdict = undefined;
    this.refusal = '';
  }

  close(): void {
    this.isClosed = true;
  }

  run(): Promise<void> {
    return this.attempt(() => this.record(this.program));
  }

  /** After an edit of the input, as in any other figure. */
  follow(): void {
    const program = this.allowed;
    if (program && !this.busy && !this.shown) void this.attempt(() => this.record(program));
  }

  check(): Promise<void> {
    const { figure, program } = this;
    const { input: model, python, key } = figure.spec;
    return this.attempt(async () => {
      const { task, form } = python!;
      this.refusal = callFault(program.call, task!) ?? '';
      if (this.refusal) return;
      const verdict = await interpreter.use((service) =>
        service.check(program, { task: task!, model, form }),
      );
      const { counterexample } = verdict;
      if (!counterexample) markSolved(key);
      // The reader may have closed the editor while Python was loading.
      if (this.isClosed) return;
      // Code that cannot even start has an error to show, but no counterexample.
      if (counterexample?.recording.mishap && counterexample.recording.frames.length === 1)
        return this.record(program);
      await figure.change({ input: counterexample?.input ?? model });
      if (counterexample)
        this.show(program, counterexample.recording, signatureOf(counterexample.input), counterexample.step);
      else await this.record(program, verdict.form);
      this.verdict = verdict;
    });
  }

  private async record(program: Program, form = this.figure.spec.python?.form): Promise<void> {
    const { input, lanes } = this.figure.shown;
    const lacks = (name: 's' | 't', end: number): boolean => end === NONE && uses(program.call, name);
    if (lacks('s', input.start) || lacks('t', input.goal)) {
      this.refusal = `Placez d’abord ${input.start === NONE ? 'le départ' : 'l’arrivée'}.`;
      return;
    }
    const recording = await interpreter.use((service) => service.run(program, input, lanes[0], form));
    this.show(program, recording, signatureOf(input));
  }

  private show(program: Program, recording: Recording, signature: string, step?: number): void {
    this.take = { recording, program, signature, opening: step ?? recording.frames.length - 1 };
    this.allowed = program;
    // WebAssembly never gives memory back.
    if (recording.mishap?.text === OUT_OF_MEMORY) interpreter.stop();
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.refusal = '';
    this.allowed = this.verdict = undefined;
    try {
      await work();
    } catch (error) {
      if (!isInputError(error)) throw error;
      this.refusal = error.message;
      this.take = undefined;
    } finally {
      this.busy = false;
    }
  }
}

import { pose } from '../../algorithms/pose.ts';
import { say, type Sentence } from '../../algorithms/sentence.ts';
import { counted } from '../../core/french.ts';
import { NONE, type Input } from '../../core/input.ts';
import type { Settings } from '../../core/settings.ts';
import { checkRow } from '../../practice/check-row.ts';
import { hintFor, rowHintFor } from '../../practice/hint.ts';
import { objectionTo, type Verdict } from '../../practice/judge.ts';
import { gameOf, positionAfter, type Position } from '../../practice/position.ts';
import { allowedPicks } from '../../practice/rules.ts';
import type { ExerciseSpec } from '../../practice/spec.ts';
import { library } from '../library.ts';
import { Player } from '../player/player.svelte.ts';

/** One attempt at an exercise. */
export class Session {
  position: Position;
  verdict = $state.raw<Verdict>();
  /** The vertex that was just refused. */
  refused = $state(NONE);
  /** Plays the solution, once the reader has asked for it. */
  solution = $state.raw<Player>();
  /** The table's row in progress. */
  chosen = $state(NONE);
  typed = $state<string[]>([]);
  faults = $state.raw<(Verdict | undefined)[]>([]);
  private mistakes = 0;
  private hints = 0;
  private readonly onSolved: () => void;

  constructor(input: Input, settings: Settings, { kind, imposed }: ExerciseSpec, onSolved: () => void) {
    const game = gameOf(settings.algo, library(settings.algo), pose(input, settings, library), imposed);
    const opening = positionAfter(game, []);
    // A table has a row for the start; on a drawing, there is no point in asking for it.
    this.position = $state.raw(
      kind === 'table' ? opening : positionAfter(game, opening.solution.slice(0, 1)),
    );
    this.onSolved = onSolved;
  }

  get open(): boolean {
    return !this.position.finished && !this.solution;
  }

  /** The step of the position's run that is on show. */
  get step(): number {
    return this.solution?.step ?? (this.position.finished ? this.position.run.lastStep : this.position.step);
  }

  pick(vertex: number): void {
    const next = this.attempt(vertex);
    if (next) this.advance(next, next.run.narrate(next.scene));
  }

  submitRow(): void {
    this.faults = [];
    if (this.chosen === NONE)
      return this.tell({ tone: 'neutral', sentence: say`Choisissez d’abord le sommet de cette ligne.` });
    const next = this.attempt(this.chosen);
    if (!next) return;
    this.faults = checkRow(next, this.typed);
    const [fault, ...others] = this.faults.filter((each) => each !== undefined);
    if (!fault) return this.advance(next, say`Cette ligne est juste.`);
    const more =
      others.length > 0 ? ` Voyez aussi ${counted(others.length, 'autre case', 'autres cases')}.` : '';
    this.tell({ ...fault, sentence: [...fault.sentence, more] });
  }

  hint(): void {
    const { position, chosen } = this;
    const sentence = allowedPicks(position).includes(chosen)
      ? rowHintFor(position, chosen)
      : hintFor(position, this.hints++);
    this.tell({ tone: 'neutral', sentence });
  }

  /** Goes on from the reader's own choices. */
  reveal(): void {
    const { run, step } = this.position;
    this.tell(undefined);
    this.solution = new Player();
    this.solution.fit(run.lastStep, Math.max(1, run.lastStep / 15));
    this.solution.seek(matchMedia('(prefers-reduced-motion)').matches ? run.lastStep : step);
    if (this.solution.step < run.lastStep) this.solution.play();
  }

  private attempt(vertex: number): Position | undefined {
    if (!this.open) return undefined;
    const objection = objectionTo(this.position, vertex);
    if (!objection) return positionAfter(this.position.game, [...this.position.picks, vertex]);
    this.tell(objection);
    if (objection.tone === 'wrong') this.refused = vertex;
    return undefined;
  }

  private advance(next: Position, sentence: Sentence): void {
    this.position = next;
    [this.chosen, this.typed, this.hints] = [NONE, [], 0];
    const ending =
      this.mistakes === 0
        ? say`Bravo, c’est un sans-faute.`
        : say`C’est terminé, après ${counted(this.mistakes, 'erreur')}.`;
    this.tell({ tone: 'right', sentence: next.finished ? ending : sentence });
    if (next.finished) this.onSolved();
  }

  private tell(verdict: Verdict | undefined): void {
    this.verdict = verdict;
    this.refused = NONE;
    if (verdict?.tone === 'wrong') this.mistakes++;
  }
}

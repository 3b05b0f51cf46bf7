import { clamp } from '../../core/clamp.ts';

export const MODES = {
  once: 'Une fois',
  loop: 'En boucle',
  bounce: 'Aller-retour',
  backwards: 'Lecture arrière',
} as const;

export type Mode = keyof typeof MODES;

/** How long an end stays on show before a loop goes on, in seconds. */
const REST = 1.5;

/** Which step is on show, and how it moves with time. It knows nothing of what a step is. */
export class Player {
  step = $state(0);
  last = $state(0);
  playing = $state(false);
  speed = $state(1);
  mode = $state<Mode>('once');
  private pace = 1;
  private direction = 1;
  /** The part of a step that has gone by; negative while resting. */
  private progress = 0;

  /** Follows a new run. A reader who was looking at the result still is. */
  fit(last: number, pace: number): void {
    this.step = this.step === this.last && !this.playing ? last : Math.min(this.step, last);
    this.last = last;
    this.pace = pace;
    if (last === 0) this.playing = false;
  }

  seek(step: number): void {
    this.playing = false;
    this.step = clamp(step, 0, this.last);
  }

  play(): void {
    this.direction =
      this.mode === 'backwards' || (this.mode === 'bounce' && this.step === this.last) ? -1 : 1;
    if (this.step === this.finish) this.step = this.last - this.finish;
    this.progress = 0;
    this.playing = this.last > 0;
  }

  toggle(): void {
    if (this.playing) this.playing = false;
    else this.play();
  }

  setMode(mode: Mode): void {
    this.mode = mode;
    if (this.playing || mode === 'backwards') this.play();
  }

  /** Driven by elapsed time, so that the screen's refresh rate changes nothing. */
  advance(seconds: number): void {
    if (!this.playing) return;
    const rate = this.pace * this.speed;
    this.progress += seconds * rate;
    const steps = Math.floor(this.progress + 1e-9);
    if (steps < 1) return;
    this.progress -= steps;
    if (this.step === this.finish && this.mode === 'loop') return void (this.step = 0);
    this.step = clamp(this.step + this.direction * steps, 0, this.last);
    if (this.step !== this.finish) return;
    this.playing = this.mode === 'loop' || this.mode === 'bounce';
    this.progress = Math.min(0, 1 - REST * rate);
    if (this.mode === 'bounce') this.direction *= -1;
  }

  private get finish(): number {
    return this.direction > 0 ? this.last : 0;
  }
}

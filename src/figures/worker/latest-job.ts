import { wrap, type Remote } from 'comlink';
import { InputError, type Complaint } from '../../core/input-error.ts';
import type { Jobs } from './jobs.ts';

/** A new worker starts cold, so a job that is nearly always about to end is given this long to do so. */
const PATIENCE_MS = 200;

const FAILURE = {
  found: 'Le calcul a échoué.',
  fix: 'Vérifiez la connexion, ou essayez une entrée plus petite.',
};

export type Job<T> = (jobs: Remote<Jobs>) => Promise<T | { complaint: Complaint }>;

/** Runs jobs in a worker of its own. Only the latest matters: one that is superseded gives `undefined`. */
export class LatestJob {
  private worker?: Worker;
  private remote?: Remote<Jobs>;
  private abandon?: () => void;
  private busy?: { since: number; ended: Promise<unknown> };
  private latest = 0;

  async run<T extends object>(job: Job<T>): Promise<T | undefined> {
    const ticket = ++this.latest;
    if (this.busy) {
      const patience = this.busy.since + PATIENCE_MS - performance.now();
      await Promise.race([this.busy.ended, new Promise((resolve) => setTimeout(resolve, patience))]);
      if (ticket !== this.latest) return undefined;
      if (this.busy) this.terminate();
    }
    const answer = await this.start(job);
    if (ticket !== this.latest || !answer) return undefined;
    if ('complaint' in answer) throw new InputError(answer.complaint);
    return answer;
  }

  stop(): void {
    this.latest++;
    this.terminate();
  }

  private start<T>(job: Job<T>): Promise<T | { complaint: Complaint } | undefined> {
    const worker = (this.worker ??= new Worker(new URL('./jobs.ts', import.meta.url), { type: 'module' }));
    const answer = new Promise<T | { complaint: Complaint } | undefined>((resolve) => {
      this.abandon = () => resolve(undefined);
      const fail = (error: unknown): void => {
        console.error(error);
        resolve({ complaint: FAILURE });
        this.terminate();
      };
      worker.onerror = fail;
      job((this.remote ??= wrap<Jobs>(worker))).then(resolve, fail);
    }).finally(() => {
      if (this.worker === worker) this.busy = undefined;
    });
    this.busy = { since: performance.now(), ended: answer };
    return answer;
  }

  private terminate(): void {
    this.worker?.terminate();
    this.abandon?.();
    this.worker = this.remote = this.busy = undefined;
  }
}

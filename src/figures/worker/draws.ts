// New random inputs. Laying out a graph, or finding one that catches mistakes out, would hold up the page.
import type { Input } from '../../core/input.ts';
import { LatestJob, type Job } from './latest-job.ts';

const worker = new LatestJob();
let last: Promise<unknown> = Promise.resolve();

/** All the page's figures share one worker, so they take turns rather than supersede one another. */
export function drawAside(job: Job<Input>): Promise<Input> {
  const drawn = last.then(() => worker.run(job) as Promise<Input>);
  last = drawn.catch(() => {});
  return drawn;
}

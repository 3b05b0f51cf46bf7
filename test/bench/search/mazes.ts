import creusement from '../../../src/algorithms/creusement/index.ts';
import kruskal from '../../../src/algorithms/kruskal/index.ts';
import { pose } from '../../../src/algorithms/pose.ts';
import prim from '../../../src/algorithms/prim/index.ts';
import { Run } from '../../../src/algorithms/run.ts';
import wilson from '../../../src/algorithms/wilson/index.ts';
import { mazeCorners } from '../../../src/core/maze.ts';
import { Trace } from '../../../src/core/trace.ts';
import { timed } from './measure.ts';

const SIZE = { columns: 1000, rows: 1000 };

export function timeMazes(): void {
  const rows = Object.entries({ creusement, kruskal, prim, wilson }).map(([algo, generator]) => {
    const input = {
      kind: 'maze' as const,
      ...SIZE,
      ...mazeCorners(SIZE),
      seed: 1,
      generator: algo,
      loops: 0,
      toggled: [],
    };
    const problem = pose(input, { algo }, () => generator);
    const trace = new Trace();
    const [carving] = timed(() => generator.run(problem, trace));
    const run = new Run(generator, problem, trace, false);
    run.scene(0);
    const [replay] = timed(() => run.scene(run.lastStep));
    return [
      algo,
      { events: trace.length, 'generate, ms': Math.round(carving), 'replay, ms': Math.round(replay) },
    ];
  });
  console.log(`\nMazes of ${SIZE.columns} × ${SIZE.rows}`);
  console.table(Object.fromEntries(rows));
}

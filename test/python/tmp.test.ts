import { it } from 'vitest';
import { programs, verdictOf, trace } from './support.ts';
import { exploredOrder } from '../../src/python/sightings.ts';
it('x', () => { const out=[];
 for (const p of [...programs('right'), ...programs('wrong')]) {
  let t=performance.now(); const {recording:r}=trace(p.code,p.call,p.input); const t1=performance.now()-t|0; t=performance.now();
  const c=verdictOf(p).counterexample;
  out.push([p.name,t1,performance.now()-t|0,r.form,r.steps.length,exploredOrder(r.sightings).join(),JSON.stringify(r.failure), c&&`\n    ${c.mistake?.name===p.mistake?'':'!!!'+c.mistake?.name} ${c.recording.form} n=${c.input.labels?.length??c.input.cells} @${c.step} ${c.found} / ${c.expected} ${JSON.stringify(c.recording.failure)??''}`].join(' '));
 } console.log(out.join('\n'));
});

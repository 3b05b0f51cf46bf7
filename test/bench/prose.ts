// The time to compile a lesson full of stray signs, at two sizes: linear work gives a ratio near 4.
import { read } from '../integration/markdown/reading.ts';

const signs = [
  'x<3 ',
  '{a, b} ',
  '{ ',
  '{n, ',
  '<a ',
  '<a b={',
  '2*3 ',
  'A* ',
  '5$ ',
  '` ',
  '[',
  '"',
  '> ',
  '- ',
];

async function milliseconds(sign: string, count: number) {
  const start = process.cpuUsage();
  await read(`export const n = 1;\n\n${sign.repeat(count)}`);
  return process.cpuUsage(start).user / 1000;
}

const rows = [];
for (const sign of signs) {
  await milliseconds(sign, 5000);
  const small = await milliseconds(sign, 5000);
  const large = await milliseconds(sign, 20_000);
  rows.push({ sign, '5,000 (ms)': Math.round(small), '20,000 (ms)': Math.round(large) });
}
console.table(rows);

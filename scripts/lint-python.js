// Lints and format-checks Ariane's own Python with Ruff. `--fix` rewrites the files in Ruff's format.
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { globSync, readFileSync, writeFileSync } from 'node:fs';

const ruff = new Workspace(
  {
    'line-length': 110,
    'target-version': 'py314',
    lint: { select: ['E', 'W', 'F', 'I', 'B', 'UP', 'SIM', 'RET', 'C4', 'ANN'], ignore: ['ANN401'] },
  },
  PositionEncoding.Utf16,
);

function complain(message) {
  console.error(message);
  process.exitCode = 1;
}

for (const file of globSync('src/python/**/*.py')) {
  const source = readFileSync(file, 'utf8');
  const formatted = ruff.format(source);
  if (process.argv.includes('--fix')) writeFileSync(file, formatted);
  else if (formatted !== source) complain(`${file}: not formatted (node scripts/lint-python.js --fix)`);
  for (const { code, message, start_location } of ruff.check(formatted))
    complain(`${file}:${start_location.row}: ${code} ${message}`);
}

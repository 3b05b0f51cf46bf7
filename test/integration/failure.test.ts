import { expect, test } from 'vitest';
import { describeFailure } from '../../src/integration/failure.ts';

test.each([
  ['[PARSE_ERROR] Unexpected token', '/c/a.js', '/c/a.js:2\n  Ce code est mal écrit.'],
  [
    'Unexpected token\nhttps://svelte.dev/e/js_parse_error',
    '/c/A.svelte',
    '/c/A.svelte:2\n  Ce code est mal',
  ],
  [
    '[MISSING_EXPORT] "b" is not exported by "../c/a.js".',
    '/c/l.md.mdx',
    '/c/l.md\n  « a.js » n’exporte pas « b ».',
  ],
  ['[MISSING_EXPORT] "default" is not exported by "a.js".', '/c/l.mdx', 'n’a pas d’export par défaut'],
])('the bundler’s %j is put in French', (message, file, expected) => {
  const error = Object.assign(new Error(message), { loc: { file, line: 2 } });
  expect(describeFailure(error).replace(/[\u00a0\u202f]/g, ' ')).toContain(expected);
});

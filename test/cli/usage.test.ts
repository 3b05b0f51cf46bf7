import { rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { readBase, readCourseFolder, readPort, readSite } from '../../src/cli/options.ts';
import { ARIANE, run, scratchFolder } from '../support/course.ts';

const folder = scratchFolder({ 'cours/content/index.md': '' });
afterAll(() => rmSync(folder, { recursive: true }));

test('--version prints the package’s version', async () => {
  expect(await run([ARIANE, '--version'], folder)).toEqual({ status: 0, output: `${manifest.version}\n` });
});

test.each([[['--help']], [['build', '--help']]])('ariane %j helps in French', async (args) => {
  const { status, output } = await run([ARIANE, ...args], folder);
  expect(status).toBe(0);
  expect(output).toMatchSnapshot();
});

test.each([[['biuld']], [['build', '--outt', 'x']], [['build', 'mon', 'cours']], [['new']], [['preview']]])(
  'ariane %j says what is wrong',
  async (args) => {
    const { status, output } = await run([ARIANE, ...args], folder);
    expect(status).toBe(1);
    expect(output.replace(folder, '…')).toMatchSnapshot();
  },
);

test('a base gains its slashes, and other values are checked', () => {
  expect(['cours', '/cours', 'a/b/', '', '/'].map(readBase)).toEqual([
    '/cours/',
    '/cours/',
    '/a/b/',
    '/',
    '/',
  ]);
  expect(() => readBase('https://example.org/cours/')).toThrow('--site');
  expect(() => readBase('/../x')).toThrow('chemin valable');
  expect(() => readSite('example.org')).toThrow('adresse complète');
  expect(() => readPort('70000')).toThrow('65535');
});

test('a folder that is not a course is refused, with the way out', () => {
  expect(() => readCourseFolder(`${folder}/absent`)).toThrow('n’existe pas');
  expect(() => readCourseFolder(folder)).toThrow('ariane new');
  expect(() => readCourseFolder(`${folder}/cours/content`)).toThrow('dossier parent');
});

import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { checkPath } from '../../src/cli/options.ts';
import { ARIANE, run, scratchFolder } from '../support/course.ts';

const repository = scratchFolder({ '.gitignore': '*.tgz' });
const git = (...args: string[]) =>
  execFileSync('git', args, { cwd: repository, encoding: 'utf8', stdio: 'pipe' });
git('init');
afterAll(() => rmSync(repository, { recursive: true }));

test('new refuses a path where the course could not be built, and creates nothing', async () => {
  const before = readdirSync(repository);
  const { status, output } = await run([ARIANE, 'new', 'NSI #1/cours'], repository);
  expect([status, output]).toEqual([1, expect.stringContaining('du dossier « NSI #1 »')]);
  expect(readdirSync(repository)).toEqual(before);
});

test('only the signs that break a build are refused', () => {
  for (const name of ['A*', '100%', 'quoi ?', 'le "cours"'])
    expect(() => checkPath(`/${name}/cours`)).toThrow(name);
  expect(checkPath("/NSI (2027) [a] {b} & l'été")).toBe("/NSI (2027) [a] {b} & l'été");
});

test('the course’s copy of Ariane is committed, though a parent folder ignores archives', async () => {
  expect((await run([ARIANE, 'new', 'cours'], repository)).output).not.toContain('Git ignore');
  expect(git('add', '--dry-run', '.')).toMatch(/cours\/ariane-cours-.*\.tgz/);
});

test('new says so when a .gitignore that it keeps would leave that copy out', async () => {
  expect((await run([ARIANE, 'new', '.'], repository)).output).toMatch(
    /Ajoutez la ligne « !ariane-cours-.*\.tgz »/,
  );
});

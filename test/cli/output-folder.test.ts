import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkOutputFolder, publish } from '../../src/cli/output-folder.ts';
import { filesIn } from '../../src/integration/files-in.ts';
import { scratchFolder, writeFiles } from '../support/course.ts';

function folderWith(files: Record<string, string>) {
  const folder = scratchFolder(files);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('--out refuses the sources, a file, and a folder that holds anything else', () => {
  const course = folderWith({
    'content/a.md': '',
    'notes/index.html': '',
    'notes.txt': '',
    'pages/.git/HEAD': '',
  });
  for (const out of ['.', 'content', 'content/site', 'public', 'notes', 'notes.txt']) {
    expect(() => checkOutputFolder(join(course, out), course), out).toThrow('Rien n’a été modifié');
  }
  for (const out of ['dist', 'contenu/site', 'pages']) checkOutputFolder(join(course, out), course);
});

test('a new site replaces the last one’s files, and no other', () => {
  const out = folderWith({ '.git/HEAD': 'main' });
  publish(folderWith({ 'index.html': 'un', 'a/index.html': '', 'b/index.html': '' }), out, '/');
  writeFiles(out, { CNAME: 'example.org', 'b/notes.txt': 'à garder' });
  publish(folderWith({ 'index.html': 'deux' }), out, '/');
  expect(filesIn(out).sort()).toEqual(['.ariane.json', '.git/HEAD', 'CNAME', 'b/notes.txt', 'index.html']);
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toBe('deux');

  expect(() => publish(folderWith({ 'index.html': 'trois', CNAME: '' }), out, '/')).toThrow('CNAME');
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toBe('deux');
});

test('a manifest deletes nothing outside its folder', () => {
  const manifest = JSON.stringify({ version: 1, base: '/', files: ['../notes.txt'] });
  const folder = folderWith({ 'notes.txt': '', 'dist/.ariane.json': manifest });
  publish(folderWith({ 'index.html': '' }), join(folder, 'dist'), '/');
  expect(filesIn(folder)).toContain('notes.txt');
});

test.each(['{"version": 1, "fil', '{"version": 2}', 'null'])('the damaged manifest %s is named', (text) => {
  const out = folderWith({ '.ariane.json': text, 'index.html': '' });
  expect(() => checkOutputFolder(out, '/cours')).toThrow(/\.ariane\.json.* est illisible/);
});

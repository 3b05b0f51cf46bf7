import { expect, test, vi } from 'vitest';
import { loadAlgorithms } from '../../src/figures/library.ts';
import { storageName } from '../../src/figures/python/saved-code.ts';

const stored = vi.hoisted(() => new Map());
vi.mock('../../src/figures/storage.ts', () => ({
  pageSlug: () => 'p',
  readStored: (name) => stored.get(name),
}));

test('A* has one name with or without a goal, unless code is stored under the other', async () => {
  await loadAlgorithms(['a-etoile', 'largeur']);
  const name = (algo, goal) => storageName({ key: 'k' }, { lanes: [{ algo }], input: { goal } });
  expect([name('largeur', -1), name('largeur', 1)]).toEqual(['code:p#k:largeur', 'code:p#k:largeur:goal']);
  expect(name('a-etoile', -1)).toBe('code:p#k:a-etoile:goal');
  stored.set('code:p#k:a-etoile', { code: 'x', call: '' });
  expect([name('a-etoile', -1), name('a-etoile', 1)]).toEqual([
    'code:p#k:a-etoile',
    'code:p#k:a-etoile:goal',
  ]);
});

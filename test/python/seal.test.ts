import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, it } from 'vitest';

it('leaves a worker no way to the network, to storage, or from text to code', async () => {
  const source = `
    import { parentPort } from 'node:worker_threads';
    import { seal } from '${new URL('../../src/python/seal.ts', import.meta.url)}';
    // As in a browser, where most of them belong to the prototype of the global object.
    Object.assign(Object.getPrototypeOf(globalThis), { indexedDB: {}, caches: {}, importScripts() {} });
    const names = ['fetch', 'WebSocket', 'BroadcastChannel', 'navigator', 'indexedDB', 'caches', 'importScripts', 'eval'];
    const makers = () => [Function, (() => {}).constructor, (async () => {}).constructor, function* () {}.constructor];
    const count = () => names.filter((name) => name in globalThis).length + makers().filter((make) => make('')).length;
    const before = count();
    seal();
    parentPort.postMessage([before, count()]);`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`));
  const [counts] = await once(worker, 'message');
  await worker.terminate();
  expect(counts).toEqual([12, 0]);
});

/// <reference lib="webworker" />
import { PrecacheController } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkOnly } from 'workbox-strategies';
import { isImmutable, type Publication } from './publication.ts';
import { retire } from './retired.ts';

declare const self: ServiceWorkerGlobalScope;
declare const PUBLICATION: Publication;

const PATIENCE_SECONDS = 3;

// Every cache's name holds the scope, which keeps two courses on one host apart.
const { scope } = self.registration;
const { precached, onDemand } = PUBLICATION;
const precache = new PrecacheController({ cacheName: `ariane-course ${scope}` });
precache.addToCacheList(precached);
const firstUse = new CacheFirst({ cacheName: `ariane-used ${scope}` });

/** The part of a URL under the base. One that is outside stays whole, and so names no file. */
function addressOf(url: string): string {
  return (url.startsWith(scope) ? url.slice(scope.length) : url).replace(/[?#].*/, '');
}

/** Hosts serve a page at `parcours/`, `parcours` and `parcours/index.html`. */
function precachedAs(url: string): string | undefined {
  const file = scope + addressOf(url).replace(/(^|\/)index\.html$/, '$1');
  return [file, `${file}/`].find((candidate) => precache.getCacheKeyForURL(candidate));
}

const savedCopy = (request: Request): Promise<Response | undefined> =>
  precache.matchPrecache(precachedAs(request.url)!);

const latest = new NetworkOnly({
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [
    {
      // GitHub Pages lets the browser reuse a page for ten minutes without asking.
      requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-cache' }),
      fetchDidSucceed: async ({ request, response }) =>
        (response.status >= 500 && (await savedCopy(request))) || response,
      handlerDidError: async ({ request }) => (await savedCopy(request)) ?? fetch(request),
    },
  ],
});

registerRoute(
  ({ url }) => isImmutable(addressOf(url.href)),
  async (call) =>
    (await caches.match(scope + addressOf(call.url.href), { ignoreVary: true })) ??
    (onDemand.includes(addressOf(call.url.href)) ? firstUse.handle(call) : fetch(call.request)),
);
registerRoute(({ url }) => precachedAs(url.href) !== undefined, latest);

self.addEventListener('install', (event) => {
  void self.skipWaiting();
  void precache.install(event);
});

self.addEventListener('activate', (event) => {
  const current = new Set([...precached.map(({ url }) => url), ...onDemand]);
  const isRetired = (url: string): boolean => isImmutable(addressOf(url)) && !current.has(addressOf(url));
  event.waitUntil(
    retire(scope, [precache.strategy.cacheName, firstUse.cacheName], isRetired)
      .then(() => precache.activate(event))
      .then(() => self.clients.claim()),
  );
});

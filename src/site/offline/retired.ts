const LIFETIME_MS = 30 * 24 * 3600 * 1000;

/**
 * Moves the files that a new publication no longer has into a dated cache.
 * A tab that is still open on the old publication may yet ask for them.
 */
export async function retire(
  scope: string,
  cacheNames: string[],
  isRetired: (url: string) => boolean,
): Promise<void> {
  const prefix = `ariane-retired ${scope} `;
  const now = Date.now();
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && now - Number(name.slice(prefix.length)) > LIFETIME_MS)
      await caches.delete(name);
  }
  for (const name of cacheNames) {
    const cache = await caches.open(name);
    for (const request of (await cache.keys()).filter(({ url }) => isRetired(url))) {
      await (await caches.open(prefix + now)).put(request, (await cache.match(request))!);
      await cache.delete(request);
    }
  }
}

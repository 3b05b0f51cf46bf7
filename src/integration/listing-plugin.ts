import type { ViteUserConfig } from 'astro';
import { readFile } from 'node:fs/promises';
import { readListing } from '../notation/listing.ts';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

/** `listing.py?listing` is the file highlighted, so that pages carry no highlighter. */
export function listingPlugin(): Plugin {
  return {
    name: 'ariane:listing',
    enforce: 'pre',
    async load(id) {
      const file = /^(.*\.(?:py|txt))\?(?:.*&)?listing\b/.exec(id)?.[1];
      if (!file) return undefined;
      this.addWatchFile(file);
      const listing = readListing(await readFile(file, 'utf8'), file.endsWith('.py') ? 'python' : 'pseudo');
      return { code: `export default ${JSON.stringify(listing)};`, moduleType: 'js' };
    },
  };
}

import type { Plugin } from 'vite';

/**
 * Astro takes a path for a URL when it shares no top folder with the root, as /home/… and /tmp/… do not, and then
 * cannot find a component's style or script. The prefix /@fs tells it that this is a file.
 */
export function distantComponents(): Plugin {
  let astroLoad: Plugin['load'];
  return {
    name: 'ariane:distant-components',
    configResolved({ plugins }) {
      astroLoad = plugins.find(({ name, load }) => name === 'astro:build' && load)?.load;
    },
    load: {
      order: 'pre',
      filter: { id: /^\/.*\.astro\?(?:.*&)?astro&/ },
      handler(id, options) {
        return typeof astroLoad === 'object' ? astroLoad.handler.call(this, `/@fs${id}`, options) : undefined;
      },
    },
  };
}

import type { MiddlewareHandler } from 'astro';
import { escapeHtml } from '../escape-html.ts';
import { describeFailure } from '../failure.ts';

/** Replaces Astro's English overlay and stack trace. Vite's client reloads the page once the fault is mended. */
export const onRequest: MiddlewareHandler = async (_, next) => {
  try {
    const response = await next();
    // Pages stream, so a component fails only when the body is read.
    return new Response(response.body && (await response.arrayBuffer()), response);
  } catch (error) {
    const text = escapeHtml(describeFailure(error));
    const page = `<!doctype html><html lang="fr"><meta charset="utf-8"><meta name="color-scheme" content="light dark">
      <title>Erreur</title><link rel="icon" href="data:,"><script type="module" src="/@vite/client"></script>
      <main style="max-width: 50rem; margin: 3rem auto; font-family: system-ui">
      <h1>Cette page ne peut pas s’afficher</h1><pre role="alert" style="white-space: pre-wrap">${text}</pre></main>`;
    return new Response(page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
  }
};

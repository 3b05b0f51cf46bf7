/** Astro gives a site's base with or without one, as its author wrote it. */
export function withFinalSlash(path: string): string {
  return path.replace(/\/?$/, '/');
}

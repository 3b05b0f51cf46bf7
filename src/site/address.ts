import { withFinalSlash } from '../core/final-slash.ts';

/** The site's root, with both its slashes. */
export const BASE = withFinalSlash(import.meta.env.BASE_URL);

export function addressOf({ slug }: { slug: string }): string {
  return slug ? `${BASE}${encodeURI(slug)}/` : BASE;
}

/** The site's root, with both its slashes. */
export const BASE = import.meta.env.BASE_URL.replace(/\/?$/, '/');

export function addressOf({ slug }: { slug: string }): string {
  return slug ? `${BASE}${encodeURI(slug)}/` : BASE;
}

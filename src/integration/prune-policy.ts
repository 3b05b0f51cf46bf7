import { hash } from 'node:crypto';

const POLICY = /<meta http-equiv="content-security-policy"[^>]*>/;
const SCRIPT = /<script\b[^>]*>(.*?)<\/script>/gs;

/** Astro allows on every page each inline script that any page might hold, and hashes do not compress. */
export function withOwnHashes(html: string): string {
  const held = new Set(Array.from(html.matchAll(SCRIPT), ([, code]) => hash('sha256', code, 'base64')));
  return html.replace(POLICY, (policy) =>
    policy.replace(/ 'sha256-([^']+)'/g, (source, digest: string) => (held.has(digest) ? source : '')),
  );
}

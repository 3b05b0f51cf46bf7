import { tagTyped } from './tag-catalogue.ts';

const CODE = /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})[^`\n]*\n[^]*?(?:^[ \t>]*\1|$(?![^]))|`[^`\n]*`/gm;

/** Whether a file outside a course needs Ariane: it holds one of these tags, or says what to do with corrections. */
export function usesTags(source: string, tags: string[]): boolean {
  const text = source.normalize().replace(CODE, '');
  const imported = text.match(/^import [^'"]{1,500}/gm)?.flatMap((names) => names.split(/[^\p{L}\d]+/u));
  const typed = new Set(text.match(/(?<=<)\p{L}+(?=[\s/>])/gu));
  const isTag = (name: string): boolean => tagTyped(name, tags) !== undefined && !imported?.includes(name);
  return /^corrections *:/im.test(text) || [...typed].some(isTag);
}

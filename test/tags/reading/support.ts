import { algorithmOfPath } from '../../../src/figures/library.ts';
import { readFigure } from '../../../src/tags/reading/figure.ts';
import { read } from '../../integration/markdown/reading.ts';

// Without those that the fixture course adds.
const BUILT_IN = Object.keys(import.meta.glob('../../../src/algorithms/*/index.ts')).map(algorithmOfPath);

function callOf({ name, line, attributes, fences, referent }, file) {
  const each = (pick) => Object.fromEntries(attributes.map((attribute) => [attribute.name, pick(attribute)]));
  return {
    tag: name,
    origin: { file, line },
    attributes: each(({ value }) => (typeof value === 'object' ? JSON.parse(value.code) : value)),
    lines: each((attribute) => attribute.line),
    blocks: fences,
    referent: referent && callOf(referent, file),
  };
}

/** The last tag of a lesson. Its expressions must be JSON. */
export async function lastCallOf(mdx, file = '/cours/content/leçon.mdx') {
  const { tags, report } = await read(mdx);
  if (report) throw new Error(report);
  return callOf(tags.at(-1), file);
}

export async function figureOf(mdx, file?) {
  return readFigure(await lastCallOf(mdx, file), BUILT_IN);
}

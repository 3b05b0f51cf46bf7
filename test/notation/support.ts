import { edgesOf } from '../../src/core/drawn-graph.ts';
import { isInputError } from '../../src/core/input-error.ts';

/** `A~B:4 B~C:1 D`, with `>` for arcs: each edge once, then the vertices that have none. */
export function sketch(graph) {
  const { labels, directed, weighted } = graph;
  const edges = edgesOf(graph);
  const lone = labels.filter((_, v) => !edges.some(({ from, to }) => from === v || to === v));
  const written = edges.map(
    ({ from, to, weight }) =>
      `${labels[from]}${directed ? '>' : '~'}${labels[to]}${weighted ? `:${weight}` : ''}`,
  );
  return [...written, ...lone].join(' ');
}

/** The line and the words of a refusal. Anything else that is thrown is a bug, and goes on up. */
export async function refusal(read) {
  try {
    await read();
  } catch (error) {
    if (!isInputError(error)) throw error;
    return `line ${error.complaint.line ?? '-'}: ${error.message}`;
  }
  throw new Error(`Accepted: ${read}`);
}

/** One paragraph per bad input, for a snapshot that a person can read. */
export async function wording(texts, read) {
  const paragraphs = [];
  for (const text of texts) {
    const message = await refusal(() => read(text)).catch((error) => {
      throw new Error(`${text}: ${error.message}`, { cause: error });
    });
    paragraphs.push(`${text}\n=> ${message}\n`);
  }
  return paragraphs.join('\n');
}

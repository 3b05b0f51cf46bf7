import katex from 'katex';
import type { Root, RootContent } from 'mdast';
import { quote } from '../../../core/french.ts';
import type { Complaint } from '../../../core/input-error.ts';
import { leanFormula } from '../lean-formula.ts';
import type { Lesson } from '../lesson.ts';
import { countLines } from '../syntax/cursor.ts';
import { tagsFolder } from '../tag-catalogue.ts';
import { element, rewrite, type Formula } from '../tree.ts';

const causes: [RegExp, string][] = [
  [/^Undefined control sequence: (\S+).*/, 'La commande $1 n’existe pas\u00a0: vérifiez son orthographe.'],
  [
    /^No such environment: (\S+).*/,
    'L’environnement $1 n’existe pas\u00a0: essayez aligned, cases ou pmatrix.',
  ],
  [
    /.*(\\right|\\end|Mismatch).*/,
    'Chaque \\left demande un \\right, et chaque \\begin le \\end du même nom.',
  ],
  [/^Double (super|sub)script.*/, 'Groupez les exposants ou les indices entre accolades\u00a0: x^{a^b}.'],
  [/^Expected group after '(.+?)'.*/, 'Il manque un argument après $1.'],
  [/.*got '([&#])'.*/, 'Écrivez \\$1 pour afficher le signe $1.'],
  [/.*(end of input|'\}'|Extra \}).*/, 'Il manque un argument, ou une accolade { n’a pas son }.'],
];

function explain(tex: string, message: string): Complaint {
  const cause = causes.find(([pattern]) => pattern.test(message));
  return {
    found: `La formule ${quote(tex.trim().replace(/\s+/g, ' ').slice(0, 120))} est mal écrite.`,
    fix: cause
      ? message.replace(...cause)
      : 'Vérifiez ses commandes et ses accolades\u00a0; un dollar ordinaire s’écrit \\$.',
  };
}

/** TeX would drop the end of `50% de n` or `a % b` as a comment. On its own line, one is still a comment. */
function keepPercents(tex: string): string {
  return tex.replace(/^[ \t]*%.*\n|\\.|%/gm, (sign) => (sign === '%' ? '\\%' : sign));
}

/** A LaTeX preamble often defines `\R` or `\N`, which KaTeX already has. */
function allowRedefinitions(tex: string): string {
  return tex.replace(/\\(?:re)?newcommand(?= *\{? *(\\[a-zA-Z]+))/g, '\\def$1{}\\renewcommand');
}

/** Marks a formula with a piece that cannot wrap and may be wider than a phone: its paragraph must let it overflow. */
function markedIfWide(html: string): string {
  const pieces = html.split('class="katex-base"').slice(1);
  const isWide = pieces.some(
    (piece) => piece.includes('mtable') || piece.replace(/<[^>]*>/g, '').length > 20,
  );
  return isWide ? html.replace('class="katex"', '$& data-wide') : html;
}

function render(
  { tex, display, line }: Formula,
  lesson: Lesson,
  macros: Record<string, string>,
): RootContent {
  const tag = /<([A-Z]\w+) +\w+="/.exec(tex)?.[1];
  if (tag) {
    const fix = 'Fermez la formule avant la balise.';
    lesson.complain(line, { found: `<${tag}> ne peut pas se trouver dans une formule.`, fix });
    return { type: 'inlineCode', value: tex };
  }
  try {
    const html = katex.renderToString(allowRedefinitions(keepPercents(tex)), {
      displayMode: display,
      strict: false,
      macros,
      globalGroup: /\\(re)?newcommand/.test(tex),
    });
    const plain = /<math[^]*<\/math>/.exec(html)![0].replace(/<annotation [^]*|<[^>]*>|[\u2061-\u2064]/g, '');
    const value = plain.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
    const maths = lesson.imported(`${tagsFolder}parts/Maths.astro`);
    const lean = leanFormula(html);
    return element(maths, { html: display ? lean : markedIfWide(lean), display: display || undefined }, [
      { type: 'text', value },
    ]);
  } catch (error) {
    if (!(error instanceof katex.ParseError)) throw error;
    lesson.complain(
      line + countLines(tex.slice(0, error.position ?? 0).trimEnd()),
      explain(tex, error.rawMessage),
    );
    return { type: 'inlineCode', value: tex };
  }
}

export function renderFormulas(root: Root, lesson: Lesson): void {
  // Shared, so that a \newcommand serves the rest of the lesson.
  const macros = {};
  rewrite(root, (node) => (node.type === 'formula' ? render(node, lesson, macros) : node));
}

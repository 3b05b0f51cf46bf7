import { fold, quote } from '../../../core/french.ts';
import { statementGenres } from '../../../tags/genres.ts';
import type { Cursor } from './cursor.ts';
import type { Token } from './token.ts';

const equivalents: [RegExp, string][] = [
  [/corr|solution|success|reponse/, 'Correction'],
  [/preuve|proof|demonstration/, 'Preuve'],
  [/defini/, 'Definition'],
  [/theor|propos|propri|lemm|corol|invariant/, 'Theoreme'],
  [/qcm|quiz/, 'Qcm'],
  [/exerci|question|exo/, 'Exercice'],
  [/\bide|terminal|python|basthon/, 'Python'],
];

/** The tag for what another tool, or a teacher's first guess, calls by this name. */
function tagFor(typed: string): string | undefined {
  return equivalents.find(([pattern]) => pattern.test(fold(typed)))?.[1];
}

export function openingFor(typed: string): string | undefined {
  const tag = tagFor(typed);
  const genre = statementGenres.find((name) => fold(typed).includes(fold(name)));
  if (!tag) return undefined;
  return tag === 'Theoreme' && genre ? `<${tag} genre="${genre}">` : `<${tag} titre="…">`;
}

function useBlock(typed: string): string {
  const opening = openingFor(typed) ?? '<Remarque titre="…">';
  return `Écrivez ${opening} avant le texte et </${tagFor(typed) ?? 'Remarque'}> après.`;
}

function useEnvironment(typed: string): string {
  if (tagFor(typed)) return useBlock(typed);
  if (/itemize|enumerate|description/.test(typed))
    return 'Commencez chaque élément de la liste par - ou par 1.';
  if (/tikz/.test(typed))
    return 'Dessinez le graphe avec <Graphe graphe="A-B, B-C" />, ou insérez une image.';
  return 'S’il s’agit de mathématiques, placez-les entre $$ et $$\u00a0; sinon, écrivez ce passage en Markdown.';
}

function useMacro(typed: string): string {
  if (/highlight/.test(typed)) return 'Écrivez le code entre deux lignes ```.';
  if (/raw/.test(typed)) return 'Supprimez-le\u00a0: les accolades s’affichent telles quelles.';
  const tag = tagFor(typed);
  if (tag) return `Utilisez la balise <${tag}>.`;
  return (
    'Utilisez une balise (<Remarque>, <Parcours>, <Python>…) ou une expression comme {frontmatter.title}\u00a0; ' +
    'pour montrer ce texte, mettez-le entre accents graves.'
  );
}

/** LaTeX's commands for text, each with what to write instead. */
const COMMANDS: Record<string, string> = {
  textbf: '**gras**',
  textit: '*italique*',
  emph: '*italique*',
  texttt: '`code`',
  section: '## Titre',
  subsection: '### Titre',
  footnote: '[^note], puis [^note]: son texte',
  href: '[texte](adresse)',
  includegraphics: '![description](./image.png)',
  newcommand: 'la définition entre deux $, où elle n’affiche rien',
};

interface Syntax {
  pattern: RegExp;
  generator: string;
  advice: (typed: string) => string;
}

const lineSyntaxes: Syntax[] = [
  { pattern: /(?:!!!|\?\?\?\+?) *\p{L}[\p{L}-]*(?: .*)?(?=\n|$)/uy, generator: 'MkDocs', advice: useBlock },
  { pattern: /:::+ *[{\p{L}].*/uy, generator: 'Docusaurus ou Quarto', advice: useBlock },
  { pattern: /\[![A-Za-z]+\]/y, generator: 'GitHub ou Obsidian', advice: useBlock },
  {
    pattern: /=== +".*/y,
    generator: 'MkDocs',
    advice: () => 'Remplacez chaque onglet par un intertitre (###) ou par une <Remarque titre="…">.',
  },
  { pattern: /--8<--.*/y, generator: 'MkDocs', advice: () => 'Recopiez le fichier dans un bloc de code.' },
];

const inlineSyntaxes: Syntax[] = [
  { pattern: /\\begin\{\w+\*?\}/y, generator: 'LaTeX', advice: useEnvironment },
  {
    // Markdown would take all that lies between two of these openings for code.
    pattern: /``[^`\s][^`]{0,200}?''(?=(?:[^`\n]|\n(?!\n)){0,400}[\s('’]``[^`\s][^`]{0,200}?'')/y,
    generator: 'LaTeX',
    advice: () => 'Écrivez les guillemets "ainsi"\u00a0: ils deviennent des guillemets français.',
  },
  {
    pattern: new RegExp(String.raw`\\(?:${Object.keys(COMMANDS).join('|')})(?=\*?[{[]|(?<=command)\\)`, 'y'),
    generator: 'LaTeX hors formule',
    advice: (typed) => `Écrivez ${COMMANDS[typed.slice(1)]}.`,
  },
  { pattern: /\{%[^{}\n]*%\}/y, generator: 'Jekyll ou Jinja', advice: useMacro },
  { pattern: /\{\{[<%][^{}\n]*\}\}/y, generator: 'Hugo', advice: useMacro },
  {
    pattern: /\{\{ *[a-zA-Z_]\w+(?:\.[^{},]*|\([^{}]*\) *)\}\}|\{\{ +\w\w+ [^{},\n]*\}\}/y,
    generator: 'Jekyll ou MkDocs',
    advice: useMacro,
  },
  {
    pattern: /\{:[ .#][^{}\n]*\}|(?<=\))\{ *(?:\.[a-z]|width=|align=|target=)[^{}\n]*\}/y,
    generator: 'Jekyll ou MkDocs',
    advice: () => 'Supprimez-le, ou écrivez du HTML\u00a0: <img src="./image.png" alt="…" width="300">.',
  },
];

/** Another generator's syntax, which would otherwise be published as gibberish. */
export function readForeign(cursor: Cursor): Token | undefined {
  for (const { pattern, generator, advice } of cursor.startsLine
    ? [...lineSyntaxes, ...inlineSyntaxes]
    : inlineSyntaxes) {
    const typed = cursor.match(pattern)?.[0];
    if (!typed) continue;
    const found = `${quote(typed.split('\n', 1)[0])} est une syntaxe de ${generator}, qu’Ariane ne lit pas.`;
    return { end: cursor.at + typed.length, refusal: { found, fix: advice(typed), line: cursor.line } };
  }
  return undefined;
}

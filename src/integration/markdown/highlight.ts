import {
  bundledLanguages,
  getSingletonHighlighter,
  type BundledLanguage,
  type ThemeRegistration,
} from 'shiki';
import { escapeHtml } from '../escape-html.ts';

const scopes = {
  keyword: [
    'keyword',
    'storage',
    'keyword.operator.logical.python',
    'entity.name.tag',
    'support.class.component',
    'markup.heading',
  ],
  string: ['string', 'markup.inline.raw'],
  number: ['constant.numeric', 'constant.language', 'entity.other.attribute-name'],
  comment: ['comment'],
  plain: ['keyword.operator'],
};

// The "colours" are the style sheet's tokens, so one rendering serves the light and the dark theme.
const theme: ThemeRegistration = {
  name: 'ariane',
  fg: 'plain',
  bg: 'none',
  settings: Object.entries(scopes).map(([foreground, scope]) => ({ scope, settings: { foreground } })),
};

/** The HTML of each line. A language without a grammar, such as pseudo-code, stays plain. */
export async function highlight(code: string, language: string = ''): Promise<string[]> {
  const lang = language.toLowerCase().replace(/^(python3|pycon)$/, 'python') as BundledLanguage;
  if (!Object.hasOwn(bundledLanguages, lang)) return code.split('\n').map(escapeHtml);
  const highlighter = await getSingletonHighlighter({ themes: [theme], langs: [lang] });
  return highlighter
    .codeToTokensBase(code, { lang, theme, tokenizeTimeLimit: 0, tokenizeMaxLineLength: 2000 })
    .map((tokens) =>
      tokens
        .map(({ content, color = 'plain' }) =>
          !color || color === 'plain'
            ? escapeHtml(content)
            : `<span class="code-${color}">${escapeHtml(content)}</span>`,
        )
        .join(''),
    );
}

import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A folder of src/ imports only from those before it. */
const LAYERS = 'core algorithms notation practice python figures tags site integration cli'.split(' ');
const PURE_LAYERS = LAYERS.slice(0, 4);

function layerRules(layer, rank) {
  const later = LAYERS.slice(rank + 1);
  const pure = PURE_LAYERS.includes(layer);
  const patterns = [
    later.length > 0 && {
      regex: `^(\\.\\./)+(${later.join('|')})/`,
      message: `${layer}/ may import only from the folders before it: ${LAYERS.join(', ')}.`,
    },
    pure && { regex: '^(svelte|astro)($|[/:])', message: `${layer}/ uses neither Svelte nor Astro.` },
  ].filter(Boolean);
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': pure ? ['error', 'window', 'document', 'navigator', 'localStorage'] : 'off',
    },
  };
}

export default defineConfig(
  globalIgnores(['**/dist/', '**/.astro/', '.cache/', 'test-results/']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts', '**/*.astro'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checkers know the names that exist, types included.
    rules: { 'no-undef': 'off' },
  },
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      // French text needs its non-breaking spaces.
      'no-irregular-whitespace': ['error', { skipTemplates: true, skipRegExps: true, skipJSXText: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,svelte,astro}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  LAYERS.map(layerRules),
);

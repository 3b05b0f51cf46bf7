// Regenerates src/site/fonts/ from the Fontsource packages: `node scripts/subset-fonts.js`.
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
const LATIN = `${range(0x20, 0x7e)}${range(0xa0, 0xff)}ŒœŸ‘’“”–—…•€−′\u2009\u202f`;
const SIGNS = '←→↔⇒⇔∞√≤≥≠≈✓✗';
const WEIGHTS = { min: 400, max: 700 };
const COPYRIGHT_AND_LICENCE = [0, 13, 14];

const FACES = [
  ['serif', 'source-serif-4', 'latin-wght-normal', LATIN, WEIGHTS, ['kern', 'liga']],
  ['serif-italic', 'source-serif-4', 'latin-wght-italic', LATIN, 400, ['kern', 'liga']],
  ['sans', 'inter', 'latin-wght-normal', LATIN, WEIGHTS, ['kern', 'tnum']],
  ['signs', 'inter', 'extra-wght-normal', SIGNS, 400, []],
  // No features, hence no ligatures: a learner must see `<=` as it is typed.
  ['mono', 'jetbrains-mono', 'latin-wght-normal', LATIN, WEIGHTS, []],
];

for (const [name, family, file, text, wght, keepFeatures] of FACES) {
  const source = `node_modules/@fontsource-variable/${family}`;
  const font = await subsetFont(readFileSync(`${source}/files/${family}-${file}.woff2`), text, {
    targetFormat: 'woff2',
    variationAxes: { wght },
    keepFeatures,
    noHinting: true,
    preserveNameIds: COPYRIGHT_AND_LICENCE,
  });
  writeFileSync(`src/site/fonts/${name}.woff2`, font);
  writeFileSync(`src/site/fonts/${family}.license.txt`, readFileSync(`${source}/LICENSE`));
}

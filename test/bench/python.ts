// Times runs and checks in Chromium, from the click to the painted result, once Python has loaded.
import { readdirSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { median } from './search/measure.ts';
import { benchSite } from './site.ts';

/** Of the size of the lessons' own. */
const INPUTS = {
  graph: 'aleatoire sommets="8" arrivee="7"',
  letters: 'graphe="A-B, A-C, B-D, B-E, C-E, C-F, D-G, E-G, F-H, G-H" arrivee="H"',
  directed: 'aleatoire oriente sommets="8" arrivee="7"',
  weighted: 'graphe="A-B: 5, A-C: 1, B-C: 2, B-D: 1, C-D: 6, D-E: 2, E-F: 3, C-F: 9, F-G: 1" arrivee="G"',
  grid: 'carte="......./...#.../D..#..A/...#.../......."',
  terrain: 'carte="......./..555../D.595.A/..555../......."',
  maze: 'labyrinthe lignes="5" colonnes="7" boucles="4"',
};

const programs = ['right', 'wrong'].flatMap((folder) =>
  readdirSync(`test/python/programs/${folder}`).map((name) => {
    const code = readFileSync(`test/python/programs/${folder}/${name}`, 'utf8');
    const [task, input, call] = code.split('\n')[0].slice(2).split(' | ');
    const tag = `<Python ${INPUTS[input]} appel="${call}" attendu="${task}">\n\`\`\`python\n${code}\`\`\`\n</Python>`;
    return { name: `${folder}/${name}`, isRight: folder === 'right', tag };
  }),
);

const lesson = ['# Python', ...programs.map(({ tag }) => tag)].join('\n\n');
const site = await benchSite({ files: { 'content/python.mdx': lesson } });
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ serviceWorkers: 'block' });
await page.goto(`${site.url}python/`);

function timeClick(figure, name) {
  return figure.getByRole('button', { name }).evaluate(async (button) => {
    const start = performance.now();
    button.click();
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (button.ariaDisabled === 'true');
    return Math.round(performance.now() - start);
  });
}

const rows = {};
for (const [index, { name, isRight }] of programs.entries()) {
  const figure = page.getByRole('figure').nth(index);
  await figure.getByRole('button', { name: 'Modifier le code' }).click();
  if (index === 0)
    console.log(
      `Loading Python from this machine, and a first run: ${await timeClick(figure, 'Exécuter')} ms`,
    );
  const run = await timeClick(figure, 'Exécuter');
  const isEndless = /sans fin/.test(await figure.innerText());
  const check = await timeClick(figure, 'Vérifier');
  if ((await figure.innerText()).includes('Réussi') !== isRight) throw new Error(`${name} is misjudged.`);
  rows[name] = { [isEndless ? 'stopped after, ms' : 'run, ms']: run, 'check, ms': check };
}
console.table(rows);

function summary(column) {
  const times = Object.values(rows).flatMap((row) => row[column] ?? []);
  return `median ${median(times)} ms, worst ${Math.max(...times)} ms`;
}
console.log(`Run (target 200 ms): ${summary('run, ms')}. Check (target 2000 ms): ${summary('check, ms')}.`);

await browser.close();
site.close();

// Times `ariane build` and `ariane dev` on courses of 30 and 300 lessons, each with three figures of its own.
import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { ARIANE, run, scratchFolder, startServer, writeFiles } from '../support/course.ts';

const SIZES = [30, 300];
const SAVES = 5;
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

function lesson(n: number, word = 'sommet') {
  const prose = `Le ${word} $s_{${n}}$ entre dans la file : on a $d(v) \\le d(u) + ${n}$, et "rien" ne change.\n\n`;
  return [
    `# Leçon ${n}`,
    `## Un graphe\n\n${prose.repeat(8)}<Parcours aleatoire sommets="9" graine="${n}" algo="largeur" />`,
    `## Un labyrinthe\n\n${prose.repeat(8)}<Labyrinthe lignes="10" colonnes="14" graine="${n}" resolution="profondeur" />`,
    `## Une grille\n\n${prose.repeat(8)}<Grille aleatoire lignes="10" colonnes="16" graine="${n}" />`,
    `\`\`\`python\ndef f(G):\n    return len(G) + ${n}\n\`\`\``,
  ].join('\n\n');
}

async function seconds(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function measureBuild(course: string) {
  const start = performance.now();
  const { status, output } = await run(['--import', REPORT_USAGE, ARIANE, 'build'], course);
  if (status !== 0) throw new Error(output);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output.trim().split('\n').at(-1)!);
  return {
    'build (s)': (performance.now() - start) / 1000,
    'build, processor (s)': (userCPUTime + systemCPUTime) / 1e6,
    'build, peak memory (MB)': maxRSS / 1000,
  };
}

async function measureDev(course: string) {
  const start = performance.now();
  const { url, stop } = await startServer([ARIANE, 'dev'], course);
  const served = async (word: string) => {
    while (!(await (await fetch(`${url}lecon-1/`)).text()).includes(`Le ${word} `)) await setTimeout(5);
  };
  try {
    const listening = (performance.now() - start) / 1000;
    const firstPage = listening + (await seconds(() => served('sommet')));
    const reloads = [];
    for (let save = 0; save < SAVES; save++) {
      await setTimeout(500);
      writeFiles(course, { 'content/1-lecon-1.mdx': lesson(1, `mot${save}`) });
      reloads.push(await seconds(() => served(`mot${save}`)));
    }
    return {
      'dev, to the address (s)': listening,
      'dev, to the first lesson (s)': firstPage,
      'dev, save to new page, median (s)': reloads.sort((a, b) => a - b)[SAVES >> 1],
    };
  } finally {
    await stop();
  }
}

const results: Record<string, number>[] = [];
for (const size of SIZES) {
  const lessons = Array.from({ length: size }, (_, i) => [
    `content/${i + 1}-lecon-${i + 1}.mdx`,
    lesson(i + 1),
  ]);
  const course = scratchFolder(Object.fromEntries(lessons));
  try {
    results.push({ ...(await measureBuild(course)), ...(await measureDev(course)) });
  } finally {
    rmSync(course, { recursive: true });
  }
}

const [small, large] = results;
const rounded = (value: number) => Number(value.toPrecision(3));
const rows = Object.keys(small).map((name) => [
  name,
  {
    [`${SIZES[0]} lessons`]: rounded(small[name]),
    [`${SIZES[1]} lessons`]: rounded(large[name]),
    ratio: rounded(large[name] / small[name]),
  },
]);
console.table(Object.fromEntries(rows));

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { bellmanFord } from '../../../src/algorithms/shared/shortest-cost.ts';
import { Grid } from '../../../src/core/grid.ts';
import { notation } from '../../../src/tags/reading/values.ts';
import { refusal, sketch, wording } from '../../notation/support.ts';
import { figureOf } from './support.ts';

const fenced = (tag, text) => `<${tag}>\n\`\`\`\n${text}\n\`\`\`\n</${tag}>`;

it.each([
  [
    '<Comparaison carte="D.A" algos="dijkstra, -, glouton" />',
    { lanes: [{ algo: 'dijkstra' }, { algo: 'a-etoile' }, { algo: 'glouton' }] },
  ],
  ['<Comparaison generations="-, prim" />', { lanes: [{ algo: 'creusement' }, { algo: 'prim' }] }],
  ['<Labyrinthe lignes="4" colonnes="5" bascules="0, 29, 36" />', { input: { toggled: [0, 29, 36] } }],
  ['<Graphe graphe="B-A" />', { lanes: [], input: { labels: ['A', 'B'], start: 1, goal: -1 } }],
  [
    '<Parcours aleatoire />',
    { lanes: [{ algo: 'largeur' }], input: { draw: { order: 8, probability: 0.35 } } },
  ],
  [
    '<Parcours sommets={5} probabilité="0,5" graine=7 />',
    { input: { draw: { order: 5, probability: 0.5, seed: 7 } } },
  ],
  [
    '<Parcours graphe="Agde-Sète" Départ="sete" arrivée="Agde" algo="BFS" />',
    { input: { start: 1, goal: 0 } },
  ],
  ['<Parcours graphe="A-B" algo="A*" heuristique="A: 2,5" />', { input: { estimates: [2.5, 0] } }],
  ['<Parcours graphe="A-B" algo="Tri topologique" oriente />', { lanes: [{ algo: 'tri-topologique' }] }],
  [
    '<Parcours graphe="A-B" étape="fin" panneaux="table, code" />',
    { opening: 'end', panels: ['table', 'code'] },
  ],
  ['<Parcours graphe="A-B" panneaux="aucun" commandes="aucune" />', { panels: [], controls: [] }],
  ['<Grille />', { lanes: [{ algo: 'a-etoile' }], input: { kind: 'grid', start: -1, goal: -1 } }],
  [
    '<Grille carte="D../..." arrivee="2,1" diagonales />',
    { lanes: [{ diagonals: true }], input: { goal: 5 } },
  ],
  ['<Grille aleatoire lignes="2" colonnes="2" densite="1" />', { input: { cells: '.##.' } }],
  ['<Grille carte="01/00" format="1-mur" />', { input: { cells: '.#..' } }],
  ['<Grille heuristique="Euclidienne carré" />', { lanes: [{ heuristic: 'euclidienne-carre' }] }],
  [
    '<Labyrinthe lignes="2" colonnes={3} />',
    { lanes: [{ algo: 'creusement' }], input: { start: 3, goal: 2 } },
  ],
  [
    '<Labyrinthe génération="Prim" résolution="dfs" />',
    { lanes: [{ algo: 'profondeur' }], input: { generator: 'prim' } },
  ],
  [
    '<Comparaison generations="profondeur, wilson" />',
    { lanes: [{ algo: 'creusement' }, { algo: 'wilson' }] },
  ],
  ['<Comparaison carte="D.A" poids="1; 1,5" />', { lanes: [{ weight: 1 }, { weight: 1.5 }] }],
  [
    '<Comparaison carte="D.A" heuristiques="max(dx, dy), nulle" />',
    { lanes: [{ heuristic: { text: 'max(dx, dy)' } }, {}] },
  ],
  [fenced('Grille', 'D.\n.A'), { input: { columns: 2, rows: 2, goal: 3 } }],
])('%s', async (mdx, expected) => {
  expect(await figureOf(mdx)).toMatchObject(expected);
});

it('gives a setting only to the lanes that can use it', async () => {
  const { lanes } = await figureOf('<Comparaison carte="D.A" algos="dijkstra, A*" heuristique="octile" />');
  expect(lanes).toEqual([{ algo: 'dijkstra' }, { algo: 'a-etoile', heuristic: 'octile' }]);
});

it('keeps the shape that positions give', async () => {
  const { input } = await figureOf('<Graphe graphe="A-B-C" positions="A: 0 0, B: 2 0, C: 2 1" />');
  const [a, b, c] = input.positions;
  expect([a.y, b.x]).toEqual([b.y, c.x]);
  expect((b.x - a.x) / (c.y - b.y)).toBeCloseTo(2, 1);
});

it('shares an input through source, and only so', async () => {
  const first = '<Graphe id="g" graphe="A-B" />\n\n';
  const [own, borrowed] = [await figureOf(first), await figureOf(`${first}<Parcours source="g" />`)];
  expect([borrowed.inputKey, borrowed.input]).toEqual([own.inputKey, own.input]);
  const [twin, lower] = [await figureOf('<Grille />'), await figureOf('<Grille />\n\n<Grille />')];
  expect(lower.inputKey).not.toBe(twin.inputKey);
});

it('keys a figure on its content, not on its place or on how its attributes are spelt', async () => {
  const keyOf = async (mdx) => (await figureOf(mdx)).key;
  const key = await keyOf('<Parcours graphe="A-B" depart="B" />');
  expect(await keyOf('Du texte.\n\n<Parcours départ="B" graphe="A-B" />')).toBe(key);
  expect(await keyOf('<Parcours graphe="A-B" depart="A" />')).not.toBe(key);
});

describe('a data file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'ariane-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const withFile = (content) => {
    writeFileSync(join(folder, 'mes villes.txt'), content);
    return figureOf('\n<Graphe fichier="./mes villes.txt" />', join(folder, 'leçon.mdx'));
  };

  it('is read beside the lesson, as Windows saves it', async () => {
    expect(sketch((await withFile('\ufeffNîmes - Sète : 80\r\n')).input)).toBe('Nîmes~Sète:80');
  });

  it('has its own line in a message', async () => {
    expect(await refusal(() => withFile('A-B\n\nB-'))).toMatch(/^line 2: Fichier .*villes.*, ligne 3\./);
  });

  it.each(['latin1', 'utf16le'])('is refused in %s', async (encoding) => {
    expect(await refusal(() => withFile(Buffer.from('Nîmes - Sète', encoding)))).toMatch(/UTF-8/);
  });
});

it('says what is wrong with a tag, and on which line', async () => {
  const tags = [
    '<Parcours />',
    '<Parcours graphe="A-B"\n  algo="largueur" />',
    '<Parcours graphe="A-B" depart="Z" />',
    '<Parcours graphe="Nîmes-Sète" depart="Nimmes" />',
    '<Parcours graphe="A-B" deppart="A" />',
    '<Parcours graphe="A-B" algo />',
    '<Parcours graphe="A-B,\n  B-" />',
    '<Parcours graphe="A-B" algo="kruskal" />',
    '<Parcours graphe="A-B" algo="cycle" depart="B" />',
    '<Parcours graphe="A-B" poids="2" />',
    '<Parcours graphe="A-B" algo="A*" heuristique="manhattan" />',
    '<Parcours graphe="A-B" algo="A*" heuristique="C: 2" />',
    '<Parcours graphe="A-B" etape="milieu" />',
    '<Parcours graphe="A-B" graine="3" />',
    '<Graphe graphe="A-B" oriente="peut-être" />',
    '<Graphe graphe="A-B" format="matrice" />',
    '<Graphe graphe="A-B" positions="A: 0 0" />',
    '<Graphe graphe="A-B-C" positions="A: 0 0, B: 0 0, C: 1 1" />',
    '<Graphe graphe="A-B" panneaux="code" />',
    '<Graphe graphe="A-B" fichier="./g.txt" />',
    '<Graphe fichier="./absent.txt" />',
    '<Graphe fichier="/home/moi/g.txt" />',
    '<Graphe sommets="501" />',
    '<Graphe aleatoire probabilite="35" />',
    fenced('Graphe', 'A-B\nB-C : x'),
    '<Grille carte="D./A" />',
    '<Grille carte=".#" depart="1,0" />',
    '<Grille carte=".#" arrivee="0,1" />',
    '<Grille lignes="2000" colonnes="2000" />',
    '<Grille heuristique="manatan" />',
    '<Grille heuristique="dx +" />',
    '<Grille algo="largeur" heuristique="octile" />',
    '<Labyrinthe lignes="0" />',
    '<Labyrinthe lignes="2" colonnes="2" boucles="2" />',
    '<Labyrinthe lignes="4" colonnes="5" bascules="500" />',
    '<Labyrinthe lignes="4" colonnes="5" bascules="0, 8" />',
    '<Labyrinthe commandes="boucles" />',
    '<Parcours graphe="A-B" commandes="heuristique" />',
    '<Graphe graphe="A-B" heuristique="manhattan" />',
    '<Comparaison carte="D.A" algos="bfs, dfs" panneaux="code" />',
    '<Comparaison carte="D.A" algos="bfs, dfs" commandes="algo" />',
    '<Labyrinthe generation="largeur" />',
    '<Labyrinthe algo="largeur" />',
    '<Graphe id="g" graphe="A-B" />\n\n<Grille source="g" />',
    '<Graphe id="g" graphe="A-B" />\n\n<Parcours source="g" oriente />',
    '<Comparaison carte="D.A" algos="largeur" />',
    '<Comparaison carte="D.A" algos="bfs, largeur" />',
    '<Comparaison carte="D.A" algos="prim, kruskal" />',
    '<Comparaison algos="prim, largeur" />',
    '<Comparaison carte="D.A" algos="A*, glouton" heuristiques="nulle, octile, manhattan" />',
  ];
  await expect(await wording(tags, figureOf)).toMatchFileSnapshot('__snapshots__/errors.txt');
});

it('draws a grid again when it has no path, unless the author chose the draw', async () => {
  const cost = async (tag) => bellmanFord(new Grid((await figureOf(tag)).input), 0).at(-1);
  expect(await cost('<Grille aleatoire />')).toBeLessThan(Infinity);
  expect(await cost('<Grille aleatoire graine="1" />')).toBe(Infinity);
});

it('reads a Set as a list and a Map as a dictionary', () => {
  expect(notation(new Map([['A', new Set(['B'])]]))).toBe('{"A":["B"]}');
});

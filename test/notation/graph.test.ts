import { describe, expect, it } from 'vitest';
import { parseGraph } from '../../src/notation/graph.ts';
import { sketch, wording } from './support.ts';

const PYTHON = [
  ['[[1,2],[0],[0]]', '0~1 0~2'],
  ['[[(1,4)],[]]', '0>1:4'],
  ["G = {'A': ['B'], 'B': []}", 'A>B'],
  ["{'Nîmes': {'Sète'}, 'Sète': set()}", 'Nîmes>Sète'],
  ["{'A': [('B', 4)]}", 'A>B:4'],
  ["{'A': {'B': 4}}", 'A>B:4'],
  ["{'A': {'B': 4}, 'B': {'A': 4}}", 'A~B:4'],
  ["{'A': {'B': 4}, 'B': {'A': 5}}", 'A>B:4 B>A:5'],
  ["{('Nîmes','Sète'): 80}", 'Nîmes~Sète:80'],
  ["[('A','B',4)]", 'A~B:4'],
  ['[(0,1),(1,2)]', '0~1 1~2'],
  ['{{0,1},{1,2}}', '0~1 1~2'],
  ['[[0,1,0],[1,0,1],[0,1,0]]', '0~1 1~2'],
  ['[[False,True],[False,False]]', '0>1'],
  ['[[None,3],[3,None]]', '0~1:3'],
  ['[[0,inf,2],[inf,0,1.5],[2,1.5,0]]', '0~2:2 1~2:1.5'],
  ['import math\nM = [[math.inf,-2],[math.inf,math.inf]]', '0>1:-2'],
  [`[[float("inf"),2],[2,float('inf')]]`, '0~1:2'],
  [`I = float("inf")\nM = [[I, 2], [2, I]]`, '0~1:2'],
  ['np.array([[0,1,1],[1,0,0],[1,0,0]])', '0~1 0~2'],
  ['0 1 0\n1 0 1\n0 1 0', '0~1 1~2'],
  ['0;2,5\n∞;0', '0>1:2.5'],
  ['"0.0","1.0","0.0"\n"1.0","0.0","0.0"\n"0.0","0.0","0.0"', '0~1 2'],
  ['  A B C\nA 0 1 0\nB 1 0 1\nC 0 1 0', 'A~B B~C'],
  ['km;Saint-Malo;Le Mans\nSaint-Malo;0;1\nLe Mans;1;0', 'Saint-Malo~Le Mans'],
  [',A,B\nA,0,"2,5"\nB,"2,5",0', 'A~B:2.5'],
  [',1,2,3\n1,0,1,0\n2,1,0,0\n3,0,0,0', '1~2 3'],
  ['source,cible\nAlice,Bob\nBob,Chloé', 'Alice~Bob Bob~Chloé'],
  ['A\u2011B, B \u2010 C', 'A~B B~C'],
  ['Lyon - Lyon 3e', 'Lyon~Lyon 3e'],
  ['Borne 10 km - Borne 20 km : 10', 'Borne 10 km~Borne 20 km:10'],
  ['Paris 8h - Lyon 10h', 'Lyon 10h~Paris 8h'],
  ['Ville de départ;Ville d’arrivée;km\nLyon;Saint-Étienne;62,5', 'Lyon~Saint-Étienne:62.5'],
  ['Nos routes;\n\nDe;Vers\nA;B', 'A~B'],
  ['poids,cible,source\n4,B,A\n"2,5",C,B', 'A~B:4 B~C:2.5'],
  ['id;de;vers\n7;0;1', '0~1'],
  [',source,target,weight\n0,A,B,3\n1,B,C,4', 'A~B:3 B~C:4'],
  [
    'Note,Départ,Arrivée,Année,Distance (km)\n,A,B,1990,3\n"lent ; à 8:30, surtout",B,C,2001,4',
    'A~B:3 B~C:4',
  ],
  ['De;Vers;Route\nA;B;N7', 'A~B'],
  ['de,vers,note\nA,B,lent ; étroit\nB,C,', 'A~B B~C'],
  ['De;Vers;Poids\nA;B;1,414\nB;C;2,5', 'A~B:1.414 B~C:2.5'],
  ['De;Vers\nA;B;3', 'A~B:3'],
  [',Départ,B,Arrivée\nDépart,0,1,0\nB,1,0,1\nArrivée,0,1,0', 'Départ~B B~Arrivée'],
  ['De;À\n0;1\n1;2', '0~1 1~2'],
  ["S = ['A','B','C']\nM = [[0,1,0],[1,0,0],[0,0,0]]", 'A~B C'],
  ["S = ['A','B','C']\nA = [('A','B')]", 'A~B C'],
  ["# Un graphe\nG = {\n  'A': ['B',],  # l'un\n  'B': ['A'],\n}\nprint(G)", 'A~B'],
  ['{‘A’: [“B”], «B»: [A]}', 'A~B'],
  ["{'#1': ['a, b']}", '#1>a, b'],
  ["{'__proto__': ['constructor']}", '__proto__>constructor'],
  ['{0: [1, 2]}', '0>1 0>2'],
  ['[[1],[0,1],[]]', '0~1 1~1 2'],
  ["{'A': {'A':0,'B':1,'C':0}, 'B': {'C':1,'A':1,'B':0}, 'C': {'A':0,'B':1,'C':0}}", 'A~B B~C'],
  ["{'A': {'A':0,'B':4}, 'B': {'A':inf,'B':0}}", 'A>B:4'],
  ["{'A': {'A':2,'B':0}, 'B': {'A':0,'B':0}}", 'A~A:2 A~B:0 B~B:0'],
  ['INF = 999\nM = [[0,4,INF],[4,0,INF],[INF,INF,0]]', '0~1:4 2'],
  ['import sys\ninfini = sys.maxsize\nM = [[0,4],[infini,0]]', '0>1:4'],
  ['Départ;Arrivée;km\n01;38;05\n38;1;7', '01~38:5 1~38:7'],
  [';01;02\n01;0;03\n02;03;0', '01~02:3'],
  ['\tA\tB\tC\nA\t-\t4\t-\nB\t4\t-\t2\nC\t-\t2\t-', 'A~B:4 B~C:2'],
  ['0;4;-\n4;0;2\n-;2;0', '0~1:4 1~2:2'],
  ['"","A","B"\n"A","-","4"\n"B","-","-"', 'A>B:4'],
  ['  A B C\nA 0 4 –\nB 4 0 2\nC – 2 0', 'A~B:4 B~C:2'],
];

const EDGES = [
  ['A-B, B-C', 'A~B B~C'],
  ['A-B;B-C\nC-D,', 'A~B B~C C~D'],
  ['A-B-C', 'A~B B~C'],
  ['A -- B', 'A~B'],
  ['A–B', 'A~B'],
  ['A → B', 'A>B'],
  ['A -> B : 4', 'A>B:4'],
  ['A <- B', 'B>A'],
  ['A <-> B, B -> C', 'A>B B>A B>C'],
  ['A->B:−2', 'A>B:-2'],
  ['Saint-Malo - Le Mans : 2,5', 'Le Mans~Saint-Malo:2.5'],
  ['Saint-Malo -> Aix-en-Provence', 'Saint-Malo>Aix-en-Provence'],
  ['Saint-Malo - Rennes, Rennes-Brest', 'Brest~Rennes Rennes~Saint-Malo'],
  ['s-1 -> s-2', 's-1>s-2'],
  ['"a, b" - «c : d»', 'a, b~c : d'],
  ["A - A', A' - A''", "A~A' A'~A''"],
  ['cote - côte', 'cote~côte'],
  ['0-1:2, 3-4:5', '0~1:2 3~4:5'],
  ['A-B:2,5,B-C:3', 'A~B:2.5 B~C:3'],
  ['A - B : 1 200', 'A~B:1200'],
  ['0-1,1-2', '0~1 1~2'],
  ['A', 'A'],
  ['A-B, C', 'A~B C'],
  ['0-1, 5', '0~1 5'],
  ['1-2, 3, 4-5, 6', '1~2 4~5 3 6'],
  ['Maths-Physique, 3D', 'Maths~Physique 3D'],
  ['1 - 2\n2 - 3\n3 - 1', '1~2 1~3 2~3'],
  ['A - B\n465', 'A~B 465'],
  ['A -> B; C', 'A>B C'],
  ['C, A -> B', 'A>B C'],
  ['Départ, B, Arrivée\nDépart-B, B-Arrivée, Départ-Arrivée', 'Arrivée~B Arrivée~Départ B~Départ'],
  ['A, B, C\nA-B', 'A~B C'],
  ['0-1, 1-2\n2-3, 4', '0~1 1~2 2~3 4'],
  ['A, B, C\nA-B, B-C, C-A', 'A~B A~C B~C'],
  ['Départ-A, A-Arrivée\nB-C, C-D', 'A~Arrivée A~Départ B~C C~D'],
  ['A-A', 'A~A'],
  ['A-B, B-A', 'A~B'],
  ['# titre\nA-B # note\n\nB-C', 'A~B B~C'],
];

describe.each([...PYTHON, ...EDGES])('%j', (text, expected) => {
  it(`is ${expected}, however it was saved`, () => {
    const saved = [
      text,
      `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
      text.normalize('NFD'),
      text.replaceAll(' ', '\u00a0'),
      `\n${text.replace(/^/gm, '\t')}  \n\n`,
    ];
    expect(saved.map((each) => sketch(parseGraph(each)))).toEqual(saved.map(() => expected));
  });
});

it.each([
  ['[[0,1],[1,0]]', { format: 'matrice' }, '0~1'],
  ['[[0,1],[1,0]]', { format: 'liste' }, '0~0 0~1 1~1'],
  ['[[0,1],[1,2],[2,0]]', { format: 'aretes' }, '0~1 0~2 1~2'],
  ['Nîmes;Sète;80\nSète;Agde;2,5', { format: 'aretes' }, 'Agde~Sète:2.5 Nîmes~Sète:80'],
  ['A B\nB C', { format: 'aretes' }, 'A~B B~C'],
  ['source,target\nA,B', { format: 'aretes' }, 'A~B'],
  ['# Liens : ami;amie\nA;B\nB;C', { format: 'aretes' }, 'A~B B~C'],
  ['Lyon;Saint-Malo\nLyon;Aix-les-Bains', { format: 'aretes' }, 'Aix-les-Bains~Lyon Lyon~Saint-Malo'],
  ['A-B, B-C\nC-D, E', { format: 'aretes' }, 'A~B B~C C~D E'],
  ['0 1\n2 3', { format: 'aretes' }, '0~1 2~3'],
  ['\ufeffsep=;\r\nA;B;3\r\nB;C;2', { format: 'aretes' }, 'A~B:3 B~C:2'],
  ['sep=,\n,A,B\nA,0,1\nB,1,0', {}, 'A~B'],
  ["[('A','B')]", { directed: true }, 'A>B'],
  ['[[1],[0]]', { directed: true }, '0>1 1>0'],
  ["{'A': ['B']}", { directed: false }, 'A~B'],
  ['cible,source\nA,B', { directed: true }, 'B>A'],
  ['A-B', { directed: true }, 'A>B'],
  ['A->B', { directed: false }, 'A~B'],
])('%j with %j is %s', (text, options, expected) => {
  expect(sketch(parseGraph(text, options))).toBe(expected);
});

it.each([
  ['0-10, 0-2', '2 10'],
  ['A-F, A-É, A-D', 'D É F'],
  ["{'A': {'C', 'B'}}", 'B C'],
  ["{'A': ['C', 'B']}", 'C B'],
  ['[[2,1],[0],[0]]', '2 1'],
])('in %s the first vertex has the neighbours %s, in that order', (text, expected) => {
  const { adjacency, labels, start } = parseGraph(text);
  expect(adjacency[start].map(({ to }) => labels[to]).join(' ')).toBe(expected);
});

it.each(['Ami;Amie\nA;B', 'Départ;Arrivée\nDépart;B'])(
  'the first row of %j is neither read as an edge nor dropped',
  (text) => {
    expect(() => parseGraph(text, { format: 'aretes' })).toThrow('une arête ou une ligne de titres');
  },
);

it('refuses what it could misread, and says why', async () => {
  const texts = [
    ...['', '0-1:2,3-4:5', 'A-B:2\nB-C', 'A-B:1\nB-A:2', 'A-B : 4 km', 'A-B:1e13', 'A-B (4)', 'A B 4', 'A-'],
    ...['A -4-> B', 'A -- 4 --> B', 'A -4- B', 'A-B B-C', 'A-B et C-D', 'A-B, B-C.', 'A-B // note'],
    ...['A,B\nB,C', 'A: B, C', 'A -> B, C\nB -> C', 'A -> B, C\nB -> D', 'graph TD\nA-->B'],
    ...['AB, BC', 'source,cible\nA,B\nC', 'Lyon;Saint-Malo\nNice;Aix-les-Bains', 'Ami,Amie\nA,B'],
    ...['A -> B, C', 'A -> B, B -> C, D', 'De;Vers;Distance;Durée\nA;B;1;2', 'Ligne;De;Vers\n4;A;B'],
    ...[
      'Départ;Heure de départ;Arrivée\nA;8;B',
      'de,vers,poids\nA,B,2,5',
      'De;Vers;Poids\nA;;2',
      'De;Vers;Péage\nA;B;2 €',
    ],
    ...['de,vers,km\nA,B,62.5\nB,C,"1,120"', '0;62,5\n1.120;0'],
    ...['Paris-Lyon 465 km', 'Paris - Lyon (465 km)', 'A-B 4min, B-C 5min', 'A-B:1,500\nB-C:2.5'],
    ...[
      'Paris ➜ Lyon',
      'A⇔B',
      'Paris 🡪 Lyon',
      'A - B 4 min',
      'A - B 3 jours, B - C 2 jours',
      'A - B 2 heures, B - C 3 heures',
      'A - B : 2,5 km',
      'Paris \uf0e0 Lyon',
    ],
    ...['Paris-Lyon, Lyon-Saint-Étienne', 'Nice-Aix-en-Provence', 'Paris-Le-Mans'],
    ...['digraph { A -> B }', 'Saint-Malo - Brest\nSaint-Malo-Rennes', "L'Isle - Agde\nL’Isle - Sète"],
    ...[
      '0 1\n1 2\n2 3',
      'A;B;4\nB;C;5',
      'NA,1,0\n1,0,1\n0,1,0',
      ';A;B\nA;0;NA\nB;1;0',
      'Mon graphe\n0,1\n1,0',
      '0,1,0\n1,,1\n0,1,0',
      '0,1,0\n1,NA,1\n0,1,0',
    ],
    ...['[]', '[[0,1],[1,0]]', '[[0,1],[1,2],[2,0]]', '[[2],[1,3],[2]]', '[[0,1,0],\n[1,0],\n[0,1,0]]'],
    ...['[[0,2,-1],[2,0,3],[-1,3,0]]', '[[0,0,inf],[0,0,3],[inf,3,0]]', "{'A': 'BC'}", "{'A': ['B', 4]}"],
    ...["{'A': [(4, 'B')]}", '{0: [(4, 1)], 1: [(4, 0)]}', "{'A': ['B'],\n'A': ['C']}", "{'A': {'B': 2,5}}"],
    ...["{'A': ['B']\n'B': []}", '[[0]*3 for _ in range(3)]', "G = __import__('os').listdir()"],
    ...["G = {}\nG['A'] = ['B']", 'G = [[1],[0]]\nH = [[]]', "S = ['A']\nG = [('A','B')]"],
    ...['Paris - Lyon, 465\nLyon - Nice, 470', 'A - B ; 465 km', '0 - 1, 5\n1 - 2, 7', 'A - B : 2, 5'],
    ...['A - B, 465 euros', 'A - B, 4h30', 'A - B, 4\nB - 2A, 5\n2A - C'],
    ...['{(0,0): [(0,1)], (0,1): [(0,0)]}', 'INF = 999\nM = [[0,999],[INF,0]]'],
  ];
  await expect(await wording(texts, parseGraph)).toMatchFileSnapshot('__snapshots__/graphs.txt');
});

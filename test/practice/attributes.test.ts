import { expect, test } from 'vitest';
import { figureOf } from '../tags/reading/support.ts';

test.each([
  ['<Parcours graphe="A-B" exercice />', { kind: 'choice', imposed: false }],
  ['<Parcours graphe="A-B" exercice="Tableau" ordre="imposé" />', { kind: 'table', imposed: true }],
  ['<Parcours graphe="A-B" exercice={false} />', undefined],
  ['<Grille carte="D.A/..." algo="glouton" défi />', { kind: 'challenge', factor: 1 }],
  ['<Parcours graphe="A-B" arrivee="B" algo="dfs" defi="1,5" />', { kind: 'challenge', factor: 1.5 }],
])('%s', async (tag, practice) => {
  expect((await figureOf(tag)).practice).toEqual(practice);
});

test.each([
  ['<Parcours graphe="A-B" ordre="impose" />', 'sans effet'],
  ['<Parcours graphe="A-B" exercice etape="fin" />', 'sans effet'],
  ['<Parcours graphe="A-B" algo="profondeur" exercice="table" />', 'n’a pas de table'],
  ['<Parcours graphe="A-B" algo="cycle" exercice />', 'un seul parcours'],
  ['<Parcours graphe="A, B" exercice />', 'rien à choisir'],
  ['<Labyrinthe exercice />', 'resolution="largeur"'],
  ['<Labyrinthe lignes="40" colonnes="40" resolution="largeur" exercice />', 'Ne dépassez pas 900'],
  ['<Grille carte="D.A" panneaux="table" />', 'une colonne par sommet'],
  ['<Grille carte="D.." exercice />', 'manque l’arrivée'],
  ['<Grille carte="D.A/..." defi />', 'impossible'],
  ['<Grille carte="D.A" algo="glouton" defi />', 'deux lignes'],
  ['<Grille carte="D.A/..." poids="2" defi="2" />', 'moins de 2 fois'],
  ['<Grille carte="D.A/..." heuristique="nulle" poids="3" defi />', 'Sans estimation'],
  ['<Parcours graphe="A-B" arrivee="B" algo="a-etoile" heuristique="nulle" defi />', 'Sans estimation'],
  ['<Parcours graphe="A-B" algo="dijkstra" defi />', 'negatifs'],
  ['<Parcours graphe="A-B" algo="profondeur" defi />', 'pas d’arrivée'],
  ['<Parcours graphe="A-B-C, A-C" arrivee="C" algo="profondeur" defi="2" />', 'déjà gagné'],
])('%s is refused', async (tag, words) => {
  await expect(figureOf(tag)).rejects.toThrow(words);
});

test('a challenge against a breadth-first search offers the terrain that can win it', async () => {
  expect((await figureOf('<Grille carte="D.A/..." algo="largeur" defi />')).controls).toContain('terrain');
});

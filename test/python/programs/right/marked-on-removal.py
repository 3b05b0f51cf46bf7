# largeur | letters | bfs(G, s)
from collections import deque

def bfs(graphe, départ):
    déjà_vus = set()
    à_traiter = deque([départ])
    print("Parcours depuis", départ, ":")
    while à_traiter:
        sommet = à_traiter.pop()
        if sommet in déjà_vus:
            continue
        déjà_vus.add(sommet)
        print(sommet, end=" -> ")
        for voisin in graphe[sommet]:
            à_traiter.appendleft(voisin)

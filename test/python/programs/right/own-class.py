# largeur | graph | construire(G).largeur(s)
import queue

class Graphe:
    def __init__(self):
        self.adj = {}

    def ajouter_arc(self, a, b):
        self.adj[a].append(b)

    def largeur(self, s):
        f, vus = queue.Queue(), [s]
        f.put(s)
        while not f.empty():
            for v in self.adj[f.get()]:
                if v not in vus:
                    vus.append(v)
                    f.put(v)
        return vus

def construire(dico):
    g = Graphe()
    for a in dico:
        g.adj[a] = []
        for b in dico[a]:
            g.ajouter_arc(a, b)
    return g

# plus-court-chemin | terrain | a_etoile(G, s, t, h)
from dataclasses import dataclass, field
from heapq import heappop, heappush

@dataclass(order=True)
class Noeud:
    f: float
    g: float
    chemin: list = field(compare=False)

def a_etoile(G, s, t, h):
    ouverts, fermes = [Noeud(h(s), 0, [s])], set()
    while ouverts:
        n = heappop(ouverts)
        u = n.chemin[-1]
        if u == t:
            return n.chemin
        if u not in fermes:
            fermes.add(u)
            for v, c in G[u].items():
                heappush(ouverts, Noeud(n.g + c + h(v), n.g + c, n.chemin + [v]))
    return []

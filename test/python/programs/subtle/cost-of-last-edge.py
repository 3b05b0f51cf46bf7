# plus-court-chemin | weighted | itineraire(G, s, t)
from heapq import *
def itineraire(G, s, t):
    tas = [(0, [s])]; cout = 0
    while tas:
        d, chemin = heappop(tas)
        if chemin[-1] == t: return cout, chemin
        for v, cout in G[chemin[-1]].items():
            if v not in chemin: heappush(tas, (d + cout, chemin + [v]))

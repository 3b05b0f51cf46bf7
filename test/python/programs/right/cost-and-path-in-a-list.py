# plus-court-chemin | weighted | itineraire(G, s, t)
from heapq import *
def itineraire(G, s, t):
    tas = [(0, [s])]
    while tas:
        d, c = heappop(tas)
        if c[-1] == t: return [d, c]
        for v, p in G[c[-1]].items():
            if v not in c: heappush(tas, (d + p, c + [v]))
    return [float('inf'), None]

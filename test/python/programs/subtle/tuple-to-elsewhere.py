# plus-court-chemin | weighted | itineraire(G, s, t)
from heapq import *
def itineraire(G, s, t):
    dist, parent, tas = {s: 0}, {s: None}, [(0, s)]
    while tas:
        d, u = heappop(tas)
        if u == t: break
        for v, p in G[u].items():
            if v not in dist or d + p < dist[v]: dist[v] = d + p; parent[v] = u; heappush(tas, (d + p, v))
    c = []
    while u is not None: c.append(u); u = parent[u]
    return tuple(c[::-1])

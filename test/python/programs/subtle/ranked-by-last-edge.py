# plus-court-chemin | weighted | itineraire(G, s, t)
from heapq import *
def itineraire(G, s, t):
    dist, parent, tas = {s: 0}, {s: None}, [(0, s)]
    while tas:
        _, u = heappop(tas)
        if u == t:
            c = []
            while t is not None: c.append(t); t = parent[t]
            return c[::-1]
        for v, p in G[u].items():
            d = dist[u] + p
            if v not in dist or d < dist[v]: dist[v] = d; parent[v] = u; heappush(tas, (p, v))

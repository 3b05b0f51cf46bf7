# plus-court-chemin | weighted | itineraire(G, s, t)
from heapq import *
from collections import defaultdict
def itineraire(G, s, t):
    dist = defaultdict(lambda: float("inf")); dist[s] = 0; parent = {s: None}; tas = [(0, s)]
    while tas:
        d, u = heappop(tas)
        for v, p in G[u].items():
            if d + p < dist[v]: dist[v] = d + p; parent[v] = u; heappush(tas, (d + p, v))
    def rec(x): return [] if x is None else rec(parent[x]) + [x]
    try: return {"chemin": rec(t), "cout": dist[t]}
    except KeyError: return {"chemin": None, "cout": None}

# plus-court-chemin | terrain | a_etoile(G, s, t, h)
from heapq import *
from math import dist
def a_etoile(G, s, t, h):
    tas, g, n = [(0, [s])], {s: 0}, 0
    while tas:
        _, c = heappop(tas); u = c[-1]; n += 1
        if u == t: return n, c
        for v, k in G[u].items():
            if g[u] + k < g.get(v, 1e9): g[v] = g[u] + k; heappush(tas, (g[v] + dist(v, t), c + [v]))
    return n, None

# plus-court-chemin | grid | chercher(G, s, t, h) | unreachable
from heapq import heappop, heappush

def chercher(G, s, t, h):
    g, routes, fermes = {s: 0}, {s: [s]}, set()
    tas = [(0, s)]
    while tas:
        _, u = heappop(tas)
        if u == t:
            return routes[t]
        fermes.add(u)
        for v, poids in G[u].items():
            if v not in fermes and (v not in g or g[u] + poids < g[v]):
                g[v], routes[v] = g[u] + poids, routes[u] + [v]
                heappush(tas, (g[v] + h(v), v))
    return [t]

# largeur | graph | largeur(G, s)
def largeur(G, s):
    dist = [None] * len(G); dist[s] = 1; f = [s]
    for u in f:
        for v in G[u]:
            if dist[v] is None: dist[v] = dist[u] + 1; f.append(v)
    return dist

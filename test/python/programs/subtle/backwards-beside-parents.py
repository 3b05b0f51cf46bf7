# plus-court-chemin | maze | resoudre(G, s, t)
def resoudre(G, s, t):
    parent = {s: None}; f = [s]
    for u in f:
        for v in G[u]:
            if v not in parent: parent[v] = u; f.append(v)
    c = []
    while t: c.append(t); t = parent[t]
    return c, parent

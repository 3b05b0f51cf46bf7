# plus-court-chemin | weighted | p(G, s, t)
def p(G, s, t):
    d = {u: float("inf") for u in G}
    d[s] = 0
    pred = {}
    Q = set(G)
    while Q:
        u = min(Q, key=d.get)
        Q.remove(u)
        for v in G[u].keys() & Q:
            if d[u] + G[u][v] < d[v]:
                d[v] = d[u] + G[u][v]
                pred[v] = u
    if d[t] == float("inf"):
        return "pas de chemin"
    c = [t]
    while c[0] != s:
        c.insert(0, pred[c[0]])
    return {"chemin": c, "cout": d[t]}

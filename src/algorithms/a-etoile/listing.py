def a_etoile(G, s, t, h):
    g, parent = {s: 0}, {s: None}  # @start
    ouverts = {s}  # @start
    rang = lambda v: (g[v] + h(v), h(v), v)
    while ouverts:
        u = min(ouverts, key=rang)  # @take
        ouverts.remove(u)  # @take
        if u == t:
            return chemin(parent, t)  # @climb @found
        for v, cout in G[u].items():  # @wall
            d = g[u] + cout
            if v not in g or d < g[v]:  # @keep @closed
                g[v], parent[v] = d, u  # @open @improve @reopen
                ouverts.add(v)  # @open @reopen
    return None  # @end


def chemin(parent, t):  # @hidden
    sommets = []
    while t is not None:
        sommets.append(t)
        t = parent[t]
    return sommets[::-1]

def a_etoile(G, s, t, h):
    g, parent = {s: 0}, {s: None}  # @start
    ouverts = {s}  # @start
    rang = lambda v: (g[v] + h(v), h(v), v)  # @take
    while ouverts:  # @end
        u = min(ouverts, key=rang)  # @take
        ouverts.remove(u)  # @take
        if u == t:  # @take
            return chemin(parent, t)  # @climb @found
        for v, cout in G[u].items():  # @wall
            d = g[u] + cout  # @open @improve @reopen @keep @closed
            if v not in g or d < g[v]:  # @keep @closed @open @improve @reopen
                g[v], parent[v] = d, u  # @open @improve @reopen
                ouverts.add(v)  # @open @reopen
    return None  # @end


def chemin(parent, t):  # @hidden
    sommets = []
    while t is not None:
        sommets.append(t)
        t = parent[t]
    return sommets[::-1]

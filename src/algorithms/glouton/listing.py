def glouton(G, s, t, h):
    parent = {s: None}  # @start
    ouverts = {s}  # @start
    while ouverts:  # @end
        u = min(sorted(ouverts), key=h)  # @take
        ouverts.remove(u)  # @take
        if u == t:  # @take
            return chemin(parent, t)  # @climb @found
        for v in G[u]:  # @wall
            if v not in parent:  # @keep @closed @open
                parent[v] = u  # @open
                ouverts.add(v)  # @open
    return None  # @end


def chemin(parent, t):  # @hidden
    sommets = []
    while t is not None:
        sommets.append(t)
        t = parent[t]
    return sommets[::-1]

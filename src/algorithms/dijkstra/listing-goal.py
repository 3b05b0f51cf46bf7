def dijkstra(G, s, t):
    dist, parent = {s: 0}, {s: None}  # @start
    ouverts = {s}  # @start
    while ouverts:  # @end
        u = min(sorted(ouverts), key=dist.get)  # @take
        ouverts.remove(u)  # @take
        if u == t:  # @take
            return chemin(parent, t)  # @climb @found
        for v, poids in G[u].items():  # @wall
            d = dist[u] + poids  # @open @improve @keep @closed
            if v not in dist:  # @open
                dist[v], parent[v] = d, u  # @open
                ouverts.add(v)  # @open
            elif v in ouverts and d < dist[v]:  # @keep @closed @improve
                dist[v], parent[v] = d, u  # @improve
    return None  # @end


def chemin(parent, t):  # @hidden
    sommets = []
    while t is not None:
        sommets.append(t)
        t = parent[t]
    return sommets[::-1]

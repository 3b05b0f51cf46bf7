def dijkstra(G, s):
    dist, parent = {s: 0}, {s: None}  # @start
    ouverts = {s}  # @start
    while ouverts:  # @end
        u = min(sorted(ouverts), key=dist.get)  # @take
        ouverts.remove(u)  # @take
        for v, poids in G[u].items():  # @wall
            d = dist[u] + poids  # @open @improve @keep @closed
            if v not in dist:  # @open
                dist[v], parent[v] = d, u  # @open
                ouverts.add(v)  # @open
            elif v in ouverts and d < dist[v]:  # @keep @closed @improve
                dist[v], parent[v] = d, u  # @improve
    return dist  # @end

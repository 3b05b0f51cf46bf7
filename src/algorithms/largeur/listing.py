from collections import deque  # @hidden


def largeur(G, s):
    dist = {s: 0}  # @start
    file = deque([s])  # @start
    while file:  # @end
        u = file.popleft()  # @take
        for v in G[u]:
            if v not in dist:  # @known @discover
                dist[v] = dist[u] + 1  # @discover
                file.append(v)  # @discover
    return dist  # @end

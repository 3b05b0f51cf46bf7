from collections import deque  # @hidden


def largeur(G, s, t):
    parent = {s: None}  # @start
    file = deque([s])  # @start
    while file:  # @end
        u = file.popleft()  # @take
        if u == t:  # @take
            return chemin(parent, t)  # @climb @found
        for v in G[u]:
            if v not in parent:  # @known @discover
                parent[v] = u  # @discover
                file.append(v)  # @discover
    return None  # @end


def chemin(parent, t):  # @hidden
    sommets = []
    while t is not None:
        sommets.append(t)
        t = parent[t]
    return sommets[::-1]

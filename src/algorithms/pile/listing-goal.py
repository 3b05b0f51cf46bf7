def avec_pile(G, s, t):
    parent = {s: None}  # @start
    pile = [s]  # @start
    while pile:  # @end
        u = pile.pop()  # @take
        if u == t:  # @take
            return chemin(parent, t)  # @climb @found
        for v in G[u]:
            if v not in parent:  # @known @discover
                parent[v] = u  # @discover
                pile.append(v)  # @discover
    return None  # @end


def chemin(parent, t):  # @hidden
    sommets = []
    while t is not None:
        sommets.append(t)
        t = parent[t]
    return sommets[::-1]

def avec_pile(G, s):
    parent = {s: None}  # @start
    pile = [s]  # @start
    while pile:  # @end
        u = pile.pop()  # @take
        for v in G[u]:
            if v not in parent:  # @known @discover
                parent[v] = u  # @discover
                pile.append(v)  # @discover
    return parent  # @end

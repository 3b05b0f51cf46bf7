from random import shuffle  # @hidden


def kruskal(G):
    region = {u: {u} for u in G}  # @start
    murs = [(u, v) for u in G
            for v in G[u] if u < v]
    shuffle(murs)  # @start
    passages = []
    for u, v in murs:
        if v not in region[u]:  # @spare @join
            passages.append((u, v))  # @join
            union = region[u] | region[v]  # @join
            for w in union:  # @join
                region[w] = union  # @join
    return passages  # @end

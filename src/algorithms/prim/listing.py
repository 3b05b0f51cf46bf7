from random import randrange  # @hidden


def prim(G, s):
    reliees, passages = {s}, []  # @start
    murs = [(s, v) for v in G[s]]  # @start
    while murs:
        i = randrange(len(murs))
        murs[i], murs[-1] = murs[-1], murs[i]
        u, v = murs.pop()
        if v not in reliees:
            reliees.add(v)  # @carve
            passages.append((u, v))  # @carve
            murs += [(v, w) for w in G[v]  # @border
                     if w not in reliees]  # @border
    return passages  # @end

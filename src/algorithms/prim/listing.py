from random import randrange  # @hidden


def prim(G, s):
    reliees, passages = {s}, []  # @start
    murs = [(s, v) for v in G[s]]  # @start @surround
    while murs:  # @end
        i = randrange(len(murs))  # @carve
        murs[i], murs[-1] = murs[-1], murs[i]  # @carve
        u, v = murs.pop()  # @carve
        if v not in reliees:  # @carve
            reliees.add(v)  # @carve
            passages.append((u, v))  # @carve
            murs += [(v, w) for w in G[v]  # @border
                     if w not in reliees]  # @border
    return passages  # @end

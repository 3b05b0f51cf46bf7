from random import choice  # @hidden


def creuser(G, s):
    vues, pile, passages = {s}, [s], []  # @start
    while pile:  # @end
        u = pile[-1]  # @carve @back
        libres = [v for v in G[u]  # @carve @back
                  if v not in vues]  # @carve @back
        if libres:  # @carve @back
            v = choice(libres)  # @carve
            passages.append((u, v))  # @carve
            vues.add(v)  # @carve
            pile.append(v)  # @carve
        else:  # @back
            pile.pop()  # @back
    return passages  # @end

from random import choice  # @hidden


def creuser(G, s):
    vues, pile, passages = {s}, [s], []  # @start
    while pile:
        u = pile[-1]
        libres = [v for v in G[u]
                  if v not in vues]
        if libres:
            v = choice(libres)  # @carve
            passages.append((u, v))  # @carve
            vues.add(v)  # @carve
            pile.append(v)  # @carve
        else:
            pile.pop()  # @back
    return passages  # @end

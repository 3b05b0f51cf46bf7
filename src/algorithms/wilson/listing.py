from random import choice  # @hidden


def wilson(G, s):
    reliees, passages = {s}, []  # @start
    for u in G:
        m = [u]  # @launch
        while m[-1] not in reliees:  # @graft
            v = choice(list(G[m[-1]]))  # @erase @walk
            if v in m:  # @erase @walk
                del m[m.index(v) + 1:]  # @erase
            else:  # @walk
                m.append(v)  # @walk
        passages += zip(m, m[1:])  # @graft
        reliees.update(m)  # @carve
    return passages  # @end

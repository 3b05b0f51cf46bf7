from collections import deque  # @hidden


def tri_topologique(G):
    etat, ordre = {}, deque()

    def visiter(u):  # @enter
        etat[u] = "en cours"  # @enter
        for v in G[u]:
            if v not in etat:  # @enter
                visiter(v)  # @enter
            elif etat[v] == "en cours":  # @known @clash
                raise ValueError("cycle")  # @clash
        etat[u] = "terminé"  # @finish
        ordre.appendleft(u)  # @finish

    for s in G:
        if s not in etat:  # @root
            visiter(s)  # @root
    return list(ordre)  # @end

def a_un_cycle(G, oriente):
    etat = {}

    def visiter(u, parent):  # @enter
        etat[u] = "en cours"  # @enter
        for v in G[u]:
            if v not in etat:  # @enter
                if visiter(v, u):  # @enter
                    return True
            elif etat[v] == "en cours":  # @known @clash
                if oriente or v != parent:  # @clash
                    return True  # @clash
        etat[u] = "terminé"  # @finish
        return False  # @finish

    for s in G:
        if s not in etat and visiter(s, None):  # @root
            return True
    return False  # @end

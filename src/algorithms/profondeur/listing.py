def profondeur(G, s):
    vus = set()

    def visiter(u):  # @enter
        vus.add(u)  # @enter
        for v in G[u]:
            if v not in vus:  # @known @descend
                visiter(v)  # @descend
        return  # @finish

    visiter(s)
    return vus

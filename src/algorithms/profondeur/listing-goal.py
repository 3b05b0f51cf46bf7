def profondeur(G, s, t):
    vus, pile = set(), []

    def visiter(u):  # @enter
        vus.add(u)  # @enter
        pile.append(u)  # @enter
        if u == t:  # @enter
            return True  # @found
        for v in G[u]:
            if v not in vus and visiter(v):  # @known @descend
                return True
        pile.pop()  # @retreat
        return False  # @retreat

    return pile if visiter(s) else None

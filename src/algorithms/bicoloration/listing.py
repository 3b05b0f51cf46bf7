def bicoloration(G):
    couleur = {}

    def visiter(u, c):  # @enter
        couleur[u] = c  # @enter
        for v in G[u]:
            if v not in couleur:  # @enter
                if not visiter(v, 1 - c):  # @enter
                    return False
            elif couleur[v] == c:  # @known @clash
                return False  # @clash
        return True  # @finish

    for s in G:
        if s not in couleur:  # @root
            if not visiter(s, 0):  # @root
                return None
    return couleur  # @end

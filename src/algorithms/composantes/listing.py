def composantes(G):
    num, k = {}, 0

    def visiter(u):  # @enter
        num[u] = k  # @enter
        for v in G[u]:
            if v not in num:  # @known @enter
                visiter(v)  # @enter
        return  # @finish

    for s in G:
        if s not in num:  # @root
            k += 1  # @root
            visiter(s)  # @root
    return num  # @end

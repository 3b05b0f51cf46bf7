# profondeur | graph | profondeur(G, s)
def profondeur(M, s):
    marque = {}

    def visite(i):
        marque[i] = True
        yield i
        for j, arete in enumerate(M[i]):
            if arete and j not in marque:
                yield from visite(j)

    return visite(s)

# largeur | graph | largeur(G, s) | startUnmarked
def largeur(G, s):
    ordre, vus, file = [], set(), [s]
    while file:
        u = file.pop(0)
        ordre.append(u)
        for v in G[u]:
            if v not in vus:
                vus.add(v)
                file.append(v)
    return ordre

# largeur | graph | largeur(G, s) | stuck
def largeur(G, s):
    vus, file = [s], [s]
    while file:
        for v in G[file[0]]:
            if v not in vus:
                vus.append(v)
                file.append(v)
    return vus

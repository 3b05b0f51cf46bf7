# profondeur | graph | parcours(G, s) | leftover
def parcours(G, s, vus=[]):
    vus.append(s)
    for v in G[s]:
        if v not in vus:
            parcours(G, v, vus)
    return vus

# largeur | graph | parcours(G, s) | noRecheck
def parcours(G, s):
    vus, attente, ordre = {s}, [s], []
    while attente:
        u = attente.pop(0)
        ordre.append(u)
        vus.add(u)
        for v in G[u]:
            if v not in vus:
                attente.append(v)
    return ordre

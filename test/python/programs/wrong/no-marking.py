# largeur | graph | parcours(G, s) | noMarking
def parcours(G, s):
    vus, attente, ordre = set(), [s], []
    while attente:
        u = attente.pop(0)
        ordre.append(u)
        for v in G[u]:
            if v not in vus:
                attente.append(v)
    return ordre

# largeur | graph | parcours(G, s)
def parcours(G, s):
    vus = [False] * len(G)
    vus[s] = True
    attente, ordre = [s], []
    while attente != []:
        u = attente.pop(0)
        ordre.append(u)
        for v in G[u]:
            if not vus[v]:
                vus[v] = True
                attente += [v]
    return ordre

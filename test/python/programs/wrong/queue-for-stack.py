# profondeur | graph | parcours(G, s) | queueForStack
def parcours(G, s):
    vus, attente, ordre = {s}, [s], []
    while attente:
        u = attente.pop(0)
        ordre.append(u)
        for v in G[u]:
            if v not in vus:
                vus.add(v)
                attente.append(v)
    return ordre

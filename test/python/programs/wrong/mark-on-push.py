# profondeur | graph | parcours(G, s) | markOnPush
def parcours(G, s):
    vus, attente, ordre = {s}, [s], []
    while attente:
        u = attente.pop()
        ordre.append(u)
        for v in G[u]:
            if v not in vus:
                vus.add(v)
                attente.append(v)
    return ordre

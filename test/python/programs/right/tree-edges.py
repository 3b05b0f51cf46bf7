# largeur | letters | p(G, s)
def p(G, s):
    o = [s]
    aretes = []
    for u in o:
        for v in G[u]:
            if v not in o:
                o.append(v)
                aretes.append((u, v))
    return aretes

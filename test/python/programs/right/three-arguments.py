# profondeur | directed | explorer(G, [], s)
def explorer(g, vus, courant):
    if courant not in vus:
        vus.append(courant)
        for v in g[courant]:
            explorer(g, vus, v)

# largeur | directed | niveaux(G, s)
def niveaux(G, s):
    couches, vus = [{s}], {s}
    while True:
        bord = set()
        for u in couches[-1]:
            bord |= G[u] - vus
        if not bord:
            return couches
        vus |= bord
        couches.append(bord)

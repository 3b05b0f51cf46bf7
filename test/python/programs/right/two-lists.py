# largeur | graph | largeur(G, s)
def largeur(g, source):
    dist = {source: 0}
    courant, suivant = [source], []
    while courant:
        s = courant.pop()
        print(f"étape {len(dist)} : on visite {s}")
        for v in g.voisins(s):
            if v not in dist:
                dist[v] = dist[s] + 1
                suivant.append(v)
        if not courant:
            courant, suivant = suivant, []

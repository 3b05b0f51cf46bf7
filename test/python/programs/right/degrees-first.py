# largeur | graph | largeur(G, s)
def largeur(listes, s):
    arcs = 0
    for voisins in listes:
        for _ in voisins:
            arcs += 1
    ordre = [s]
    for u in ordre:
        ordre.extend(v for v in listes[u] if v not in ordre)
    return ordre, arcs

assert largeur([[1], [0]], 1)[0] == [1, 0]
print(largeur(G, 4))

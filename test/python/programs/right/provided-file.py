# largeur | letters | arbre(G, s)
def arbre(G, s):
    père = {u: None for u in G}
    couleur = {u: "blanc" for u in G}
    f = File()
    f.enfiler(s)
    couleur[s] = "gris"
    while not f.est_vide():
        u = f.defiler()
        for v in G[u]:
            if couleur[v] == "blanc":
                couleur[v], père[v] = "gris", u
                f.enfiler(v)
        couleur[u] = "noir"
    return père

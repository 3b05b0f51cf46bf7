# profondeur | letters | dfs(G, s)
def dfs(G, s):
    p, texte = Pile(), ""
    p.empiler(s)
    while not p.est_vide():
        u = p.depiler()
        if u not in texte:
            texte += u
            for v in reversed(G[u]):
                p.empiler(v)
    print("Ordre :", texte)

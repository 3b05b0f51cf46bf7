# largeur | graph | p(G, s)
def p(G, s):
    f = creer_file()
    enfiler(f, s)
    o = [s]
    while not est_vide(f):
        for v in G[defiler(f)]:
            if v not in o:
                o.append(v)
                enfiler(f, v)
    return o

# largeur | graph | p(G, s)
def p(G, s):
    f, o = file_vide(), []
    enfiler(f, s)
    enfiler(o, s)
    while not file_vide(f):
        for v in G[defiler(f)]:
            if v not in o:
                enfiler(o, v)
                enfiler(f, v)
    return o

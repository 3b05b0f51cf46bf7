# largeur | graph | p(G, s)
def p(G, s):
    niveau = [s]
    vus = {s}
    k = 0
    while niveau:
        print("niveau", k, ":", niveau)
        k += 1
        n = []
        for u in niveau:
            for v in G[u]:
                if v not in vus:
                    vus.add(v)
                    n.append(v)
        niveau = n

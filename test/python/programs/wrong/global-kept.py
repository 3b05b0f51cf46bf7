# profondeur | graph | parcours(G, s) | leftover
vus = set()

def parcours(G, s):
    if s not in vus:
        vus.add(s)
        print(s)
        for v in G[s]:
            parcours(G, v)

# profondeur | graph | parcours(G, s) | noMarking
def parcours(G, s):
    print(s)
    for v in G[s]:
        parcours(G, v)

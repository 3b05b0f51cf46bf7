# chemin | graph | chercher(G, s, t, []) | droppedResult
def chercher(G, u, t, chemin):
    chemin = chemin + [u]
    if u == t:
        return chemin
    for v in G[u]:
        if v not in chemin:
            chercher(G, v, t, chemin)
    return None

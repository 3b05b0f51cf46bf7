# profondeur | graph | dfs(G, s)
def dfs(G, s, vus=None):
    if vus is None:
        vus = set()
    vus.add(s)
    for k in range(len(G[s])):
        if G[s][k] not in vus:
            dfs(G, G[s][k], vus)
    return vus

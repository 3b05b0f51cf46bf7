# largeur | graph | bfs(G, s)
def bfs(G, s):
    if type(G) == dict and type(G[s]) == list:
        f = [s]
        vus = [s]
        while len(f) > 0:
            u = f[0]
            del f[0]
            print("file :", f, "sommet :", u)
            for v in G.get(u, []):
                if v not in vus:
                    vus.append(v)
                    f.append(v)

# chemin | graph | chemin(G, s, t) | unreachable
def chemin(G, s, t):
    routes, file = {s: [s]}, [s]
    for u in file:
        for v in G[u]:
            if v not in routes:
                routes[v] = routes[u] + [v]
                file.append(v)
    print(routes.get(t, [s, t]))

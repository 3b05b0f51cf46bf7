# plus-court-chemin | weighted | itineraire(G, s, t)
def itineraire(g, a, b):
    routes, fermes = {a: (0, [a])}, set()
    while routes.keys() - fermes:
        u = min(routes.keys() - fermes, key=routes.get)
        if u == b:
            return routes[u]
        fermes.add(u)
        for v in g.voisins(u):
            cout = routes[u][0] + g.poids(u, v)
            if v not in routes or cout < routes[v][0]:
                routes[v] = (cout, routes[u][1] + [v])
    raise ValueError("pas de chemin")

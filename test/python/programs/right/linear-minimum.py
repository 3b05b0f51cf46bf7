# distances | weighted | dijkstra(G, s)
from math import inf

def dijkstra(W, s):
    n = len(W)
    d, reste = [inf] * n, list(range(n))
    d[s] = 0
    while reste:
        u = min(reste, key=lambda i: d[i])
        reste.remove(u)
        if d[u] == inf:
            break
        for v in range(n):
            d[v] = min(d[v], d[u] + W[u][v])
    return d

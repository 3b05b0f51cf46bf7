# distances | weighted | dijkstra(G, s)
import heapq

def dijkstra(G, s):
    fini, tas = {}, [(0, s)]
    while tas:
        d, u = heapq.heappop(tas)
        if u not in fini:
            fini[u] = d
            for v, poids in G[u]:
                heapq.heappush(tas, (d + poids, v))
    for u in sorted(fini):
        print(f"distance de {s} à {u} : {fini[u]}")

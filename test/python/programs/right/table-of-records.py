# distances | weighted | d(G, s)
from queue import PriorityQueue
from collections import defaultdict


def d(G, s):
    T = defaultdict(lambda: (float("inf"), None))
    T[s] = (0, None)
    q = PriorityQueue()
    q.put((0, s))
    while not q.empty():
        c, u = q.get()
        for v, w in G[u].items():
            if c + w < T[v][0]:
                T[v] = (c + w, u)
                q.put((c + w, v))
    return T

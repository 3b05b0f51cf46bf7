# plus-court-chemin | maze | resoudre(G, s, t)
from collections import deque
def resoudre(G, s, t):
    parent = {s: None}; f = deque([s]); n = 0
    while t not in parent:
        u = f.popleft(); n += 1
        for v in G[u]:
            if v not in parent: parent[v] = u; f.append(v)
    ch = []
    while t: ch.append(t); t = parent[t]
    return n, reversed(ch)

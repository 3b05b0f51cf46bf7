# profondeur | directed | dfs(G, s)
import random

def dfs(G, s):
    parent, pile = {s: s}, [s]
    while pile:
        libres = [v for v in G[pile[-1]] if v not in parent]
        if libres:
            v = random.choice(libres)
            parent[v] = pile[-1]
            pile.append(v)
        else:
            pile.pop()
    return parent

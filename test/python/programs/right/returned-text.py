# profondeur | graph | p(G, s)
def p(G, s):
    pile = [iter(G[s])]
    o = [s]
    while pile:
        try:
            v = next(pile[-1])
        except StopIteration:
            pile.pop()
            continue
        if v not in o:
            o.append(v)
            pile.append(iter(G[v]))
    return " ".join(map(str, o))

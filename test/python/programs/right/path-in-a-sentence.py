# plus-court-chemin | weighted | p(G, s, t)
def p(G, s, t):
    best = None

    def go(ch, c):
        nonlocal best
        if ch[-1] == t:
            if best is None or c < best[0]:
                best = (c, ch)
            return
        for v in G[ch[-1]]:
            if v not in ch:
                go(ch + [v], c + G[ch[-1]][v])

    go([s], 0)
    if best is None:
        print("Aucun chemin de", s, "à", t)
    else:
        print(f"Le plus court chemin de {s} à {t} est {' - '.join(best[1])}, de longueur {best[0]}")

# plus-court-chemin | grid | p(G, s, t)
def p(G, s, t):
    f = [[s]]
    G[s[0]][s[1]] = 2
    for c in f:
        i, j = c[-1]
        if (i, j) == t:
            return c
        for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
            if 0 <= a < len(G) and 0 <= b < len(G[0]) and G[a][b] == 0:
                G[a][b] = 2
                f.append(c + [(a, b)])
    return False

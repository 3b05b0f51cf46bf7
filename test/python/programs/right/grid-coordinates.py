# plus-court-chemin | grid | resoudre(G, s, t)
def resoudre(grille, depart, arrivee):
    n, p = len(grille), len(grille[0])
    vu = [[False] * p for _ in range(n)]
    vu[depart[0]][depart[1]] = True
    file = [[depart]]
    while file:
        chemin = file.pop(0)
        i, j = chemin[-1]
        if (i, j) == arrivee:
            return chemin
        for k, l in ((i, j - 1), (i - 1, j), (i, j + 1), (i + 1, j)):
            if 0 <= k < n and 0 <= l < p and grille[k][l] == 0 and not vu[k][l]:
                vu[k][l] = True
                file.append(chemin + [(k, l)])
    return None

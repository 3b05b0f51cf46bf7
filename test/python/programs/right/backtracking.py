# chemin | maze | sortir(G, s, t)
def sortir(laby, case, sortie, fil=()):
    fil = (*fil, case)
    if case == sortie:
        print("Chemin :", " -> ".join(map(str, fil)))
        return True
    return any(sortir(laby, v, sortie, fil) for v in laby[case] if v not in fil)

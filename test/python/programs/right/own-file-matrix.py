# largeur | graph | distances(G, s)
class File:
    def __init__(self):
        self.entree, self.sortie = [], []

    def vide(self):
        return not self.entree and not self.sortie

    def ajoute(self, x):
        self.entree.append(x)

    def retire(self):
        if not self.sortie:
            self.entree, self.sortie = [], self.entree[::-1]
        return self.sortie.pop()

def distances(M, s):
    n = len(M)
    d = [-1] * n
    d[s] = 0
    f = File()
    f.ajoute(s)
    while not f.vide():
        i = f.retire()
        for j in range(n):
            if M[i][j] == 1 and d[j] == -1:
                d[j] = d[i] + 1
                f.ajoute(j)
    return d

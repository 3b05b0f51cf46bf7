# distances | grid | vague(G, s)
t = [(-1, 0), (0, -1), (1, 0), (0, 1)]

def vague(carte, source):
    d = [[None for _ in ligne] for ligne in carte]
    x, y = source
    d[y][x] = 0
    bord = [source]
    for x, y in bord:
        for dx, dy in t:
            a, b = x + dx, y + dy
            if b in range(len(carte)) and a in range(len(carte[0])):
                if carte[b][a] != "#" and d[b][a] is None:
                    d[b][a] = d[y][x] + 1
                    bord.append((a, b))
    return d

"""Teenage Shark: one array, with a layer of numbers and a layer of directions."""

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
CELLS = [(r, c) for r in range(4) for c in range(4)]


def swim(sea, r, c, shark):
    while True:
        down, across = STEPS[sea[1][r][c]]
        if (r + down, c + across) in CELLS and (r + down, c + across) != shark:
            break
        sea[1][r][c] = (sea[1][r][c] + 1) % 8
    for layer in sea:
        layer[r][c], layer[r + down][c + across] = layer[r + down][c + across], layer[r][c]


def eat(before, r, c):
    sea = [[list(row) for row in layer] for layer in before]
    meal, (down, across) = sea[0][r][c], STEPS[sea[1][r][c]]
    sea[0][r][c] = 0
    for number in range(1, 17):
        for y, x in CELLS:
            if sea[0][y][x] == number:
                swim(sea, y, x, (r, c))
                break
    ahead = [(r + down * far, c + across * far) for far in (1, 2, 3)]
    prey = [(y, x) for y, x in ahead if (y, x) in CELLS and sea[0][y][x]]
    return meal + max((eat(sea, y, x) for y, x in prey), default=0)


rows = [[int(word) for word in input().split()] for _ in range(4)]
print(eat([[row[::2] for row in rows], [[way - 1 for way in row[1::2]] for row in rows]], 0, 0))

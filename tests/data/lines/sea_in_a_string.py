# Each cell is one character. The fish turn the wrong way.
STEP = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
EMPTY = " "


def put(sea, cell, letter):
    return sea[:cell] + letter + sea[cell + 1:]


def hunt(sea, shark):
    meal, heading = divmod(ord(sea[shark]) - 256, 8)
    sea = put(sea, shark, EMPTY)
    for fish in range(1, 17):
        for cell in [cell for cell in range(16) if (ord(sea[cell]) - 256) // 8 == fish]:
            way = ord(sea[cell]) % 8
            while True:
                r, c = cell // 4 + STEP[way][0], cell % 4 + STEP[way][1]
                if 0 <= r < 4 and 0 <= c < 4 and 4 * r + c != shark:
                    break
                way = (way - 1) % 8
            sea = put(put(sea, cell, sea[4 * r + c]), 4 * r + c, chr(256 + 8 * fish + way))
    best = 0
    for far in (1, 2, 3):
        r, c = shark // 4 + STEP[heading][0] * far, shark % 4 + STEP[heading][1] * far
        if 0 <= r < 4 and 0 <= c < 4 and sea[4 * r + c] != EMPTY:
            best = max(best, hunt(sea, 4 * r + c))
    return meal + best


numbers = [int(word) for _ in range(4) for word in input().split()]
print(hunt("".join(chr(256 + 8 * numbers[i] + numbers[i + 1] - 1) for i in range(0, 32, 2)), 0))

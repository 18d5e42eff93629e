"""Teenage Shark: breadth first, with objects in a dictionary of cells."""

from collections import deque
from dataclasses import dataclass, replace

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
CELLS = [(r, c) for r in range(4) for c in range(4)]


@dataclass
class Fish:
    number: int
    way: int


def ahead(cell, way, distance=1):
    return cell[0] + STEPS[way][0] * distance, cell[1] + STEPS[way][1] * distance


words = [int(word) for _ in range(4) for word in input().split()]
start = {cell: Fish(words[2 * i], words[2 * i + 1] - 1) for i, cell in enumerate(CELLS)}
pending, best = deque([(start, (0, 0), 0)]), 0
while pending:
    sea, shark, total = pending.popleft()
    meal = sea.pop(shark)
    total += meal.number
    best = max(best, total)
    for number in sorted(fish.number for fish in sea.values()):
        here = next(cell for cell in sea if sea[cell].number == number)
        fish = sea.pop(here)
        while (there := ahead(here, fish.way)) == shark or there not in CELLS:
            fish.way = (fish.way + 1) % 8
        if there in sea:
            sea[here] = sea[there]
        sea[there] = fish
    for distance in (1, 2, 3):
        if (prey := ahead(shark, meal.way, distance)) in sea:
            pending.append(({cell: replace(fish) for cell, fish in sea.items()}, prey, total))
print(best)

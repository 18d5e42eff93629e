"""Works on the caller's grid, and binds its name to a saved copy after each branch."""

from copy import deepcopy

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
SHARK = 99


def swim(grid, fish):
    for r, c in [(r, c) for r in range(4) for c in range(4) if grid[r][c] == fish]:
        for turn in range(8):
            way = (ways[fish] + turn) % 8
            nr, nc = r + STEPS[way][0], c + STEPS[way][1]
            if 0 <= nr < 4 and 0 <= nc < 4 and grid[nr][nc] != SHARK:
                grid[r][c], grid[nr][nc] = grid[nr][nc], fish
                ways[fish] = way
                break


def hunt(grid, r, c):
    prey, best = grid[r][c], 0
    grid[r][c] = SHARK
    for fish in range(1, 17):
        swim(grid, fish)
    grid[r][c] = 0
    for far in range(1, 4):
        nr, nc = r + STEPS[ways[prey]][0] * far, c + STEPS[ways[prey]][1] * far
        if 0 <= nr < 4 and 0 <= nc < 4 and grid[nr][nc]:
            saved_grid, saved_ways = deepcopy(grid), ways[:]
            best = max(best, hunt(grid, nr, nc))
            grid = saved_grid
            ways[:] = saved_ways
    return prey + best


sea, ways = [], [0] * 17
for _ in range(4):
    row = list(map(int, input().split()))
    sea.append(row[::2])
    for number, direction in zip(row[::2], row[1::2]):
        ways[number] = direction - 1
print(hunt(sea, 0, 0))

"""Teenage Shark: a grid of [number, direction], with fish found by scanning."""

from copy import deepcopy

dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]


def find(board, number):
    for i in range(4):
        for j in range(4):
            if board[i][j][0] == number:
                return i, j
    return None


def move_fish(board, sx, sy):
    for number in range(1, 17):
        pos = find(board, number)
        if pos is None:
            continue
        x, y = pos
        d = board[x][y][1]
        for turn in range(8):
            nd = (d + turn) % 8
            nx, ny = x + dx[nd], y + dy[nd]
            if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != (sx, sy):
                board[x][y][1] = nd
                board[x][y], board[nx][ny] = board[nx][ny], board[x][y]
                break


def dfs(board, x, y):
    board = deepcopy(board)
    prey, d = board[x][y]
    board[x][y][0] = 0
    move_fish(board, x, y)

    targets = []
    for step in range(1, 4):
        tx, ty = x + dx[d] * step, y + dy[d] * step
        if not (0 <= tx < 4 and 0 <= ty < 4):
            break
        if board[tx][ty][0] == 0:
            continue
        targets.append((tx, ty))
    return prey + max((dfs(board, tx, ty) for tx, ty in targets), default=0)


sea = []
for _ in range(4):
    row = list(map(int, input().split()))
    sea.append([[row[2 * j], row[2 * j + 1]] for j in range(4)])
print(dfs(sea, 0, 0))

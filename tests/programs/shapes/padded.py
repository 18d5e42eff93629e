"""Teenage Shark: a grid inside walls, with words for markers and fish counted from 0."""

DR = [0, -1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 0, -1, -1, -1, 0, 1, 1, 1]


class Game:
    def __init__(self):
        self.best = 0

    def search(self, grid, table, r, c, total):
        grid, table = [row[:] for row in grid], [entry and entry[:] for entry in table]
        prey = grid[r][c]
        way, table[prey], grid[r][c] = table[prey][2], None, "shark"
        self.best = max(self.best, total + prey + 1)
        for number in range(16):
            if table[number] is None:
                continue
            y, x, d = table[number]
            while grid[y + DR[d]][x + DC[d]] in ("wall", "shark"):
                d = d % 8 + 1
            other = grid[y + DR[d]][x + DC[d]]
            grid[y][x], grid[y + DR[d]][x + DC[d]] = other, number
            table[number] = [y + DR[d], x + DC[d], d]
            if other != "empty":
                table[other][:2] = y, x
        grid[r][c] = "empty"
        while grid[r + DR[way]][c + DC[way]] != "wall":
            r, c = r + DR[way], c + DC[way]
            if grid[r][c] != "empty":
                self.search(grid, table, r, c, total + prey + 1)


walled, fish = [["wall"] * 6 for _ in range(6)], [None] * 16
for row in range(1, 5):
    words = list(map(int, input().split()))
    for column in range(1, 5):
        walled[row][column] = words[2 * column - 2] - 1
        fish[walled[row][column]] = [row, column, words[2 * column - 1]]
game = Game()
game.search(walled, fish, 1, 1, 0)
print(game.best)

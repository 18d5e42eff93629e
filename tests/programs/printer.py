"""Solve a board and print a debug log in a style drawn from SEED.

Usage: python3 printer.py SEED right|wrong < board

A seed gives the same style in both modes. The log ends with the answer.
Stderr gets the 1-based log line of the first row of the first board or list of coordinates whose living
fish (with their directions, if printed) occur nowhere in the right game, or "none".
The right game counts every moment, printed or not: before and after each bite,
and after each fish's move.
"""

import random
import sys

DX = [-1, -1, 0, 1, 1, 1, 0, -1]
DY = [0, -1, -1, -1, 0, 1, 1, 1]
MOMENTS = ["before eat", "after eat", "fish", "round", "restore"]
TEXTS = ["label", "score", "bare", "rule", "coordinates", "booleans", "bits"]
FAULTS = [
    "clockwise", "double turn", "turn lost", "swap loses direction",
    "directions not restored", "prey not restored", "late fish stays",
]
# Cell format, separator and row format. Those without {d} show numbers only.
FORMS = [
    ("{n}", " ", "{}"),
    ("{n}", ", ", "[{}]"),
    ("{n},{d}", " ", "{}"),
    ("{n}({d})", " ", "{}"),
    ("[{n}, {d}]", " ", "{}"),
    ("({n}, {d})", ", ", "[{}]"),
    ("[{n}, {d}]", ", ", "[{}]"),
]


def ahead(p, d):
    """The next cell in direction d, or None at the wall."""
    x, y = p // 4 + DX[d], p % 4 + DY[d]
    return x * 4 + y if 0 <= x < 4 and 0 <= y < 4 else None


def play(sea, show, fault=None, far_first=False, shark=0, score=0):
    """Search from a bite at `shark`, calling `show` at each moment.

    A cell is (number, direction); an eaten fish stays with its number negated.
    """
    prey, facing = sea[shark]
    show("before eat", sea, shark, score, prey)
    sea[shark] = (-prey, facing)
    score += prey
    show("after eat", sea, shark, score, prey)
    living = sorted(n for n, _ in sea if n > 0)
    if fault == "late fish stays" and len(living) <= 9:
        living = living[:-1]
    for n in living:
        p = [number for number, _ in sea].index(n)
        d = sea[p][1]
        if fault == "double turn" and ahead(p, d) == shark:
            d = (d + 2) % 8
        while (q := ahead(p, d)) in (None, shark):
            d = (d + (-1 if fault == "clockwise" else 1)) % 8
        if fault == "turn lost":
            d = sea[p][1]
        other = (sea[q][0], d) if fault == "swap loses direction" else sea[q]
        sea[p], sea[q] = other, (n, d)
        show("fish", sea, shark, score, n)
    show("round", sea, shark, score, prey)

    ray, p = [], shark
    while (p := ahead(p, facing)) is not None:
        if sea[p][0] > 0:
            ray.append(p)
    best = score
    for p in reversed(ray) if far_first else ray:
        branch = list(sea)
        best = max(best, play(branch, show, fault, far_first, p, score))
        if fault == "directions not restored":
            turned = {abs(n): d for n, d in branch}
            sea[:] = [(n, turned[n] if n > 0 else d) for n, d in sea]
        if fault == "prey not restored":
            sea[p] = (-sea[p][0], sea[p][1])
        show("restore", sea, shark, score, prey)
    return best


def places(sea):
    return tuple(max(n, 0) for n, _ in sea)


def rows(cells):
    return [cells[i : i + 4] for i in range(0, 16, 4)]


class Log:
    """The lines of a log, and the boards in it as (line, visible content)."""

    def __init__(self, rng):
        self.cell, self.separator, self.row = rng.choice(FORMS)
        self.one_line = self.row == "[{}]" and rng.random() < 0.35
        self.direction_grid = "{d}" not in self.cell and rng.random() < 0.5
        self.base = rng.choice([0, 1])
        self.shark = rng.choice([-2, -1, 0, 17, 99, None])  # None: the prey's number
        self.empty = rng.choice([0, -1])
        self.wipe_empty = rng.random() < 0.5  # or the eaten fish's direction stays
        self.moments = rng.sample(MOMENTS, rng.choice([1, 1, 2, 2, 3, 4, 5]))
        self.texts = rng.sample(TEXTS, rng.choice([0, 1, 1, 2, 2, 3, 4]))
        self.rule = rng.choice("#*-=") * rng.randint(5, 30)
        self.blank = rng.random() < 0.6
        self.gap = self.blank and rng.random() < 0.5  # before the direction grid
        self.trailing = rng.choice(["", " "]) if self.row == "{}" else ""
        self.lines = []
        self.boards = []

    def visible(self, sea, shark=None):
        """A prey's number that is left under the shark looks like a living fish."""
        if shark is not None and self.shark is None:
            sea = [(abs(n) if p == shark else n, d) for p, (n, d) in enumerate(sea)]
        directions = self.direction_grid or "{d}" in self.cell
        return tuple((n, d if directions else 0) if n > 0 else None for n, d in sea)

    def grid(self, cells):
        lines = [self.row.format(self.separator.join(map(str, r))) for r in rows(cells)]
        if self.one_line:
            lines = ["[" + ", ".join(lines) + "]"]
        self.lines += [line + self.trailing for line in lines]

    def text(self, kind, moment, sea, shark, score, fish):
        if kind == "label":
            self.lines.append(f"fish {fish} moved" if moment == "fish" else f"{moment}:")
        elif kind == "score":
            self.lines.append(f"score = {score}")
        elif kind == "bare":
            d = sea[shark][1] + self.base
            self.lines.append(f"{shark // 4} {shark % 4} {d} {score}")
        elif kind == "rule":
            self.lines.append(self.rule)
        elif kind == "coordinates":
            self.boards.append((len(self.lines) + 1, places(sea)))
            at = {n: divmod(p, 4) for p, (n, _) in enumerate(sea)}
            self.lines.append(str([at.get(n, (-1, -1)) for n in range(1, 17)]))
        else:
            self.grid([n > 0 if kind == "booleans" else int(n > 0) for n, _ in sea])

    def show(self, moment, sea, shark, score, fish):
        if moment not in self.moments:
            return
        for kind in self.texts:
            self.text(kind, moment, sea, shark, score, fish)
        cells = []
        for p, (n, d) in enumerate(sea):
            if n > 0:
                cells.append((n, d + self.base))
            elif p == shark:
                cells.append((-n if self.shark is None else self.shark, d + self.base))
            else:
                cells.append((self.empty, self.empty if self.wipe_empty else d + self.base))
        self.boards.append((len(self.lines) + 1, self.visible(sea, shark)))
        self.grid([self.cell.format(n=n, d=d) for n, d in cells])
        if self.direction_grid:
            if self.gap:
                self.lines.append("")
            self.grid([d for _, d in cells])
        if self.blank:
            self.lines.append("")


def main():
    if len(sys.argv) != 3 or sys.argv[2] not in ("right", "wrong"):
        sys.exit("usage: printer.py SEED right|wrong < board")
    rng = random.Random(sys.argv[1])
    log = Log(rng)
    far_first = rng.random() < 0.3
    fault = rng.choice(FAULTS) if sys.argv[2] == "wrong" else None
    words = list(map(int, sys.stdin.read().split()))
    sea = [(words[i], words[i + 1] - 1) for i in range(0, 32, 2)]

    right = set()

    def remember(_moment, state, shark, *_):
        right.update([log.visible(state), log.visible(state, shark), places(state)])

    play(list(sea), remember)
    answer = play(sea, log.show, fault, far_first)
    print(*log.lines, answer, sep="\n")
    strays = (line for line, content in log.boards if content not in right)
    print(next(strays, "none"), file=sys.stderr)


if __name__ == "__main__":
    main()

"""Much of what learners write. It prints a digest of all that it works out."""
import copy, heapq, sys
from collections import defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache

digest = []
def note(*values): digest.extend(values)

Place = namedtuple("Place", "x y")
class Way(IntEnum): UP = 1; DOWN = 2

@dataclass(order=True)
class Fish:
    number: int
    seen: list = field(default_factory=list)
    LIMIT = 4

    @property
    def double(self): return self.number * 2
    @staticmethod
    def make(n=1, *rest, **named): return Fish(n + len(rest) + len(named))
    @classmethod
    def first(cls): return cls(1)
    def __getitem__(self, key):
        self.seen.append(key)
        return key

class Shark(Fish):
    def __init__(self):
        """A shark is fish 0."""
        super().__init__(0)
        self.__secret = 3
    def __repr__(self): return f"Shark {self.__secret}"

class Slim:
    __slots__ = ("a", "b")

def cells(n):
    for r in range(n):
        got = yield r, r
        if got: return
    yield from [(9, 9)]

@lru_cache(maxsize=None)
def ways(n): return 1 if n < 2 else ways(n - 1) + ways(n - 2)

def counter():
    count = 0
    def add(by=1, /, *, times=1):
        nonlocal count
        global total
        count += by * times; total = count
        return count
    return add

def values():
    first, *rest = 1, 2, 3
    (a, b), [c, *_] = (1, 2), (3, 4)
    a = b = c
    grid = [[r * c for c in range(3) if c != 1] for r in range(3)]
    grid[0][:], grid[1][-1] = grid[2][::-1], 7
    a, grid[a - 3][0] = 4, 5
    del grid[2][0], rest[0]
    size: int = len(grid)
    unset: int
    table = defaultdict(list)
    table[1, 2] += [3]
    table[Place(0, 1)].append({k: v for k, v in cells(2)})
    note(first, rest, grid, dict(table), size, {x % 2 for x in range(4)}, [*rest, *grid[0]])
    note(f"{a=} {b:>{size}} {grid[0][1]!r} {'x' if a else 'y'}", "%d" % a, "a" "b", f"{a}" "c")
    if (n := len(grid)) > 2 and not 0 <= n < 2: note(n)
    note([y for x in rest if (y := x + 1)], sum(x for x in rest), (lambda x, y=a: x + y)(1))
    note(sorted(grid, key=lambda row: -row[0]), -a ** 2, a if b else c, not a in rest, {**{1: a}})
    fish = Fish.make(1, 2, x=3)
    fish[1], fish[2]
    slim = Slim(); slim.a = 1
    note(fish, fish.double, Fish.first() < fish, Shark(), copy.deepcopy(fish), Way.UP + 1, slim.a)
    heap, queue, once = [], deque([1]), map(int, "12")
    heapq.heappush(heap, (2, fish)); queue.rotate()
    note(heap, queue, list(once), ways(9), 10 ** 30, 1.5, "²", "")
    print(*rest, sep="", end="", file=sys.stderr)

def control(n):
    for r, c in cells(n):
        if r == 0: continue
        elif r == 1: note(c)
        else: break
    else: note("never")
    while n: n -= 1
    else: note("done")
    for grid in [1], [2]: note(grid)
    try: [][0]
    except (IndexError, KeyError) as error: note(str(error))
    else: pass
    finally: note("end")
    with open(__file__) as own, open(__file__): note(own.closed)
    for shape in (1, 2), Place(3, 4), {"k": 5}, None:
        match shape:
            case Place(x=x) if x > n: note(x)
            case (a, b): note(a + b)
            case {"k": v}:
                note(v)
            case _: pass
    assert n == 0, "counted down"
    return (n +
        1), \
        2

values(); note(control(3), counter()(2, times=2), total)
if __name__ == "__main__": print(digest)

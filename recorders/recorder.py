"""Logs a program's steps and the values of its expressions to stderr.

It knows nothing of the puzzle. `src/watch/trace/reader.rs` has the format.
"""

from __future__ import annotations

import atexit
import functools
import itertools
import os
import sys
import time
from collections import deque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

MAX_BYTES = 12 << 20
# The site allows for its slower Python likewise.
MAX_SECONDS = 1.5 * (3 if sys.platform == "emscripten" else 1)
MAX_CALL_DEPTH = 150
MAX_ITEMS = 32
MAX_ENTRIES = 128
MAX_NESTING = 6
LINES_PER_FLUSH = 4096
SEQUENCES = (list, tuple, deque, set, frozenset, bytearray, range)

log: list[str] = []
# Each object that has been described is kept, so that no other gets its address.
known: dict[int, tuple[int, object]] = {}
# For each call, what its statement may change.
touched: list[list[tuple[int, object]]] = [[]]
written = 0
deadline = time.process_time() + MAX_SECONDS
stderr = os.dup(2)


def entries(it: Any) -> Iterable[tuple[object, object]] | None:
    """Those of a dictionary, an array of numpy's, or an object of the program's own."""
    kind = type(it)
    if isinstance(it, dict):
        return it.items()
    if kind.__name__ == "ndarray":
        return zip(itertools.product(*map(range, it.shape)), it.flat)
    if kind.__module__ != "__main__":
        return None
    slots = {name: getattr(it, name, None) for name in getattr(kind, "__slots__", ())}
    return getattr(it, "__dict__", slots).items()


def label(key: object) -> str:
    parts = key if isinstance(key, tuple) else (key,)
    return ",".join("".join(str(part).split()) for part in parts)[:40] or "_"


def show(it: Any, nesting: int = 0) -> str:
    """An object is described when it is first seen, and named by its number from then on."""
    kind = type(it)
    if kind is int:
        return str(it)
    if id(it) in known:
        return f"#{known[id(it)][0]}"
    if kind.__name__ in ("bool", "bool_"):
        return "true" if it else "false"
    if it is None:
        return "null"
    if kind is str:
        return it if it.isdecimal() else '"' + "_".join(it[:12].split())
    if isinstance(it, int) or kind.__module__ == "numpy" and kind.__name__.startswith(("int", "uint")):
        return str(int(it))
    return describe(it, nesting) if nesting < MAX_NESTING else "?"


def describe(it: Any, nesting: int) -> str:
    pairs = None if isinstance(it, SEQUENCES) else entries(it)
    if pairs is None and not isinstance(it, SEQUENCES):
        return "?"
    number, _ = known.setdefault(id(it), (len(known), it))
    if pairs is None:
        items = [show(item, nesting + 1) for item in itertools.islice(it, MAX_ITEMS)]
        return f"[{number} {' '.join(items)} ]"
    items = [f"{label(key)} {show(item, nesting + 1)}" for key, item in itertools.islice(pairs, MAX_ENTRIES)]
    return f"{{{number} {' '.join(items)} }}"


def value(site: int, it: Any) -> Any:
    log.append(f"V{site} {it}" if type(it) is int else f"V{site} {show(it)}")
    return it


def touch(site: int, it: Any) -> Any:
    value(site, it)
    if id(it) in known:
        touched[-1].append((site, it))
    return it


def settle() -> None:
    """Describes anew what the statement may have changed."""
    for site, it in touched[-1]:
        log.append(f"T{site} {describe(it, 0)}")
        # What is written through one of numpy's views is written in its base, and its other views.
        if type(it).__name__ == "ndarray" and (base := getattr(it, "base", None)) is not None:
            views = (other for _, other in list(known.values())[::-1] if getattr(other, "ndim", 0) > 1)
            shared = (other for other in views if other is base or getattr(other, "base", None) is base)
            log.extend(f"T{site} {describe(other, 0)}" for other in itertools.islice(shared, 4))
    touched[-1].clear()


def flush() -> None:
    global written
    # The program's own stderr may have left a line open.
    text = "\n\x1e".join(["", *log]).encode(errors="replace") + b"\n"
    log.clear()
    written += len(text)
    while text:
        text = text[os.write(stderr, text) :]


def stop() -> None:
    log.append("!")
    flush()
    os._exit(0)


def step(event: str) -> None:
    """Called before each statement, and as each pass of a loop begins."""
    if touched[-1]:
        settle()
    log.append(event)
    if len(log) > LINES_PER_FLUSH:
        flush()
        if written > MAX_BYTES or time.process_time() > deadline:
            stop()


def function(number: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def decorate(body: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(body)
        def call(*arguments: Any, **keywords: Any) -> Any:
            if len(touched) > MAX_CALL_DEPTH:
                stop()
            log.append(f"C{number}")
            touched.append([])
            ending = "X"
            try:
                result = body(*arguments, **keywords)
                ending = "R"
                return result
            finally:
                settle()
                touched.pop()
                log.append(ending)

        return call

    return decorate


atexit.register(flush)

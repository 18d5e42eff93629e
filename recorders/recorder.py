"""Logs a program's steps and the changes of its variables to stderr.

It knows nothing of the puzzle. `src/watch/recording.rs` has the format.
"""

from __future__ import annotations

import atexit
import functools
import marshal
import os
import sys
import time
import zlib
from collections import deque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

MAX_STEPS = 400_000
MAX_BYTES = 12 << 20
# The site allows for its slower Python likewise.
MAX_SECONDS = 0.9 * (3 if sys.platform == "emscripten" else 1)
MAX_CALL_DEPTH = 150
MAX_ITEMS = 20
MAX_NESTING = 5
# How much a statement can change: nothing, what its names are bound to, or anything.
# After a call, anything may have changed too.
NOTHING, NAMES, ANYTHING, RETURNED = range(4)
SEQUENCES = (list, tuple, deque, set, frozenset, bytearray)


class Scope:
    """The variables of one call, or the globals, as last logged."""

    def __init__(self, tag: str) -> None:
        self.tag = tag
        self.frame: FrameType | None = None
        self.seen: dict[str, tuple[object, object]] = {}

    def look(self, variables: dict[str, Any], effect: int) -> None:
        for name, value in variables.items():
            before = self.seen.get(name)
            is_same_object = before is not None and before[0] is value
            if is_same_object and (effect == NAMES or before[1] is None):  # type: ignore[index]
                continue
            digest = fingerprint(name, value)
            self.seen[name] = (value, digest)
            if digest is None and not isinstance(value, (int, str)):
                if before is not None:
                    log.append(f"{self.tag}{name} ?")
            elif not is_same_object or digest != before[1]:  # type: ignore[index]
                log.append(f"{self.tag}{name} {describe(value, 0)}")


log: list[str] = []
module = Scope("G")
calls: list[Scope] = []
pending = ANYTHING
steps = written = 0
deadline = time.process_time() + MAX_SECONDS
stderr = os.dup(2)


def fields(value: object) -> dict[str, Any] | None:
    """Those of an object of one of the program's own classes."""
    kind = type(value)
    if kind.__module__ != "__main__":
        return None
    return getattr(value, "__dict__", None) or {
        name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())
    }


def fingerprint(name: str, value: Any) -> object:
    """Something quick to compare that changes when a container does. None for anything else."""
    if isinstance(value, (*SEQUENCES, dict)) and not name.startswith("__"):
        try:
            return marshal.dumps(value, 2) if len(value) <= 2 * MAX_ITEMS else describe(value, 0)  # type: ignore[arg-type]
        except ValueError:
            return describe(value, 0)
    return None if fields(value) is None else describe(value, 0)


def describe(value: Any, nesting: int) -> str:
    if isinstance(value, int):
        return str(int(value))
    if isinstance(value, str):
        # A marker such as "S" becomes a number that no fish has.
        return value if value.isdecimal() else str(-1000 - zlib.crc32(ascii(value).encode()) % 1000)
    if nesting < MAX_NESTING and isinstance(value, SEQUENCES):
        items = [describe(item, nesting + 1) for item, _ in zip(value, range(MAX_ITEMS))]
        return f"[{'' if isinstance(value, tuple) else id(value)} {' '.join(items)} ]"
    entries = value if isinstance(value, dict) else fields(value)
    if nesting < MAX_NESTING and entries is not None:
        pairs = zip(entries.items(), range(2 * MAX_ITEMS))
        items = [f"{label(key)} {describe(item, nesting + 1)}" for (key, item), _ in pairs]
        return f"{{{id(value)} {' '.join(items)} }}"
    return "?"


def label(key: object) -> str:
    parts = key if isinstance(key, tuple) else (key,)
    return ",".join("".join(str(part).split()) for part in parts)[:40] or "_"


def look() -> None:
    global pending
    if pending != NOTHING:
        if calls and calls[-1].frame:
            calls[-1].look(calls[-1].frame.f_locals, pending)
        module.look(vars(sys.modules["__main__"]), pending)
    pending = NOTHING


def flush() -> None:
    global written
    # The program's own stderr may have left a line open.
    text = "\n\x1e".join(["", *log]).encode() + b"\n"
    log.clear()
    written += len(text)
    while text:
        text = text[os.write(stderr, text) :]


def stop() -> None:
    log.append("!")
    flush()
    os._exit(0)


def step(event: str, effect: int) -> None:
    """Called before each statement, and as each pass of a loop begins."""
    global pending, steps
    if calls and not calls[-1].frame:
        calls[-1].frame = sys._getframe(1)
    if event[0] == "I":
        pending = max(pending, NAMES)
    look()
    log.append(event)
    pending = effect
    steps += 1
    if steps % 1024 == 0:
        flush()
        if steps > MAX_STEPS or written > MAX_BYTES or time.process_time() > deadline:
            stop()


def result(value: Any) -> Any:
    if type(value) is int:
        log.append(f"Lreturn {value}")
    return value


def function(event: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def decorate(body: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(body)
        def call(*arguments: Any, **keywords: Any) -> Any:
            global pending
            if len(calls) > MAX_CALL_DEPTH:
                stop()
            # In `max(eat(x) for x in prey)`, no statement comes between one call and the next.
            if pending == RETURNED:
                look()
            log.append(event)
            calls.append(Scope("L"))
            pending, ending = NAMES, "X"
            try:
                value = body(*arguments, **keywords)
                ending = "R"
                return value
            finally:
                look()
                log.append(ending)
                calls.pop()
                pending = RETURNED

        return call

    return decorate


@atexit.register
def finish() -> None:
    look()
    flush()

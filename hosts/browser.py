"""Runs a program on one board after another in Pyodide, which has no processes."""

from __future__ import annotations

import ast
import atexit
import contextlib
import functools
import gc
import json
import os
import shutil
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType
from typing import Any, NoReturn

import host
import teenshark_page  # type: ignore[import-not-found]

BOARD_FILE = Path("/dev/stdin")
PIPES = [os.dup(1), os.dup(2)]
# A game is 16 bites deep. The recorder doubles each call, and stops at 150.
MAX_DEPTH = 400


def exit_at_once(status: int) -> NoReturn:
    """The real `os._exit` would end the interpreter. Nothing is kept that is written after this."""
    teenshark_page.exit(status)
    raise SystemExit(status)


def limit_recursion(depth: int, /, set_limit: Callable[[int], None] = sys.setrecursionlimit) -> None:
    """Past the browser's own stack, the interpreter would die instead of raising an error."""
    set_limit(min(depth, MAX_DEPTH))


os._exit = exit_at_once
sys.setrecursionlimit = limit_recursion
limit_recursion(MAX_DEPTH)
BOARD_FILE.unlink()
sys.dont_write_bytecode = True
sys.excepthook = sys.__excepthook__


def complaint(name: str, text: str) -> str | None:
    try:
        compile(text, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


@functools.lru_cache(maxsize=2)
def compiled(name: str, text: str) -> CodeType:
    """The library's modules that it imports are loaded here, once, and not on its time."""
    for module in host.imports_in(ast.parse(text)) & sys.stdlib_module_names:
        with contextlib.suppress(ImportError):
            __import__(module)
    state["undo"] = host.remember_modules()
    gc.freeze()
    return compile(text, name, "exec", dont_inherit=True)


def prepare(home: str, scripts: str, board_files: str, board: str) -> None:
    """Clears away the last run. The scripts, as names and texts, and the files are in JSON."""
    state["undo"]()
    atexit._clear()
    os.chdir("/")
    shutil.rmtree(Path(*Path(home).parts[:2]), ignore_errors=True)
    os.makedirs(home)
    os.chdir(home)
    files = json.loads(scripts)
    for name, _ in files:
        sys.modules.pop(Path(name).stem, None)
    state["program"] = compiled(*files[0])
    for path, text in [(BOARD_FILE, board), *((name, board) for name in json.loads(board_files)), *files]:
        # A string may only look like a file's name, and be no possible one.
        with contextlib.suppress(OSError):
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            Path(path).write_text(text)
    sys.argv, sys.path[0] = [files[0][0]], home
    sys.path_importer_cache.pop(home, None)


def run() -> int:
    return host.play(state["program"], str(BOARD_FILE), PIPES)


# What undoes a run, and what is run next. Undoing would put plain names back.
state: dict[str, Any] = {}
state["undo"] = host.remember_modules()

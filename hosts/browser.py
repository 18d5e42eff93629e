"""Runs a program on one board after another in Pyodide, which has no processes."""

from __future__ import annotations

import _thread
import ast
import atexit
import contextlib
import errno
import functools
import gc
import json
import os
import shutil
import signal
import sys
import time
import traceback
import zipimport
from collections.abc import Callable
from pathlib import Path
from types import CodeType, TracebackType
from typing import Any, NoReturn

import host
import teenshark_page  # type: ignore[import-not-found]

BOARD_FILE = Path("/dev/stdin")
PIPES = [os.dup(1), os.dup(2)]
# A call for each turn of each fish of a game is under half of this.
MAX_DEPTH = 3000
# What Python has imported when a program starts, and the machinery that the interpreter holds on to.
PERMANENT = {
    "__main__", "_collections_abc", "_frozen_importlib", "_frozen_importlib_external", "_pyodide", "_sitebuiltins",
    "abc", "codecs", "encodings", "genericpath", "io", "os", "posixpath", "site", "stat", "zipimport",
    *sys.builtin_module_names,
}  # fmt: skip
# A judge's Python may have these.
ELSEWHERE = {*sys.stdlib_module_names, *teenshark_page.packages.split()} - {"msvcrt", "winreg", "winsound"}


def exit_at_once(status: int) -> NoReturn:
    """The real `os._exit` would end the interpreter. Nothing is kept that is written after this."""
    teenshark_page.exit(status)
    raise SystemExit(status)


def limit_recursion(depth: int, /, set_limit: Callable[[int], None] = sys.setrecursionlimit) -> None:
    """An endless recursion would otherwise take seconds on every board."""
    set_limit(min(depth, MAX_DEPTH))


def overflow(*_: object) -> NoReturn:
    """The page signals that the browser's stack is nearly used up."""
    raise RecursionError("maximum recursion depth exceeded")


def lacking(what: str) -> Callable[..., NoReturn]:
    """A function that ends the check without a verdict, even if the program catches its error."""

    def refuse(*_: object, **__: object) -> NoReturn:
        teenshark_page.lack(what)
        raise SystemExit

    return refuse


def system(command: str) -> int:
    return int(teenshark_page.system(command)) or lacking(f"os.system({command!r})")()


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Prints an uncaught error, unless the browser is its cause."""
    if (
        (isinstance(error, ModuleNotFoundError) and error.name in ELSEWHERE)
        or (isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP))
        or (isinstance(error, AttributeError) and getattr(error.obj, "__name__", "") in ("os", "signal", "time"))
    ):
        teenshark_page.lack(f"{kind.__name__}: {error}")
    last = trace
    while last and last.tb_next:
        if last.tb_next.tb_frame.f_code is overflow.__code__:
            last.tb_next = None
        last = last.tb_next
    traceback.print_exception(kind, error, trace)


def remember_modules() -> None:
    names = {name for name, module in sys.modules.items() if type(module) is type(sys)}
    state.update(undo=host.remember_modules(names), modules=set(sys.modules))


def forget_modules(kept: set[str]) -> None:
    """An imported module may be an attribute of its package, where a fresh Python has none."""
    for name in sys.modules.keys() - kept:
        module = sys.modules.pop(name)
        package, _, attribute = name.rpartition(".")
        if package in kept and getattr(sys.modules[package], attribute, None) is module:
            delattr(sys.modules[package], attribute)


os._exit, os.system, os.fork = exit_at_once, system, lacking("os.fork")  # type: ignore[assignment]
for starter in ("start_new_thread", "start_joinable_thread"):
    setattr(_thread, starter, lacking("threading"))
sys.setrecursionlimit = limit_recursion
signal.signal(signal.SIGUSR1, overflow)
time.process_time = teenshark_page.seconds
# The library comes as source, and is imported anew for each program.
vars(zipimport)["_compile_source"] = functools.cache(vars(zipimport)["_compile_source"])
BOARD_FILE.unlink()
sys.dont_write_bytecode = True
sys.excepthook = report


def complaint(name: str, text: str) -> str | None:
    try:
        compile(text, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def may_use_seed(text: str) -> bool:
    return host.may_hash_strings(ast.parse(text), host.names_in(compile(text, "", "exec", dont_inherit=True)))


@functools.lru_cache(maxsize=1)
def compiled(name: str, text: str) -> CodeType:
    """The library's modules that it begins with are loaded here, once, and not on its time."""
    forget_modules({module for module in sys.modules if module.partition(".")[0] in PERMANENT})
    for module in host.opening_imports(ast.parse(text)) & sys.stdlib_module_names:
        with contextlib.suppress(ImportError):
            __import__(module)
    remember_modules()
    gc.freeze()
    return compile(text, name, "exec", dont_inherit=True)


def prepare(home: str, scripts: str, board_files: str, board: str) -> None:
    """Clears away the last run. The scripts, as names and texts, and the files are in JSON."""
    state["undo"]()
    forget_modules(state["modules"])
    atexit._clear()
    os.chdir("/")
    shutil.rmtree(Path(*Path(home).parts[:2]), ignore_errors=True)
    os.makedirs(home)
    os.chdir(home)
    files = json.loads(scripts)
    state["program"] = compiled(*files[0])
    for path, text in [(BOARD_FILE, board), *((name, board) for name in json.loads(board_files)), *files]:
        # A string may only look like a file's name, and be no possible one.
        with contextlib.suppress(OSError):
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            Path(path).write_text(text)
    sys.argv, sys.path[0] = [files[0][0]], home
    sys.path_importer_cache.pop(home, None)


def run() -> int:
    return host.play(state["program"], str(BOARD_FILE), PIPES, may_have_files=True)


# What undoes a run, the modules that outlast it, and what is run next. Undoing would put plain names back.
state: dict[str, Any] = {}
remember_modules()

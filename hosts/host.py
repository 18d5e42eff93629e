"""Runs a program on one board after another without starting Python again.

Usage: python -S host.py SCRIPT BOARD_FILE MARK

A program that imports only plain modules runs in this process, and what it did to
those modules is undone. Any other gets a fork, or is declined where there is none.
One whose result may depend on how strings hash is declined, as a process has one seed.
"""

from __future__ import annotations

import _ast
import builtins
import gc
import io
import os
import site
import sys

# Not `types` or `typing`: what this file imports, the program would find imported.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import CodeType

PLAIN_MODULES = {
    "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq",
    "itertools", "math", "operator", "pprint", "string", "sys", "typing",
}  # fmt: skip
# With these, a program reaches past its own variables without an import, or
# (`collections.abc`, `sys.modules`) finds what was imported ahead of it.
WILD_NAMES = {"__import__", "__del__", "eval", "exec", "settrace", "setprofile", "addaudithook", "abc", "modules"}
# Slow to import, and the same in each fork but for its random numbers.
FORKED_MODULES = {"numpy"}
HASHING_NAMES = {"set", "frozenset", "hash"}


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(constant) for constant in code.co_consts if isinstance(constant, type(code)))
    return set(code.co_names).union(*inner)


def imports_in(node: _ast.AST) -> set[str]:
    if isinstance(node, _ast.Import):
        return {alias.name for alias in node.names}
    if isinstance(node, _ast.ImportFrom):
        return {node.module or "."}
    blocks = ("body", "orelse", "finalbody", "handlers", "cases")
    return set().union(*(imports_in(inner) for block in blocks for inner in getattr(node, block, ())))


def opening_imports(tree: _ast.AST) -> set[str]:
    """Those that the program makes before it does anything else."""
    names: set[str] = set()
    for node in getattr(tree, "body", ()):
        if not isinstance(node, (_ast.Import, _ast.ImportFrom)) and not is_docstring(node):
            break
        names |= imports_in(node)
    return names


def is_docstring(node: _ast.AST) -> bool:
    return isinstance(node, _ast.Expr) and isinstance(node.value, _ast.Constant)


def walk(node: _ast.AST) -> Iterator[_ast.AST]:
    pending: list[object] = [node]
    for item in pending:
        if isinstance(item, list):
            pending += item
        elif isinstance(item, _ast.AST) and not is_docstring(item):
            yield item
            pending += vars(item).values()


def may_hash_strings(tree: _ast.AST, names: set[str]) -> bool:
    """Whether it has both a set and words to put in one. An enum hashes its names."""
    nodes = list(walk(tree))
    has_set = names & HASHING_NAMES or any(isinstance(node, (_ast.Set, _ast.SetComp)) for node in nodes)
    calls = (node for node in nodes if isinstance(node, _ast.Call))
    spent = {argument for call in calls if getattr(call.func, "id", "") in ("print", "open") for argument in call.args}
    constants = (node.value for node in nodes if isinstance(node, _ast.Constant) and node not in spent)
    has_words = any(isinstance(it, (str, bytes)) and it.strip() and it != "__main__" for it in constants)
    return bool(has_set and (has_words or names & {"enum", "str", "chr"}))


def play(code: CodeType, board_file: str, pipes: list[int], may_have_files: bool) -> int:
    """Runs the program from its start to its exit, and returns the exit code."""
    board = os.open(board_file, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    for number, source in enumerate([board, *pipes]):
        os.dup2(source, number)
    if board > 2:
        os.close(board)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False, errors="surrogateescape")  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=code.co_filename, __builtins__=builtins)
    try:
        exec(code, vars(main))  # noqa: S102
        status = 0
    except SystemExit as stop:
        status = stop.code & 255 if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as error:  # noqa: BLE001
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    for output in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if isinstance(output, io.IOBase) and not output.closed:
            output.flush()
    # Files that it left open are flushed as they are freed. Under PyPy, a collection outlasts a run.
    vars(main).clear()
    if may_have_files:
        gc.collect()
    return status


def play_in_fork(code: CodeType, board_file: str, pipes: list[int]) -> int:
    child = os.fork()
    if child == 0:
        try:
            os._exit(play(code, board_file, pipes, True))
        finally:
            os._exit(1)
    status = os.waitpid(child, 0)[1]
    return os.WEXITSTATUS(status) if os.WIFEXITED(status) else 255


def remember_modules(imports: set[str]) -> Callable[[], None]:
    """Returns what puts back the names in these modules, and the recursion limit."""
    depth = sys.getrecursionlimit()
    modules = [(vars(it), dict(vars(it))) for it in map(sys.modules.get, imports | {"builtins", "sys"})]

    def undo() -> None:
        sys.setrecursionlimit(depth)
        for now, before in modules:
            if now != before:
                now.update(before)
                for name in now.keys() - before.keys():
                    del now[name]

    return undo


def serve(script: str, board_file: str, mark: bytes) -> None:
    with open(script, "rb") as file:
        tree = compile(file.read(), script, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    code = compile(tree, os.path.abspath(script), "exec", dont_inherit=True)  # type: ignore[call-overload]
    imports, names = imports_in(tree), names_in(code)
    is_plain = imports <= PLAIN_MODULES and not names & WILD_NAMES
    if may_hash_strings(tree, names) or (not is_plain and not hasattr(os, "fork")):
        return
    del sys.path[0]
    if is_plain:
        # The rest of `site` can take longer than twenty boards, and only installed packages need it.
        site.setquit()
        site.setcopyright()
        site.sethelper()
    else:
        site.main()
    ahead = PLAIN_MODULES if "random" in names else PLAIN_MODULES | FORKED_MODULES
    for name in imports if is_plain else opening_imports(tree) & ahead:
        __import__(name)
    sys.argv = [script]
    sys.path.insert(0, os.getcwd())
    requests, *pipes = (os.dup(number) for number in range(3))
    undo = remember_modules(imports if is_plain else set())
    # PyPy has none.
    if hasattr(gc, "freeze"):
        gc.freeze()

    status = 0
    while True:
        for pipe in pipes:
            os.write(pipe, mark + bytes([status]))
        if not os.read(requests, 1):
            return
        if is_plain:
            status = play(code, board_file, pipes, "open" in names)
            undo()
        else:
            status = play_in_fork(code, board_file, pipes)


if __name__ == "__main__":
    serve(sys.argv[1], sys.argv[2], sys.argv[3].encode())

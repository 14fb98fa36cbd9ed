"""The driver for Python: driver.py FILE FUNCTION calls it on the grid in input.txt, and writes returned.txt."""
from __future__ import annotations

import ast
import json
import numbers
import os
import sys
import threading
import traceback
import types
from collections.abc import Callable

# LeetCode imports these, and all the names in them. Of two names alike, the later counts.
LEETCODE_MODULES: str = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json builtins"
)


def act_as_leetcode(names: dict[str, object]) -> None:
    modules: list[str] = LEETCODE_MODULES.split()
    for module in modules:
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(modules)}, time", names)
    exec("xrange, sys.maxint = range, sys.maxsize", names)  # It runs Python 2 as well.
    sys.setrecursionlimit(550_000)


def is_test(statement: ast.stmt, function: str) -> bool:
    """Whether this is a call that the author left in, which could use up the program's globals."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    callees: list[ast.expr] = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    return any(function in (getattr(callee, "id", None), getattr(callee, "attr", None)) for callee in callees)


def find(names: dict[str, object], function: str) -> Callable[[object], object] | None:
    """Looks in the class Solution, then outside any class, then in the other classes."""
    plain: object = names.get(function)
    owners: list[object] = [names.get("Solution"), *([] if callable(plain) else names.values())]
    for owner in owners:
        if isinstance(owner, type) and hasattr(owner, function):
            return getattr(owner(), function)
    return plain if callable(plain) else None


def load(path: str, function: str) -> Callable[[object], object] | None:
    module = sys.modules["submission"] = types.ModuleType("submission")
    module.__file__ = path
    names: dict[str, object] = vars(module)
    if function == "minPushBox":
        act_as_leetcode(names)
    with open(path, encoding="utf-8") as file:
        tree: ast.Module = ast.parse(file.read(), path)
    tree.body = [statement for statement in tree.body if not is_test(statement, function)]
    try:
        exec(compile(tree, path, "exec", dont_inherit=True), names)
    except BaseException:
        if not find(names, function):
            raise
        print_error()  # It came from test code below the function, which can still be called.
    return find(names, function)


def describe(result: object) -> str:
    if isinstance(result, numbers.Real) and not isinstance(result, bool) and result % 1 == 0:
        return str(int(float(result)))
    return repr(result)


def print_error() -> None:
    """Prints the exception in hand without this file's frames."""
    kind, error, frames = sys.exc_info()
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(kind, error, frames)


def main(path: str, function: str) -> None:
    status: int = 0
    try:
        with open("input.txt") as file:
            grid: object = json.load(file)
        found = load(path, function)
        name, text = ("returned.txt", describe(found(grid))) if found else ("missing.txt", "")
        with open(name, "w", encoding="utf-8") as file:
            file.write(text)
    except BaseException:
        print_error()
        status = 1
    os._exit(status)  # sys.exit would end only this thread.


if __name__ == "__main__":
    threading.stack_size(255 << 20)  # for deep recursion; Windows allows no more
    worker = threading.Thread(target=main, args=sys.argv[1:])
    del sys.argv[1:]
    worker.start()
    worker.join()

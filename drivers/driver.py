"""Runs a Python solution for the judge. README.md has the protocol."""

from __future__ import annotations

import ast
import builtins
import os
import re
import sys
import threading
import traceback
import types
from collections.abc import Callable
from typing import Any, NoReturn

SOURCE = "solution.py"
SUPPLIED_MODULES = (
    "string re datetime collections heapq bisect copy math random itertools functools operator "
    "io sys json builtins typing"
)
SUPPLIED_CLASSES = ("SortedList", "SortedSet", "SortedDict")
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)

# Copies, because the solution may read, close or replace the standard streams.
rivers = os.fdopen(os.dup(0))
messages = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
load_errors: list[BaseException] = []
missing_packages: dict[str, str] = {}


def say(kind: str, text: str = "") -> None:
    one_line = "\x1e".join(text[:3000].splitlines())
    messages.write(f"\n{os.environ['FROG_JUMP_MARKER']} {kind} {one_line}\n")
    messages.flush()


def give_up(kind: str, text: str) -> NoReturn:
    say(kind, text)
    os._exit(0)


def describe(error: BaseException) -> str:
    frames = [
        f"  at {SOURCE}:{line} in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == SOURCE
    ]
    return "\n".join([f"{type(error).__name__}: {error}"[:500], *list(dict.fromkeys(reversed(frames)))[:5]])


def parse(lines: list[str]) -> ast.Module:
    while True:
        try:
            tree = ast.parse("\n".join(lines), SOURCE)
            compile(tree, SOURCE, "exec")
            return tree
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            python_3 = re.sub(r"\bprint +([^(#][^#]*)", r"print(\1)", lines[at])
            if python_3 == lines[at]:
                give_up("syntax", f"{type(error).__name__}: {error.msg}\n  at {SOURCE}:{at + 1}")
            lines[at] = python_3
        except ValueError as error:
            give_up("syntax", str(error))


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def calls_any(statement: ast.stmt, names: set[str]) -> bool:
    called = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    called_names = (getattr(callee, "attr", getattr(callee, "id", "")) for callee in called)
    return any(name in names or plain(name).startswith("cancross") for name in called_names)


def supplied_names() -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    for supplied in SUPPLIED_MODULES.split():
        exec(f"from {supplied} import *", names)
    exec("import " + SUPPLIED_MODULES.replace(" ", ","), names)
    try:
        exec("from sortedcontainers import *", names)
    except ImportError:
        missing_packages.update(dict.fromkeys(SUPPLIED_CLASSES, "sortedcontainers"))
    names.update(__file__=SOURCE, xrange=range, long=int)
    return names


def load(tree: ast.Module) -> list[Any]:
    """Runs the file but for its own tests, and returns its classes and functions in order."""
    names, defined, tests = supplied_names(), [], {"input", "raw_input"}
    for statement in tree.body:
        if calls_any(statement, tests):
            if not isinstance(statement, DEFINITIONS):
                continue
            tests.add(getattr(statement, "name", ""))
        try:
            # This inherits our __future__ import, so an annotation that needs an import does no harm.
            exec(compile(ast.Module([statement], []), SOURCE, "exec"), names)
        except MemoryError:
            give_up("memory", "")
        except BaseException as error:  # Often a test framework that the solution does not need.
            load_errors.append(error)
            if isinstance(error, ImportError) and isinstance(statement, (ast.Import, ast.ImportFrom)):
                for alias in statement.names:
                    missing_packages[alias.asname or alias.name] = error.name or alias.name
            continue
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            defined.append((statement.name, names[statement.name], statement.lineno))
    # As in `canCross = lambda stones: ...`.
    known = {name for name, _, _ in defined}
    return defined + [
        (name, names[name], 0) for name in ("canCross", "can_cross") if name in names.keys() - known
    ]


def find_entry(defined: list[Any]) -> Any:
    """The exact name beats a longer one, the class Solution beats others, and the last beats the rest."""
    versions = []
    for name, value, line in defined:
        owner = value if isinstance(value, type) else None
        for function in dir(owner) if owner else [name]:
            if plain(function).startswith("cancross"):
                rank = (plain(function) == "cancross", name == "Solution", line)
                label = f"{name}.{function}" if owner else name
                versions.append((rank, label, owner, function, value))
    if not versions:
        for error in load_errors:
            if not isinstance(error, ImportError):
                report(error)
        give_up("absent", "")
    (exact, _, line), label, owner, function, value = max(versions, key=lambda version: version[0])
    is_obvious = exact and sum(version[0][0] for version in versions) == 1
    say("ready", "" if is_obvious else f"{label}, from line {line}")
    return (lambda stones: getattr(owner(), function)(stones)) if owner else value


def report(error: BaseException) -> None:
    undefined = re.match(r"name '(\w+)' is not defined", str(error)) if isinstance(error, NameError) else None
    if undefined and undefined[1] in missing_packages:
        give_up(
            "unable", f"it needs the Python package {missing_packages[undefined[1]]}, which is not installed"
        )
    earlier = [
        f"While loading: {describe(earlier)}"
        for earlier in load_errors[:2]
        if undefined and earlier is not error
    ]
    say("memory" if isinstance(error, MemoryError) else "error", "\n".join([describe(error), *earlier]))


def main() -> None:
    with open(SOURCE, encoding="utf-8") as source:
        entry: Callable[[list[int]], object] = find_entry(load(parse(source.read().split("\n"))))
    for line in rivers:
        try:
            result = entry([int(word) for word in line.split()[1:]])
            is_boolean = type(result).__name__ in ("bool", "bool_")
            say("answer", str(result).lower() if is_boolean else repr(result))
        except BaseException as error:
            report(error)


def allow_deep_caches() -> None:
    """Python 3.12 and 3.13 cap recursion through C, as in `@cache`, below what 2,000 stones need."""
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        modules: dict[str, Any] = sys.modules
        modules["_functools"] = None
        modules.pop("functools", None)


def ignore(*_arguments: object, **_options: object) -> None:
    pass


os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
sys.path.append(os.environ["FROG_JUMP_FOLDER"])
# Deep enough for any right solution, and low enough that endless recursion is an error, not a time-out.
sys.setrecursionlimit(50_000)
vars(sys).update(setrecursionlimit=ignore, maxint=sys.maxsize)
if "FROG_JUMP_PRINTS" not in os.environ:
    vars(builtins).update(print=ignore)
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")
allow_deep_caches()
threading.stack_size(255 << 20)
threading.Thread(target=main).start()

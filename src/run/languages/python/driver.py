"""Runs a Python solution for the judge. README.md has the protocol."""

from __future__ import annotations

import ast
import builtins
import collections
import inspect
import os
import re
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

SOURCE = "solution.py"
SUPPLIED_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins typing"
)
SUPPLIED_CLASSES = ("SortedList", "SortedSet", "SortedDict")
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
WANTED = re.split(r"[.:]", os.environ["FROG_JUMP_FUNCTION"])[-1]

# Copies, because the solution may read, close or replace the standard streams.
rivers = os.fdopen(os.dup(0))
messages = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
load_errors: list[BaseException] = []
missing_packages: dict[str, str] = {}


def say(kind: str, text: str = "") -> None:
    one_line = "\x1e".join(text[:100_000].splitlines())
    messages.write(f"\n{os.environ['FROG_JUMP_MARKER']} {kind} {one_line}\n")
    messages.flush()


def give_up(kind: str, text: str) -> NoReturn:
    say(kind, text)
    os._exit(0)


def describe(error: BaseException) -> str:
    frames = [
        f"  at {SOURCE}:{line} in {frame.f_code.co_name}"
        for frame, line in collections.deque(traceback.walk_tb(error.__traceback__), maxlen=100)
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


def may_be_entry(name: str) -> bool:
    return name == WANTED or name.replace("_", "").lower().startswith("cancross")


def calls_any(statement: ast.stmt, names: set[str]) -> bool:
    called = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    called_names = (getattr(callee, "attr", getattr(callee, "id", "")) for callee in called)
    return any(name in names or may_be_entry(name) for name in called_names)


def defines_entry(statement: ast.stmt) -> bool:
    for node in ast.walk(statement):
        is_assigned = isinstance(getattr(node, "ctx", None), ast.Store)
        name = getattr(node, "id", getattr(node, "attr", "")) if is_assigned else ""
        if may_be_entry(node.name if isinstance(node, ast.FunctionDef) else name or "-"):
            return True
    return False


def flattened(body: list[ast.stmt], names: dict[str, Any]) -> Iterator[ast.stmt]:
    """The statements to run, one by one, going into each block that holds the solution."""
    for statement in body:
        if isinstance(statement, ast.If) and defines_entry(statement):
            test = ast.unparse(statement.test)
            holds = "__name__" in test or eval(test, names)
            yield from flattened(statement.body if holds else statement.orelse, names)
        elif isinstance(statement, ast.Try) and any(map(defines_entry, statement.body)):
            yield from flattened(statement.body, names)
        else:
            yield statement


def supplied_names() -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    for supplied in SUPPLIED_MODULES.split():
        exec(f"from {supplied} import *", names)
    exec("import array," + SUPPLIED_MODULES.replace(" ", ","), names)
    try:
        exec("from sortedcontainers import *", names)
    except ImportError:
        missing_packages.update(dict.fromkeys(SUPPLIED_CLASSES, "sortedcontainers"))
    names.update(__file__=SOURCE, xrange=range, long=int)
    return names


def load(tree: ast.Module) -> list[tuple[str, Any, int]]:
    """Runs the file but for its own tests, and returns the name, value and line of all that it defines."""
    names, defined, tests = supplied_names(), [], {"input", "raw_input"}
    supplied = dict(names)
    for statement in flattened(tree.body, names):
        if calls_any(statement, tests):
            if not isinstance(statement, DEFINITIONS) and not defines_entry(statement):
                continue
            tests.add(getattr(statement, "name", "input"))
        try:
            # This inherits our __future__ import, so an annotation that needs an import does no harm.
            exec(compile(ast.Module([statement], []), SOURCE, "exec"), names)
        except MemoryError:
            give_up("memory", "")
        except BaseException as error:  # Often a test framework that the solution does not need.
            load_errors.append(error)
            if isinstance(error, ImportError) and isinstance(statement, (ast.Import, ast.ImportFrom)):
                for alias in statement.names:
                    missing_packages[alias.asname or alias.name.split(".")[0]] = error.name or alias.name
            continue
        if isinstance(statement, DEFINITIONS):
            defined.append((statement.name, names[statement.name], statement.lineno))
    # As in `canCross = cache(canCross)`, or an import.
    lines = {name: line for name, _, line in defined}
    known = {(name, id(value)) for name, value, _ in defined}
    others = (item for item in names.items() if callable(item[1]) and item[1] is not supplied.get(item[0]))
    return defined + [
        (name, value, lines.get(name, 0)) for name, value in others if (name, id(value)) not in known
    ]


def offer(owner: str, name: str, function: Any, line: int, bound: int) -> str:
    """A line for the judge to choose from. `bound` is 1 for a method that takes `self`."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return f"{owner}|{name}|0|0|{line}|"
    parameters = list(signature.parameters.values())[bound:]
    required = [each for each in parameters if each.default is each.empty and each.kind < each.VAR_POSITIONAL]
    is_callable = len(parameters) >= 1 >= len(required)
    line = getattr(getattr(inspect.unwrap(function), "__code__", None), "co_firstlineno", line)
    first = str(parameters[0]).replace("'", "").split("\n")[0][:60] if parameters else ""
    return f"{owner}|{name}|{len(required)}|{int(is_callable)}|{line}|{first}"


def method_of(owner: type, name: str) -> Callable[[list[int]], object]:
    def call(stones: list[int]) -> object:
        try:
            instance = owner()
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next is None:
                give_up("unable", f"{owner.__name__} cannot be made with no arguments: give them defaults")
            raise
        return getattr(instance, name)(stones)

    return call


def find_entry(defined: list[tuple[str, Any, int]]) -> Callable[[list[int]], object]:
    offers: list[tuple[str, Callable[[list[int]], object]]] = []
    for name, value, line in defined:
        if not isinstance(value, type):
            offers += [(offer("", name, value, line, 0), value)] if may_be_entry(name) else []
            continue
        for member in filter(may_be_entry, dir(value)):
            takes_self = not isinstance(inspect.getattr_static(value, member), (staticmethod, classmethod))
            offered = offer(name, member, getattr(value, member), line, int(takes_self))
            offers.append((offered, method_of(value, member) if takes_self else getattr(value, member)))
    say("offers", "\n".join(line for line, _ in offers))
    chosen = rivers.readline().strip()
    if chosen.isdigit():
        return offers[int(chosen)][1]
    for error in [] if offers else load_errors:
        if not isinstance(error, (ImportError, SystemExit, EOFError)):
            report(error)
    give_up("absent", "")


def missing_package(error: BaseException) -> str | None:
    if isinstance(error, ModuleNotFoundError):
        return error.name
    undefined = re.match(r"name '(\w+)' is not defined", str(error)) if isinstance(error, NameError) else None
    return missing_packages.get(undefined[1], missing_packages.get("*")) if undefined else None


def report(error: BaseException) -> None:
    package = missing_package(error)
    if package:
        give_up(
            "unable",
            f"it needs {package}, which this Python cannot import: install it with pip, or set PYTHONPATH",
        )
    causes = [cause for cause in load_errors[:2] if isinstance(error, NameError) and cause is not error]
    earlier = [f"While loading: {describe(cause)}" for cause in causes]
    say("memory" if isinstance(error, MemoryError) else "error", "\n".join([describe(error), *earlier]))


def main() -> None:
    with open(SOURCE, encoding="utf-8") as source:
        entry = find_entry(load(parse(source.read().split("\n"))))
    say("ready")
    for line in rivers:
        try:
            stones = [int(word) for word in line.split()[1:]]
            started = time.perf_counter()
            result = entry(stones)
            micros = int((time.perf_counter() - started) * 1e6)
            is_boolean = type(result).__name__ in ("bool", "bool_")
            say("answer", f"{micros} {str(result).lower() if is_boolean else repr(result)[:3000]}")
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
if not os.environ["FROG_JUMP_PRINTS"]:
    vars(builtins).update(print=ignore)
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")
allow_deep_caches()
threading.stack_size(255 << 20)
vars(threading).update(stack_size=ignore)
# The main thread must wait: once it ends, Python 3.12 lets no other start a thread or a process.
worker = threading.Thread(target=main)
worker.start()
worker.join()

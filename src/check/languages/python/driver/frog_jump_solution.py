"""Loads a Python solution as LeetCode would, and calls it. This does no I/O of its own."""

from __future__ import annotations

import ast
import collections
import importlib
import inspect
import re
import sys
import time
import traceback
import types
from collections.abc import Callable
from typing import Any, NamedTuple

SOURCE = "solution.py"
SUPPLIED_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins typing"
).split()
# LeetCode supplies these from the package sortedcontainers.
SORTED_CONTAINERS = re.compile(r"name 'Sorted(List|Set|Dict)' is not defined")

Entry = Callable[[list[int]], object]


class Message(NamedTuple):
    """For the judge. README.md lists the kinds."""

    kind: str
    text: str = ""


class Definition(NamedTuple):
    name: str
    value: Any
    line: int


class Offer(NamedTuple):
    """A function that the judge may choose: the line that describes it, and the way to call it."""

    description: str
    call: Entry


class CannotBeCheckedError(Exception):
    pass


def explain(error: BaseException) -> Message:
    if isinstance(error, CannotBeCheckedError):
        return Message("unable", str(error))
    if isinstance(error, MemoryError):
        return Message("memory")
    if isinstance(error, SyntaxError) and error.filename == SOURCE:
        return Message("syntax", f"{type(error).__name__}: {error.msg}\n  at {SOURCE}:{error.lineno or 1}")
    if isinstance(error, NameError) and SORTED_CONTAINERS.match(str(error)):
        return Message("error", "ModuleNotFoundError: No module named 'sortedcontainers'")

    # Endless recursion leaves thousands of frames, and only the last few say anything.
    last_frames = collections.deque(traceback.walk_tb(error.__traceback__), maxlen=100)
    places = [
        f"  at {SOURCE}:{line} in {frame.f_code.co_name}"
        for frame, line in reversed(last_frames)
        if frame.f_code.co_filename == SOURCE
    ]
    different_places = list(dict.fromkeys(places))
    return Message("error", "\n".join([f"{type(error).__name__}: {error}"[:500], *different_places[:5]]))


def supplied_names(module_name: str) -> dict[str, Any]:
    module = sys.modules[module_name] = types.ModuleType(module_name)
    names = vars(module)
    for supplied in SUPPLIED_MODULES:
        exec(f"from {supplied} import *", names)
    exec("import array, " + ", ".join(SUPPLIED_MODULES), names)
    try:
        exec("from sortedcontainers import *", names)
    except ImportError:
        pass
    names["__file__"] = SOURCE
    return names


def run_file(tree: ast.Module, module_name: str) -> list[Definition]:
    """Returns all that the file defines, with any earlier versions of a name."""
    names = supplied_names(module_name)
    supplied = dict(names)
    definitions = []
    for statement in tree.body:
        # This inherits our __future__ import, so annotations are not evaluated, as in Python 3.14.
        exec(compile(ast.Module([statement], []), SOURCE, "exec"), names)
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            definitions.append(Definition(statement.name, names[statement.name], statement.lineno))

    # Others come from an import, from inside an `if`, or from a line such as `canCross = cache(canCross)`.
    latest = {definition.name: definition for definition in definitions}
    for name, value in names.items():
        known = latest.get(name, Definition(name, supplied.get(name), 0))
        if callable(value) and value is not known.value:
            definitions.append(Definition(name, value, known.line))
    return definitions


def load(text: str, wanted: str) -> list[Offer]:
    """Runs the file, and returns the functions that may be the one to call."""
    tree = ast.parse(text, SOURCE)
    # Some errors of syntax, such as a stray `return`, show only now.
    compile(tree, SOURCE, "exec")
    # Under another name it skips its `if __name__ == "__main__"`, unless the solution is in there.
    offers = offers_among(run_file(tree, "solution"), wanted)
    if not offers and "__main__" in text:
        offers = offers_among(run_file(tree, "__main__"), wanted)
    return offers


def offers_among(definitions: list[Definition], wanted: str) -> list[Offer]:
    wanted_name = re.split(r"[.:]", wanted)[-1]

    def may_be_entry(name: str) -> bool:
        return name == wanted_name or name.replace("_", "").lower().startswith("cancross")

    offers = []
    for name, value, line in definitions:
        if isinstance(value, type):
            offers += [
                method_offer(name, value, member, line) for member in dir(value) if may_be_entry(member)
            ]
        elif may_be_entry(name):
            offers.append(Offer(describe("", name, value, line, takes_self=False), value))
    return offers


def method_offer(class_name: str, owner: type, name: str, line: int) -> Offer:
    def call_on_new_instance(stones: list[int]) -> object:
        return getattr(new_instance(owner), name)(stones)

    method = getattr(owner, name)
    takes_self = not isinstance(inspect.getattr_static(owner, name), (staticmethod, classmethod))
    description = describe(class_name, name, method, line, takes_self)
    return Offer(description, call_on_new_instance if takes_self else method)


def new_instance(owner: type) -> object:
    try:
        return owner()
    except TypeError as error:
        is_from_our_call = error.__traceback__ and error.__traceback__.tb_next is None
        if is_from_our_call:
            reason = f"{owner.__name__} cannot be made with no arguments: give them defaults"
            raise CannotBeCheckedError(reason) from None
        raise


def describe(owner: str, name: str, function: Any, line: int, takes_self: bool) -> str:
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        parameters = []
    if takes_self:
        parameters = parameters[1:]
    required = [each for each in parameters if each.default is each.empty and each.kind < each.VAR_POSITIONAL]
    is_callable = len(parameters) >= 1 and len(required) <= 1
    first = str(parameters[0]).replace("'", "").split("\n")[0][:60] if parameters else ""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return (
        f"{owner}|{name}|{len(required)}|{int(is_callable)}|{code.co_firstlineno if code else line}|{first}"
    )


def reply(entry: Entry, line: str) -> Message:
    """A river may follow a word, which names the module that is to record the call."""
    word, _, river = line.partition(" ")
    if word.isdigit():
        return answer(entry, line)
    return Message("record", importlib.import_module(f"frog_jump_{word}").record(entry, river))


def answer(entry: Entry, river: str) -> Message:
    stones = list(map(int, river.split()[1:]))
    try:
        started = time.perf_counter()
        result = entry(stones)
        microseconds = int((time.perf_counter() - started) * 1e6)
        truth = "true" if result else "false"
        # NumPy has a boolean of its own.
        if type(result).__name__ in ("bool", "bool_"):
            return Message("answer", f"{microseconds} {truth}")
        return Message("truth", f"{microseconds} {truth} {repr(result)[:3000]}")
    except BaseException as error:
        return explain(error)


def ignore(*_arguments: object, **_options: object) -> None:
    pass

"""Lists the open calls of one step, with their variables."""

from __future__ import annotations

import json
import types
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import frog_jump_values as values

# Of a deep recursion, only the two ends are shown.
OUTERMOST_SHOWN = 2
INNERMOST_SHOWN = 6
# Each may add a row and a column to a table that is cut.
MOST_NUMBERS = 8
GLOBALS = -1


@dataclass
class OpenCall:
    frame: types.FrameType
    # Tells it from every other call of the run.
    number: int
    has_steps: bool = True
    # Where the statement that it is running starts.
    line: int = 0
    is_failing: bool = False


class Variables:
    def __init__(self, global_names: list[str]) -> None:
        self.global_names = global_names
        # Most values last for many steps, so each is kept once, as JSON, and a step has only its index.
        self.indexes: dict[str, int] = {}
        self.entry_count = 0

    def all_values(self) -> list[object]:
        return [json.loads(text) for text in self.indexes]

    def of_calls(self, stack: list[OpenCall]) -> list[dict[str, Any]]:
        """Outermost first, after the globals. What several calls can see is listed under the outermost."""
        describer = values.Describer(numbers_in(stack[-1].frame))
        listed: set[tuple[str, int]] = set()

        def list_variables(names: dict[str, Any], own_names: tuple[str, ...]) -> list[tuple[str, int]]:
            variables = []
            for name, value in with_attributes(names):
                # Two calls may each have a `k` of 1, and Python has only one 1.
                is_own = name in own_names and (
                    values.base_of(value, values.PLAIN) or values.is_plain_tuple(value)
                )
                if is_own or (name, id(value)) not in listed:
                    listed.add((name, id(value)))
                    variables.append((name, self.index_of(value, describer)))
            return variables

        all_globals = stack[0].frame.f_globals
        own_globals = {name: all_globals[name] for name in self.global_names if name in all_globals}
        calls: list[dict[str, Any]] = [{"number": GLOBALS, "variables": list_variables(own_globals, ())}]
        shown = stack[:OUTERMOST_SHOWN] + stack[max(OUTERMOST_SHOWN, len(stack) - INNERMOST_SHOWN) :]
        for call in shown:
            code = call.frame.f_code
            variables = list_variables(dict(call.frame.f_locals), code.co_varnames + code.co_cellvars)
            calls.append(
                {"number": call.number, "name": code.co_name, "line": call.line, "variables": variables}
            )
        if len(shown) < len(stack):
            calls[OUTERMOST_SHOWN]["callsLeftOut"] = len(stack) - len(shown)
        self.entry_count += describer.entry_count
        return calls

    def index_of(self, value: Any, describer: values.Describer) -> int:
        cache = values.cache_of(value)
        if cache is None:
            description = describer.describe(value)
        else:
            description = describer.describe_cache(cache, is_bounded="root" in value.__code__.co_freevars)
        return self.indexes.setdefault(json.dumps(description), len(self.indexes))


def with_attributes(names: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """The variables that hold data. `self` and a class give way to their attributes."""
    for name, value in names.items():
        if not name.isidentifier():
            continue  # Python's own, in a generator expression.
        if values.is_own_class(value):
            members = vars(value).items()
            yield from ((f"{name}.{key}", member) for key, member in members if is_class_data(key, member))
        elif name == "self" and not values.base_of(value, values.CONTAINERS):
            members = values.attributes_of(value).items()
            yield from ((f"self.{key}", member) for key, member in members if is_data(member))
        elif is_data(value):
            yield name, value


def is_data(value: object) -> bool:
    return not values.base_of(value, values.CODE) or values.cache_of(value) is not None


def is_class_data(name: str, value: object) -> bool:
    if name.startswith("__") or name.startswith("_field"):
        return False
    return bool(values.base_of(value, values.PLAIN + values.CONTAINERS)) or values.cache_of(value) is not None


def numbers_in(frame: types.FrameType) -> list[int]:
    numbers = [value for value in frame.f_locals.values() if type(value) is int]
    return sorted(list(dict.fromkeys(numbers))[:MOST_NUMBERS])

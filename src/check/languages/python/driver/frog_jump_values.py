"""Describes a solution's values for the page. `web/js/check/steps/types.js` has the format.

It only looks. A value is read through the methods of its built-in type, so none of the solution's own
code runs, and a defaultdict gains no key.
"""

from __future__ import annotations

import array
import collections
import itertools
import types
from collections.abc import Iterable
from typing import Any

# Up to this many entries are all shown. Of more, only the ends are, and those that a variable points at.
MOST_WHOLE = 26
FIRST_SHOWN = 6
LAST_SHOWN = 3
# A larger set would take too long to sort at every step.
MOST_SORTED = 300
# A table of sets has three levels. These two also end a value that holds itself.
MOST_LEVELS = 3
MOST_ENTRIES_OF_A_VALUE = 1_000
LONGEST_TEXT = 60
MOST_BITS = 190

SEQUENCES = (list, tuple, collections.deque, bytearray, array.array)
CONTAINERS = (*SEQUENCES, dict, set, frozenset)
PLAIN = (bool, int, float, str, bytes, range, type(None))
CODE = (type, types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType)
SOLUTION_MODULES = ("solution", "__main__")

# A key and its value. None stands for entries that are left out.
Entries = list["tuple[str, Any] | None"]


def base_of(value: object, bases: tuple[type, ...]) -> Any:
    """Which of those types it has, if any. `isinstance` could run a property of the solution's."""
    kind = type(value)
    if issubclass(kind, bases):
        return next(base for base in bases if issubclass(kind, base))
    return None


def is_own_class(value: object) -> bool:
    return base_of(value, (type,)) is not None and vars(value).get("__module__") in SOLUTION_MODULES


def attributes_of(value: object) -> dict[str, Any]:
    """Those of an instance of one of the solution's classes."""
    found = {}
    for owner in filter(is_own_class, type(value).__mro__):
        for name, member in vars(owner).items():
            if name == "__dict__" and type(member) is types.GetSetDescriptorType:
                found.update(member.__get__(value))
            elif type(member) is types.MemberDescriptorType:
                try:
                    found[name] = member.__get__(value)
                except AttributeError:
                    pass  # The slot is still empty.
    return found


def cache_of(value: object) -> dict[Any, Any] | None:
    """What a function under `@cache` remembers. In the page that decorator is plain Python."""
    if type(value) is not types.FunctionType or "cache_info" not in vars(value):
        return None
    cells = dict(zip(value.__code__.co_freevars, value.__closure__ or ()))
    return cells["cache"].cell_contents if "cache" in cells else None


def text_of(value: Any, levels: int = MOST_LEVELS) -> str:
    """On one short line."""
    if value is None or value is True or value is False:
        return repr(value)
    base = int if type(value) is int else base_of(value, PLAIN)
    if base is int and int.bit_length(value) > MOST_BITS:
        return f"0x…{int.__and__(value, (1 << 64) - 1):016x} ({int.bit_length(value)} bits)"
    if base in (str, bytes) and base.__len__(value) > LONGEST_TEXT:
        return f"{base.__getitem__(value, slice(LONGEST_TEXT))!r}…"
    if base:
        return str(base.__repr__(value))

    base = base_of(value, (tuple, list, set, frozenset))
    if not base or levels == 0:
        return f"<{type(value).__name__}>"
    items = [text_of(item, levels - 1) for item in itertools.islice(base.__iter__(value), FIRST_SHOWN)]
    if base.__len__(value) > FIRST_SHOWN:
        items.append("…")
    brackets = {tuple: "()", list: "[]"}.get(base, "{}")
    return brackets[0] + ", ".join(items) + brackets[1]


def is_plain_tuple(value: Any) -> bool:
    """Such as a state, which reads best on one line."""
    if not base_of(value, (tuple,)) or tuple.__len__(value) > FIRST_SHOWN:
        return False
    return all(base_of(item, PLAIN) for item in tuple.__iter__(value))


def is_sortable(value: Any) -> bool:
    return type(value) is int or (type(value) is tuple and all(type(item) is int for item in value))


def with_gaps(shown: Iterable[tuple[int, str, Any]], size: int) -> Entries:
    """`shown` has the place, the key and the value of each entry, in order."""
    entries: Entries = []
    expected = 0
    for place, key, value in shown:
        if place > expected:
            entries.append(None)
        entries.append((key, value))
        expected = place + 1
    return entries if expected == size else [*entries, None]


class Describer:
    """For one step. `numbers` are those in the running call's variables: any may be an index or a key."""

    def __init__(self, numbers: list[int]) -> None:
        self.numbers = numbers
        self.entry_count = 0
        self.most_entries = 0

    def describe(self, value: object) -> object:
        self.most_entries = self.entry_count + MOST_ENTRIES_OF_A_VALUE
        return self.describe_part(value, MOST_LEVELS)

    def describe_cache(self, cache: dict[Any, Any], is_bounded: bool) -> object:
        entries = self.of_map(cache)
        if is_bounded:
            # Such a cache keeps each result at the end of a link of its list.
            entries = [entry and (entry[0], entry[1][-1]) for entry in entries]
        self.entry_count += len(entries)
        texts = [entry and (entry[0], text_of(entry[1])) for entry in entries]
        return {"kind": "map", "type": "cache", "id": id(cache), "size": len(cache), "entries": texts}

    def describe_part(self, value: Any, levels: int) -> object:
        # Most cells of a table are these, and there are hundreds at each step.
        if value is False or value is True or value is None:
            return repr(value)
        if issubclass(type(value), PLAIN) or is_plain_tuple(value):
            return text_of(value)
        base = base_of(value, CONTAINERS)
        if not base and not is_own_class(type(value)):
            return text_of(value)
        if levels == 0 or self.entry_count > self.most_entries:
            return text_of(value, levels=1)

        entries: Entries
        if base is dict:
            kind, entries = "map", self.of_map(value)
        elif base in SEQUENCES:
            kind, entries = "sequence", self.of_sequence(value, base)
        elif base:
            kind, entries = "set", self.of_set(value, base)
        else:
            kind, entries = "object", list(attributes_of(value).items())
        self.entry_count += len(entries)
        return {
            "kind": kind,
            "type": type(value).__name__,
            # It does no harm to share what cannot change.
            "id": None if base in (tuple, frozenset) else id(value),
            "size": base.__len__(value) if base else len(entries),
            "entries": [entry and (entry[0], self.describe_part(entry[1], levels - 1)) for entry in entries],
        }

    def of_sequence(self, value: Any, base: Any) -> Entries:
        size = base.__len__(value)
        places: Iterable[int] = range(size)
        if size > MOST_WHOLE:
            pointed_at = [number for number in self.numbers if 0 <= number < size]
            places = sorted({*range(FIRST_SHOWN), *pointed_at, *range(size - LAST_SHOWN, size)})
        return with_gaps(((place, str(place), base.__getitem__(value, place)) for place in places), size)

    def of_map(self, value: Any) -> Entries:
        items = dict.items(value)
        if len(items) <= MOST_WHOLE:
            return [(text_of(key), item) for key, item in items]
        first = list(itertools.islice(items, FIRST_SHOWN))
        last = list(itertools.islice(reversed(items), LAST_SHOWN))[::-1]
        entries: Entries = [(text_of(key), item) for key, item in first]
        entries.append(None)
        ends = [key for key, _ in first + last]
        if all(type(key) is int for key in ends):
            for number in self.numbers:
                if number not in ends and dict.__contains__(value, number):
                    entries += [(text_of(number), dict.get(value, number)), None]
        return entries + [(text_of(key), item) for key, item in last]

    def of_set(self, value: Any, base: Any) -> Entries:
        size = base.__len__(value)
        members = list(
            itertools.islice(base.__iter__(value), MOST_SORTED if size <= MOST_SORTED else MOST_WHOLE)
        )
        if all(map(is_sortable, members)):
            members.sort(key=lambda member: member if type(member) is tuple else (member,))
        if size <= MOST_WHOLE:
            return [(text_of(member), member) for member in members]
        first: Entries = [(text_of(member), member) for member in members[:FIRST_SHOWN]]
        return [*first, None, *((text_of(member), member) for member in members[-LAST_SHOWN:])]

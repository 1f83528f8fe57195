"""Runs a Python solution for the judge, in Pyodide.

Before each `load`, the worker puts the interpreter back as it was after `prepare`.
"""

from __future__ import annotations

import builtins
import io
import sys
from collections.abc import Callable
from typing import Any

import frog_jump_limits as limits
import frog_jump_solution as solution
from frog_jump_solution import Entry, Message, Offer

# If the browser's own stack ends, the interpreter is lost, and a new one takes seconds. So endless
# recursion on a short river should meet Python's limit first. "Short" is as in src/check/session.rs.
LONGEST_SHORT_RIVER = 64
DEPTH_ON_A_SHORT_RIVER = 2_500
DEPTH_ON_A_LONG_RIVER = 50_000
# Calls that go through C, as with `map`, fill the browser's stack within some hundreds. A solution
# that has done so gets only room for our driver, and for a few helpers on each stone.
CAUTIOUS_DEPTH = 60
CAUTIOUS_DEPTH_A_STONE = 6

set_recursion_limit = sys.setrecursionlimit
offers: list[Offer] = []
entry: Entry | None = None
is_cautious = False


class Output(io.RawIOBase):
    def __init__(self, send: Callable[[str], None]) -> None:
        self.send = send

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.send(bytes(data).decode(errors="replace"))
        return len(data)


def as_line(message: Message) -> str:
    return f"{message.kind} {message.text}"


def depth_for(stone_count: int) -> int:
    if stone_count > LONGEST_SHORT_RIVER:
        return DEPTH_ON_A_LONG_RIVER
    return CAUTIOUS_DEPTH + CAUTIOUS_DEPTH_A_STONE * stone_count if is_cautious else DEPTH_ON_A_SHORT_RIVER


def prepare(send: Callable[[str], None]) -> None:
    """`send` takes what a solution prints."""
    sys.stdout = sys.stderr = io.TextIOWrapper(Output(send), "utf-8", errors="replace", write_through=True)
    sys.stdin = io.TextIOWrapper(io.BytesIO())
    limits.fix(DEPTH_ON_A_SHORT_RIVER)
    limits.allow_deep_caches()
    # Solutions take it for infinity, and with 32 bits a stone can lie there.
    vars(sys).update(maxsize=2**63 - 1)
    # This imports the site's modules, which would otherwise slow every load.
    solution.supplied_names("solution")


def load(has_overflowed: bool, wants_prints: bool) -> str:
    global offers, is_cautious
    is_cautious = has_overflowed
    if not wants_prints:
        vars(builtins).update(print=solution.ignore)
    try:
        with open(solution.SOURCE, encoding="utf-8") as source:
            offers = solution.load(source.read(), wanted="")
    except BaseException as error:
        return as_line(solution.explain(error))
    return as_line(Message("offers", "\n".join(offer.description for offer in offers)))


def answer(line: str) -> str:
    """The first line is the judge's choice of function, and the others are rivers."""
    global entry
    if entry is None:
        entry = offers[int(line)].call if line.isdigit() else None
        return as_line(Message("absent" if entry is None else "ready"))
    set_recursion_limit(depth_for(line.count(" ")))
    message = solution.reply(entry, line)
    # A list of 2 ** 31 items cannot even be asked for with 32 bits.
    if message.kind == "error" and "into an index-sized integer" in message.text:
        return as_line(Message("memory"))
    return as_line(message)

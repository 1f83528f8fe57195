"""Runs Python solutions for the judge, in Pyodide. One interpreter serves them all, in turn."""

from __future__ import annotations

import builtins
import gc
import io
import sys
from collections.abc import Callable

import frog_jump_calls as calls
import frog_jump_solution as solution
from frog_jump_solution import Entry, Message, Offer

# If the browser's own stack ends, the interpreter is lost, and a new one takes seconds. On a short
# river only endless recursion gets 2,500 deep, and the browser has room for that. It has not if each
# call goes through C, as with `map`. So a solution that has lost one interpreter gets far less.
LONGEST_SHORT_RIVER = 64
DEPTH_ON_A_SHORT_RIVER = 2_500
DEPTH_ON_A_LONG_RIVER = 50_000
CAUTIOUS_DEPTH = 60
CAUTIOUS_DEPTH_A_STONE = 6

real_print = print
set_recursion_limit = sys.setrecursionlimit
offers: list[Offer] = []
entry: Entry | None = None
is_cautious = False


class Output(io.TextIOBase):
    def __init__(self, send: Callable[[str], None]) -> None:
        self.send = send

    def write(self, text: str) -> int:
        self.send(text)
        return len(text)


def as_line(message: Message) -> str:
    return f"{message.kind} {message.text}"


def forget_the_last_solution() -> None:
    global offers, entry
    offers, entry = [], None
    sys.modules.pop("solution", None)
    sys.settrace(None)
    gc.enable()
    gc.collect()


def depth_for(stone_count: int) -> int:
    if stone_count > LONGEST_SHORT_RIVER:
        return DEPTH_ON_A_LONG_RIVER
    return CAUTIOUS_DEPTH + CAUTIOUS_DEPTH_A_STONE * stone_count if is_cautious else DEPTH_ON_A_SHORT_RIVER


def load(has_overflowed: bool, send: Callable[[str], None] | None = None) -> str:
    """`send` takes what the solution prints, if that is wanted."""
    global offers, is_cautious
    forget_the_last_solution()
    is_cautious = has_overflowed
    vars(builtins).update(print=real_print if send else solution.ignore)
    vars(sys).update(stdout=Output(send or solution.ignore), stderr=Output(send or solution.ignore))
    sys.stdin = io.TextIOWrapper(io.BytesIO())
    set_recursion_limit(DEPTH_ON_A_SHORT_RIVER)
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
    message = calls.trace(entry, line) if line.startswith("calls") else solution.answer(entry, line)
    # A list of 2 ** 31 items cannot even be asked for with 32 bits.
    if message.kind == "error" and "into an index-sized integer" in message.text:
        return as_line(Message("memory"))
    return as_line(message)


solution.fix_recursion_limit(DEPTH_ON_A_SHORT_RIVER)
solution.allow_deep_caches()
# So that each collection above looks only at what solutions have made.
solution.supplied_names("solution")
gc.freeze()

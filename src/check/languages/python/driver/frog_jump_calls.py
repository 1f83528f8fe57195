"""Records the calls that a solution makes on one river. This does no I/O of its own."""

from __future__ import annotations

import dis
import inspect
import json
import sys
from types import CodeType, FrameType
from typing import NamedTuple

from frog_jump_solution import SOURCE, Entry, Message, explain

# More would not fit in a message.
MOST_CALLS = 2_500
# A longer tuple is a list of stones, and not a state.
LONGEST_TUPLE = 4
# A greater number is a set of bits or a hash, and not a stone or a jump.
GREATEST_INTEGER = 2**53

# Each step of these looks like a call and a return.
RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR


# These three are sent as lists, to be short. `src/check/judge/wrong_call/trace.rs` explains their fields.
class Function(NamedTuple):
    name: str
    parameters: tuple[str, ...]


class Call(NamedTuple):
    function: int
    parent: int | None
    arguments: list[list[int]]


class Return(NamedTuple):
    call: int
    result: str
    line: int


class Recorder:
    def __init__(self) -> None:
        self.functions: list[CodeType] = []
        self.calls: list[Call] = []
        self.returns: list[Return] = []
        self.open_calls: list[int] = []

    def is_full(self) -> bool:
        return len(self.calls) >= MOST_CALLS

    def notice(self, frame: FrameType, event: str, result: object) -> None:
        if not is_users_function(frame.f_code):
            return
        if event == "call":
            self.enter(frame)
        elif event == "return":
            self.leave(frame, result)
        if self.is_full():
            sys.setprofile(None)

    def enter(self, frame: FrameType) -> None:
        code = frame.f_code
        if code not in self.functions:
            self.functions.append(code)
        parent = self.open_calls[-1] if self.open_calls else None
        values = frame.f_locals
        arguments = [integers_in(values.get(name)) for name in parameters_of(code)]
        self.open_calls.append(len(self.calls))
        self.calls.append(Call(self.functions.index(code), parent, arguments))

    def leave(self, frame: FrameType, result: object) -> None:
        call = self.open_calls.pop()
        is_plain = result is None or (type(result) in (bool, int) and result in (0, 1))
        if is_plain and is_returning(frame):
            self.returns.append(Return(call, repr(result), frame.f_lineno))


def is_users_function(code: CodeType) -> bool:
    # A comprehension has a name such as `<listcomp>`.
    return code.co_filename == SOURCE and code.co_name.isidentifier() and not code.co_flags & RESUMABLE


def is_returning(frame: FrameType) -> bool:
    """To a profiler, a call that an exception ends seems to return None."""
    instruction = frame.f_code.co_code[frame.f_lasti]
    return "RETURN" in dis.opname[instruction]


def parameters_of(code: CodeType) -> tuple[str, ...]:
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]


def is_integer(value: object) -> bool:
    return type(value) is int and abs(value) < GREATEST_INTEGER


def integers_in(value: object) -> list[int]:
    items = value if isinstance(value, tuple) else (value,)
    if len(items) <= LONGEST_TUPLE and all(is_integer(item) for item in items):
        return list(items)
    return []


def trace(entry: Entry, line: str) -> Message:
    """`line` is the word `calls`, and then a river."""
    stones = [int(word) for word in line.split()[2:]]
    recorder = Recorder()
    try:
        sys.setprofile(recorder.notice)
        try:
            result = entry(stones)
        finally:
            sys.setprofile(None)
        answer = bool(result)
    except BaseException as error:
        return explain(error)

    if recorder.is_full():
        return Message("calls")
    record = {
        "answer": answer,
        "functions": [Function(code.co_name, parameters_of(code)) for code in recorder.functions],
        "calls": recorder.calls,
        "returns": recorder.returns,
    }
    return Message("calls", json.dumps(record, separators=(",", ":")))

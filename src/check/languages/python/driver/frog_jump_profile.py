"""Adds up the time of a call by line.

The clock is read as the tracer starts and as it ends, so most of the tracer's own time is left out. A
browser's clock ticks only now and then, but each tick falls on a line in proportion to that line's time.
"""

from __future__ import annotations

import ast
import json
import sys
from collections import defaultdict
from inspect import CO_GENERATOR
from time import perf_counter
from types import FrameType
from typing import Any

from frog_jump_solution import SOURCE, Entry

# Longer would see more of the call, and keep the user waiting. In half a second the slow lines of four
# public solutions already came first.
SECONDS_TO_RECORD = 1.0
# A shorter record is a few ticks of a browser's clock.
FEWEST_SECONDS = 0.01
# With the filling of tables. src/check/slow_lines.rs waits a little longer than this.
MOST_SECONDS = 4.0
# A bare `except` would catch our stop, so the stop waits this long for a line outside any `try`.
SECONDS_TO_LEAVE_A_TRY = 0.1
# A traced generator, as in `any(search(k) for k in jumps)`, runs on the browser's own stack. That
# ends within some hundreds, and then the interpreter is lost.
MOST_OPEN_GENERATORS = 150 if sys.platform == "emscripten" else sys.maxsize
NO_LINE = 0


class Stop(BaseException):
    """Ends the call. It is no `Exception`, so that few solutions catch it."""


class Profiler:
    def __init__(self, tree: ast.Module) -> None:
        self.table_lines = lines_of([node for node in ast.walk(tree) if is_table(node)])
        self.try_lines = lines_of([node for node in ast.walk(tree) if isinstance(node, ast.Try)])
        self.seconds: defaultdict[int, float] = defaultdict(float)
        self.line = NO_LINE
        self.calling_lines: list[int] = []
        self.line_start = perf_counter()
        self.end = self.line_start + SECONDS_TO_RECORD
        self.latest_end = self.line_start + MOST_SECONDS
        self.is_complete = False
        self.open_generators = 0

    def trace(self, frame: FrameType, event: str, _argument: object) -> Any:
        now = perf_counter()
        self.seconds[self.line] += now - self.line_start
        if event == "line":
            if self.line in self.table_lines:
                self.start_afresh(now)
            self.line = frame.f_lineno
            self.stop_if_due(now)
        elif event == "return":
            self.line = self.calling_lines.pop()
            if frame.f_code.co_flags & CO_GENERATOR:
                self.open_generators -= 1
        elif event == "call":
            # A library is not traced, so its time goes to the line that called it. Nor is the filling
            # of a table, which before Python 3.12 is a call too.
            if frame.f_code.co_filename != SOURCE or self.line in self.table_lines:
                self.line_start = perf_counter()
                return None
            self.calling_lines.append(self.line)
            if frame.f_code.co_flags & CO_GENERATOR:
                self.open_generators += 1
                if self.is_too_deep():
                    raise Stop
        tracer = self.trace
        self.line_start = perf_counter()
        return tracer

    def is_too_deep(self) -> bool:
        return self.open_generators > MOST_OPEN_GENERATORS

    def start_afresh(self, now: float) -> None:
        """Tracing makes a table far slower to fill, so it would be blamed for the work that follows."""
        self.seconds.clear()
        self.end = now + SECONDS_TO_RECORD
        if self.end > self.latest_end:
            raise Stop

    def stop_if_due(self, now: float) -> None:
        if now > self.end:
            self.is_complete = True
            if self.line not in self.try_lines or now > self.end + SECONDS_TO_LEAVE_A_TRY:
                raise Stop


def is_table(node: ast.AST) -> bool:
    """Such as `[[False for k in range(n)] for i in range(n)]`."""
    return isinstance(node, ast.ListComp) and isinstance(node.elt, ast.ListComp)


def lines_of(nodes: list[Any]) -> set[int]:
    return {line for node in nodes for line in range(node.lineno, node.end_lineno + 1)}


def profile(entry: Entry, stones: list[int]) -> Profiler:
    with open(SOURCE, encoding="utf-8") as source:
        profiler = Profiler(ast.parse(source.read()))
    sys.settrace(profiler.trace)
    try:
        entry(list(stones))
        profiler.is_complete = True
    except BaseException:
        # Our stop, or an error of the solution's. The verdict is settled either way.
        pass
    finally:
        sys.settrace(None)
    return profiler


def record(entry: Entry, river: str) -> str:
    """Returns JSON: each `line` with its `share` of the time, or no lines if too little was seen."""
    stones = list(map(int, river.split()[1:]))
    profiler = profile(entry, stones)
    if profiler.is_too_deep():
        # As much of the river as the stack allows, and a dead end, so that every state is tried.
        start = stones[: MOST_OPEN_GENERATORS - 1]
        profiler = profile(entry, [*start, start[-1] + len(start)])

    profiler.seconds.pop(NO_LINE, None)
    total = sum(profiler.seconds.values())
    if not profiler.is_complete or total < FEWEST_SECONDS:
        return "[]"
    return json.dumps([{"line": line, "share": time / total} for line, time in profiler.seconds.items()])

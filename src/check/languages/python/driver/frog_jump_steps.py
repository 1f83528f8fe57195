"""Records a call statement by statement. `web/js/check/steps/types.js` has the format.

To describe every step of a long call would take minutes, and where its end begins is known only when
it has ended. So a first run describes the start, counts the rest, and says in `again` how a second run
can do better: `from=1234` also describes the steps from that one on, and `uncounted` lets a call that
was too long to count run to its end at full speed.
"""

from __future__ import annotations

import inspect
import json
import sys
import traceback
import types
from typing import Any

from frog_jump_outline import Outline
from frog_jump_solution import SOURCE, Entry
from frog_jump_values import text_of
from frog_jump_variables import OpenCall, Variables

# The start ends at either of these. Each takes about a second to describe in a browser.
FIRST_STEPS = 2_000
MOST_ENTRIES = 200_000
LAST_STEPS = 200
# Python tells of each line, call and return. This many take a second or two to count.
MOST_EVENTS = 1_000_000
LONGEST_ERROR = 300

Step = dict[str, Any]


class TooLong(BaseException):
    """Ends the call. The solution's `except Exception` does not catch it."""


class Recorder:
    def __init__(self, outline: Outline, plan: str) -> None:
        self.outline = outline
        self.variables = Variables(outline.global_names)
        self.is_uncounted = plan == "uncounted"
        self.end_from = int(plan.removeprefix("from=")) if plan.startswith("from=") else MOST_EVENTS + 1
        self.stack: list[OpenCall] = []
        self.steps: list[Step] = []
        self.step_count = 0
        self.event_count = 0
        self.call_count = 0
        self.is_counting = True
        # The call in which the last step was taken.
        self.last_call: OpenCall | None = None
        # The last error to be described, and how many steps there were with that one.
        self.error: BaseException | None = None
        self.steps_until_error = 0

    def on_call(self, frame: types.FrameType, _event: str, _argument: object) -> Any:
        if frame.f_code.co_filename != SOURCE:
            return None
        if not self.is_counting:
            return self.on_event
        self.call_count += 1
        has_steps = self.outline.has_steps(frame.f_code)
        self.stack.append(OpenCall(frame, self.call_count, has_steps))
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        self.event_count += 1
        if self.event_count > MOST_EVENTS:
            self.stop(frame)
            return self.on_event
        call = self.stack[-1]
        line = self.outline.starts.get(frame.f_lineno, call.line)
        if event == "line":
            is_new = line != call.line or line in self.outline.loops_on_one_line
            call.line, call.is_failing = line, False
            if is_new and call.has_steps:
                self.take_step("line")
        elif event == "return":
            call.line = line
            if call.has_steps and not call.is_failing:
                self.on_return(call, argument)
            self.stack.pop()
        elif event == "exception":
            call.line, call.is_failing = line, True
            self.on_error(argument[1])
        return self.on_event

    def stop(self, frame: types.FrameType) -> None:
        """Python stops tracing once this has raised, so it waits for a line outside any bare `except:`."""
        self.is_counting = False
        if frame.f_lineno not in self.outline.catch_all_lines:
            raise TooLong

    def on_return(self, call: OpenCall, result: object) -> None:
        # A `return` that calls nothing needs one step, not two.
        if self.last_call is call and call.line in self.outline.returns:
            if self.steps and self.steps[-1]["number"] == self.step_count - 1:
                self.steps.pop()
            self.step_count -= 1
        is_yield = call.frame.f_code.co_flags & inspect.CO_GENERATOR and result is not None
        self.take_step("yield" if is_yield else "return", result)

    def on_error(self, error: BaseException) -> None:
        """Python tells of an error again in each call that it passes through."""
        if error is not self.error and not issubclass(type(error), (StopIteration, GeneratorExit)):
            was_described = self.take_step("error", error)
            self.error = error
            self.steps_until_error = len(self.steps) if was_described else 0

    def take_step(self, kind: str, subject: Any = None) -> bool:
        """Returns whether it was described."""
        is_unbroken = len(self.steps) == self.step_count
        is_start = is_unbroken and self.step_count < FIRST_STEPS and self.variables.entry_count < MOST_ENTRIES
        is_described = is_start or self.step_count >= self.end_from
        if is_described:
            self.steps.append(self.describe(kind, subject, self.step_count, self.stack))
        elif self.is_uncounted:
            self.is_counting = False
            sys.settrace(None)
        self.step_count += 1
        self.last_call = self.stack[-1] if kind == "line" else None
        return is_described

    def describe(self, kind: str, subject: Any, number: int | None, stack: list[OpenCall]) -> Step:
        text = error_text(subject) if kind == "error" else text_of(subject)
        calls = self.variables.of_calls(stack)
        return {"number": number, "kind": kind, "text": text, "line": stack[-1].line, "calls": calls}

    def end_with(self, error: BaseException) -> None:
        """Makes the place of the error the last step."""
        if error is self.error and self.steps_until_error > 0:
            del self.steps[self.steps_until_error :]
            return
        # The traceback keeps the calls that were open, and their variables.
        stack = [
            OpenCall(frame, -2 - depth, line=self.outline.starts.get(line, line))
            for depth, (frame, line) in enumerate(traceback.walk_tb(error.__traceback__))
            if frame.f_code.co_filename == SOURCE
        ]
        if stack:
            number = self.step_count if self.is_counting else None
            self.steps.append(self.describe("error", error, number, stack))

    def plan_for_the_end(self, has_failed: bool) -> str | None:
        if not self.is_counting:
            return "uncounted"
        is_whole = all(step["number"] == place for place, step in enumerate(self.steps))
        was_cut = not is_whole or (not has_failed and len(self.steps) < self.step_count)
        return f"from={max(0, self.step_count - LAST_STEPS)}" if was_cut else None


def error_text(error: BaseException) -> str:
    """Python's own words for it could run the solution's `__repr__`."""
    is_key = type(error) is KeyError
    parts = [part if type(part) is str and not is_key else text_of(part) for part in error.args]
    # A list of 2 ** 31 items cannot even be asked for with a browser's 32 bits.
    if any("into an index-sized integer" in part for part in parts) and type(error) is OverflowError:
        return "MemoryError"
    return f"{type(error).__name__}: {', '.join(parts)}".removesuffix(": ")[:LONGEST_ERROR]


def record(entry: Entry, river: str) -> str:
    """The river may follow a plan, as an earlier record's `again` gave it."""
    words = river.split()
    plan = "" if words[0].isdigit() else words.pop(0)
    stones = list(map(int, words[1:]))
    with open(SOURCE, encoding="utf-8") as source:
        recorder = Recorder(Outline(source.read()), plan)

    try:
        sys.settrace(recorder.on_call)
        try:
            result = entry(stones)
        finally:
            sys.settrace(None)
        ending = {"kind": "return", "text": text_of(result)}
    except TooLong:
        ending = {"kind": "stopped", "text": ""}
    except (Exception, SystemExit) as error:
        ending = {"kind": "error", "text": error_text(error)}
        recorder.end_with(error)
    if recorder.event_count > MOST_EVENTS:
        # The solution may have caught TooLong, and what it did then is not its own doing.
        ending = {"kind": "stopped", "text": ""}

    values = recorder.variables.all_values()
    again = recorder.plan_for_the_end(has_failed=ending["kind"] == "error")
    return json.dumps({"steps": recorder.steps, "values": values, "ending": ending, "again": again})

"""Takes the limits of the stack out of a solution's hands, as the judge sets its own."""

from __future__ import annotations

import sys
import threading
import types
from typing import Any

from frog_jump_solution import CannotBeCheckedError, ignore

# As on Linux.
RESOURCE_NUMBERS = {"RLIMIT_CPU": 0, "RLIMIT_DATA": 2, "RLIMIT_STACK": 3, "RLIMIT_AS": 9, "RLIM_INFINITY": -1}


def fix(recursion_limit: int) -> None:
    """A solution may set a limit that is too low for a river, or so high that the system refuses it."""
    sys.setrecursionlimit(recursion_limit)
    vars(sys).update(setrecursionlimit=ignore)
    vars(threading).update(stack_size=ignore)
    vars(resource_module()).update(setrlimit=ignore)


def resource_module() -> types.ModuleType:
    try:
        import resource
    except ImportError:
        return sys.modules.setdefault("resource", stand_in_for_resource())
    return resource


def stand_in_for_resource() -> types.ModuleType:
    """Windows and the browser lack that module. This has enough of it to ask for a deeper stack."""

    def refuse(name: str) -> None:
        if name.startswith("__"):
            raise AttributeError(name)
        raise CannotBeCheckedError(f"it uses resource.{name}, which is not here: take that out")

    module = types.ModuleType("resource")
    vars(module).update(RESOURCE_NUMBERS, getrlimit=lambda _which: (-1, -1), __getattr__=refuse)
    return module


def allow_deep_caches() -> None:
    """Makes `@cache` plain Python. The usual one is written in C, and recursion through C ends sooner."""
    modules: dict[str, Any] = sys.modules
    modules["_functools"] = None
    modules.pop("functools", None)

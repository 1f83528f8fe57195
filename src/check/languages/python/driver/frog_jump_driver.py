"""Runs a Python solution for the judge, as a process. README.md has the protocol."""

from __future__ import annotations

import builtins
import os
import sys
import threading

import frog_jump_limits as limits
import frog_jump_solution as solution
from frog_jump_solution import Message

# Deep enough for any right solution, and low enough that endless recursion is an error, not a time-out.
RECURSION_LIMIT = 50_000
STACK_BYTES = 255 << 20
MARKER = os.environ["FROG_JUMP_MARKER"]

# Copies, because the solution may read, close or replace the standard streams.
rivers = os.fdopen(os.dup(0))
messages = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")


def say(message: Message) -> None:
    one_line = "\x1e".join(message.text[:100_000].splitlines())
    messages.write(f"\n{MARKER} {message.kind} {one_line}\n")
    messages.flush()


def serve() -> None:
    try:
        with open(solution.SOURCE, encoding="utf-8") as source:
            offers = solution.load(source.read(), os.environ["FROG_JUMP_FUNCTION"])
    except BaseException as error:
        return say(solution.explain(error))

    say(Message("offers", "\n".join(offer.description for offer in offers)))
    chosen = rivers.readline().strip()
    if not chosen.isdigit():
        return say(Message("absent"))
    entry = offers[int(chosen)].call
    say(Message("ready"))
    for line in rivers:
        say(solution.reply(entry, line))


os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
sys.path.append(os.environ["FROG_JUMP_FOLDER"])
if not os.environ["FROG_JUMP_PRINTS"]:
    vars(builtins).update(print=solution.ignore)
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")
threading.stack_size(STACK_BYTES)
limits.fix(RECURSION_LIMIT)
# These two versions cap recursion through C below what 2,000 stones need.
if sys.version_info[:2] in ((3, 12), (3, 13)):
    limits.allow_deep_caches()
# The main thread must wait: once it ends, Python 3.12 lets no other start a thread or a process.
worker = threading.Thread(target=serve)
worker.start()
worker.join()

"""Follows the reader's code with `sys.settrace`, and stops it when it runs away."""

import sys
from collections.abc import Callable
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from .program import CALL_FILE, CODE_FILE, Span

MAX_READS = 100_000
MAX_OUTPUT = 50_000
# Left for the tracer and the graph's rows, which run on top of the reader's frames.
SPARE_FRAMES = 60

type Follower = Callable[[FrameType, str, Any], None]


class Stop(BaseException):
    """Not an Exception, so that `except Exception` in the reader's code lets it through."""


@lru_cache(maxsize=256)
def span_at(code: CodeType, offset: int) -> Span:
    """A line would not do: a function can end on `if …: return …` without running that `return`."""
    return list(code.co_positions())[offset // 2]


class Tracer:
    """`follow` hears of each event in the reader's functions; `step` tells which step is in progress."""

    def __init__(self, limit: int, relays: set[Span]) -> None:
        self.limit = limit
        self.relays = relays
        self.lines = 0
        self.line = 0
        # Where the last result was made: a relay only passes on that of another function.
        self.last_return: Span | None = None
        self.depth = 0
        self.step = 0
        self.output = 0
        self.stopped: str | None = None
        self.follow: Follower | None = None
        self.reads: list[tuple[int, int, int, int, int]] = []
        self.arguments: list[Any] | None = None

    def stop(self, reason: str) -> None:
        self.stopped = reason
        raise Stop

    def note(self, vertex: int, neighbour: int, opens: bool) -> None:
        if self.stopped:
            raise Stop
        if len(self.reads) < MAX_READS:
            self.reads.append((self.step, self.line, vertex, neighbour, int(opens)))

    def count_output(self, text: str) -> None:
        self.output += len(text)
        if self.output > MAX_OUTPUT:
            self.stop("output")

    def enter(self, frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if code.co_filename == CALL_FILE:
            return self.count
        if code.co_filename != CODE_FILE:
            return None
        if code.co_name in ("<lambda>", "<genexpr>"):
            return self.count
        if self.depth == 0:
            self.arguments = list(frame.f_locals.values())
        self.depth += 1
        if self.depth > sys.getrecursionlimit() - SPARE_FRAMES:
            self.stop("recursion")
        return self.trace(frame, event, value)

    def count(self, _frame: FrameType, _event: str, _value: Any) -> Any:
        self.lines += 1
        if self.lines > self.limit:
            self.stop("lines")
        return self.count

    def trace(self, frame: FrameType, event: str, value: Any) -> Any:
        if self.follow:
            self.follow(frame, event, value)
        if event == "line":
            self.line = frame.f_lineno
            self.lines += 1
            if self.lines > self.limit:
                self.stop("lines")
        elif event == "return":
            self.depth -= 1
            if (span := span_at(frame.f_code, frame.f_lasti)) not in self.relays:
                self.last_return = span
            if frame.f_back and frame.f_back.f_code.co_filename == CODE_FILE:
                self.line = frame.f_back.f_lineno
        return self.trace

    def run(self, work: Callable[[], Any]) -> Any:
        self.depth = 0
        sys.settrace(self.enter)
        try:
            result = work()
        finally:
            sys.settrace(None)
        # A bare `except:` can swallow the stop; the run is over all the same.
        if self.stopped:
            raise Stop
        return result

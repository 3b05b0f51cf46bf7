"""Turns the tracer's events into the steps of an animation. A step shows the state after its line."""

from types import FrameType
from typing import Any

from .clues import Clues
from .tracer import Tracer
from .values import encode
from .variables import MOST_SHOWN, Variables
from .world import World

MAX_STEPS = 10_000


def is_small(value: object) -> bool:
    return isinstance(value, int | float | str) or (type(value) is tuple and len(value) == 2)


class Steps:
    def __init__(self, tracer: Tracer, world: World, clues: Clues) -> None:
        self.tracer = tracer
        self.world = world
        self.clues = clues
        self.steps: list[dict[str, Any]] = []
        self.variables = Variables()
        self.frames: list[FrameType] = []
        self.unwinding = False
        self.returned = False
        self.truncated = False

    def add(self, frame: FrameType, **more: Any) -> None:
        self.steps.append({"line": frame.f_lineno, "depth": len(self.frames), "changes": [], **more})
        self.tracer.step = len(self.steps)

    def settle(self, frame: FrameType) -> None:
        self.steps[-1]["changes"] += self.variables.changes(frame)

    def follow(self, frame: FrameType, event: str, value: Any) -> None:
        if len(self.steps) >= MAX_STEPS:
            self.truncated = True
            self.tracer.follow = None
            self.tracer.step = len(self.steps) + 1
            self.clues.inspect(frame)
            return
        if self.frames and not self.unwinding and not self.returned:
            self.settle(self.frames[-1])
        self.returned = False
        if event == "call":
            self.enter(frame)
        elif event == "line":
            self.unwinding = False
            self.add(frame)
        elif event == "exception":
            # The end of a `for` loop is reported as an exception too.
            self.unwinding = not issubclass(value[0], StopIteration)
        else:
            self.leave(frame, value)

    def enter(self, frame: FrameType) -> None:
        self.adopt(frame)
        self.frames.append(frame)
        code = frame.f_code
        if code.co_name == "<module>":
            self.returned = True
            return
        given = ((name, frame.f_locals.get(name)) for name in code.co_varnames[: code.co_argcount])
        short = [[name, encode(value, 2)] for name, value in given if is_small(value)]
        self.add(frame, call=code.co_name, given=short)

    def leave(self, frame: FrameType, value: Any) -> None:
        self.clues.inspect(frame)
        self.frames.pop()
        if self.unwinding:
            return
        self.clues.note_return(frame, value)
        if self.frames:
            # Back on the caller's line, whose effects are settled at the next event.
            self.add(self.frames[-1], back=frame.f_code.co_name, returned=encode(value, MOST_SHOWN))

    def adopt(self, frame: FrameType) -> None:
        """Swaps a watched graph in for the code's own copy: in a global, a parameter or an attribute."""
        if len(self.frames) > 1 or (self.frames and self.frames[0].f_code.co_name != "<module>"):
            return
        own = frame.f_locals
        holders = [getattr(value, "__dict__", None) for value in own.values() if not callable(value)]
        for holder in (frame.f_globals, own, *(each for each in holders if isinstance(each, dict))):
            for name, value in list(holder.items()):
                if (watched := self.world.recognise(value)) is not None:
                    holder[name] = watched

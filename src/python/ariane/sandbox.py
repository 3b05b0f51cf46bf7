"""Gives each run a namespace of its own, and undoes what it did to the modules that it imported."""

import builtins
import heapq
import io
import queue
import random
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from .containers import provided

MODULES = {
    *("__future__", "abc", "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum"),
    *("fractions", "functools", "heapq", "itertools", "json", "math", "numbers", "operator", "pprint"),
    *("queue", "random", "re", "statistics", "string", "sys", "time", "typing"),
}
RECURSION_LIMIT = 3000

type Hear = Callable[[str, tuple[Any, ...]], None]


class Unavailable(Exception):
    """The code asked for something that a figure cannot give."""


class Output(io.TextIOBase):
    def __init__(self, hear: Hear) -> None:
        self.hear = hear

    def write(self, text: str) -> int:
        self.hear(text, ())
        return len(text)


def get_at_once(self: queue.Queue[Any], block: bool = True, timeout: float | None = None) -> Any:
    """No other thread will fill an empty queue, so waiting would never end."""
    return WAITING_GET(self, block=False)


WAITING_GET = queue.Queue[Any].get
queue.Queue.get = get_at_once


def refusal(name: str) -> Callable[..., None]:
    def refuse(*_arguments: Any, **_options: Any) -> None:
        raise Unavailable(name)

    return refuse


@contextmanager
def sandbox(hear: Hear, module_name: str) -> Generator[dict[str, Any]]:
    """`hear` is given each printed text, with the values that it came from."""
    saved: dict[ModuleType, dict[str, Any]] = {module: dict(vars(module)) for module in (sys, heapq)}

    def guarded_import(name: str, *arguments: Any, **options: Any) -> ModuleType:
        if name.split(".")[0] not in MODULES:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        module = builtins.__import__(name, *arguments, **options)
        saved.setdefault(module, dict(vars(module)))
        return module

    def heard_print(*values: Any, sep: str | None = " ", end: str | None = "\n", **_options: Any) -> None:
        text = io.StringIO()
        print(*values, sep=sep, end=end, file=text)
        hear(text.getvalue(), values)

    given = {"__import__": guarded_import, "print": heard_print, **provided()}
    refused = {name: refusal(name) for name in ("input", "open", "help", "breakpoint")}
    namespace = {"__name__": module_name, "__builtins__": vars(builtins) | given | refused}
    # Dataclasses look their module up by name.
    sys.modules.setdefault(module_name, ModuleType(module_name))
    sys.stdout = sys.stderr = Output(hear)
    sys.setrecursionlimit(RECURSION_LIMIT)
    # Courses lower the limit as well as raise it, and the tracer needs its room.
    sys.setrecursionlimit = lambda _limit: None
    random.seed(0)
    try:
        yield namespace
    finally:
        for module, names in saved.items():
            for name in vars(module).keys() - names.keys():
                if not isinstance(vars(module)[name], ModuleType):
                    delattr(module, name)
            vars(module).update(names)

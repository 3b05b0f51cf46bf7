"""Follows the variables in view from one step to the next."""

from types import FrameType
from typing import Any

from .snapshots import snapshot
from .values import encode, is_data

MOST_SHOWN = 24


def in_view(frame: FrameType) -> dict[str, Any]:
    """A frame's own variables, then the global ones that its code names."""
    # At the top level, the figure's own `s` and `t` are among them.
    names = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            names.setdefault(name, frame.f_globals[name])
    return {name: value for name, value in names.items() if name[:2] != "__" and is_data(value)}


class Variables:
    def __init__(self) -> None:
        self.shown: dict[str, tuple[type, object, Any]] = {}

    def changes(self, frame: FrameType) -> list[list[Any]]:
        """`[name, value]` for each variable that changed, and `[name]` for each that left."""
        names = in_view(frame)
        changes: list[list[Any]] = [[name] for name in self.shown if name not in names]
        for [name] in changes:
            del self.shown[name]
        for name, value in names.items():
            known = self.shown.get(name)
            if known and type(value) is known[0] and known[1] == value:
                continue
            encoded = encode(value, MOST_SHOWN)
            if not known or known[2] != encoded:
                changes.append([name, encoded])
            self.shown[name] = (type(value), snapshot(value, MOST_SHOWN), encoded)
        return changes

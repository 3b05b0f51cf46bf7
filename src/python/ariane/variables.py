"""Follows the variables in view from one step to the next."""

from collections import deque
from types import FrameType
from typing import Any

from .values import MAX_DEPTH, encode, is_data
from .world import Vertex

MOST_SHOWN = 24
MOST_COPIED = 2000
ATOMS = {int, float, bool, str, type(None), Vertex}
COPIED = {list, tuple, set, dict, deque}


class Unknown:
    """Stands in a snapshot for what cannot be copied. Comparing it runs none of the reader's code."""

    def __eq__(self, other: object) -> bool:
        return False


UNKNOWN = Unknown()


def in_view(frame: FrameType) -> dict[str, Any]:
    """A frame's own variables, then the global ones that its code names."""
    names = dict(frame.f_locals)
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            names.setdefault(name, frame.f_globals[name])
    return {name: value for name, value in names.items() if name[:2] != "__" and is_data(value)}


def snapshot(value: Any, depth: int = 0) -> Any:
    """A copy that stays equal to the value until it changes: comparing costs far less than encoding."""
    kind = type(value)
    if kind in ATOMS or (kind is tuple and ATOMS.issuperset(map(type, value))):
        return value
    if kind not in COPIED or depth == MAX_DEPTH or len(value) > MOST_COPIED:
        return UNKNOWN
    if kind is set or ATOMS.issuperset(map(type, value.values() if kind is dict else value)):
        return kind(value)
    if kind is dict:
        return {key: snapshot(item, depth + 1) for key, item in value.items()}
    return kind(snapshot(item, depth + 1) for item in value)


class Variables:
    def __init__(self) -> None:
        self.shown: dict[str, tuple[object, Any]] = {}

    def changes(self, frame: FrameType) -> list[list[Any]]:
        """`[name, value]` for each variable that changed, and `[name]` for each that left."""
        names = in_view(frame)
        changes: list[list[Any]] = [[name] for name in self.shown if name not in names]
        for [name] in changes:
            del self.shown[name]
        for name, value in names.items():
            known = self.shown.get(name)
            if known and type(value) is type(known[0]) and known[0] == value:
                continue
            encoded = encode(value, MOST_SHOWN)
            if not known or known[1] != encoded:
                changes.append([name, encoded])
            self.shown[name] = (snapshot(value), encoded)
        return changes

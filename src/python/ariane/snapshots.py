"""Copies that stay equal to a value until what is shown of it changes. Comparing costs less than encoding."""

from collections import deque
from itertools import islice
from typing import Any

from .values import MAX_DEPTH, fields_of, is_data, is_record, portion
from .world import Vertex

MOST_COPIED = 2000
ATOMS = {int, float, bool, str, type(None), Vertex}
COPIED = {list, tuple, set, dict, deque}


class Unknown:
    """Stands for what cannot be copied."""

    def __eq__(self, other: object) -> bool:
        return False


class Same:
    """Stands for a value whose contents are not shown."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return other is self.value


class Fields:
    """Stands for an instance of one of the reader's classes."""

    def __init__(self, value: object, most: int, depth: int) -> None:
        self.value = value
        # As in `encode`, a lone field stands for its object.
        inner = depth + (1 if len(fields_of(value)) == 1 else 2)
        self.fields = {
            name: snapshot(field, most, inner) if is_data(field) else Same(field)
            for name, field in vars(value).items()
        }

    def __eq__(self, other: object) -> bool:
        return other is self.value and self.fields == other.__dict__


def items_of(value: Any) -> Any:
    return value.items() if type(value) is dict else value


class Head:
    """Stands for a container of containers, by its size and the items that are shown."""

    def __init__(self, value: Any, most: int, depth: int) -> None:
        self.kind: type = type(value)
        self.size = len(value)
        kept, share = portion(items_of(value), most)
        if self.kind is dict:
            self.items = [tuple(snapshot(part, share, depth + 1) for part in item) for item in kept]
        else:
            self.items = [snapshot(item, share, depth + 1) for item in kept]

    def __eq__(self, other: Any) -> bool:
        if type(other) is not self.kind or len(other) != self.size:
            return False
        return self.items == list(islice(items_of(other), len(self.items)))


def snapshot(value: Any, most: int, depth: int = 0) -> Any:
    """`most` and `depth` are those of `encode`."""
    kind = type(value)
    if kind in ATOMS or (kind is tuple and ATOMS.issuperset(map(type, value))):
        return value
    if depth >= MAX_DEPTH:
        return Same(value)
    if kind not in COPIED:
        return Fields(value, most, depth) if is_record(value) else Unknown()
    if len(value) <= MOST_COPIED and ATOMS.issuperset(map(type, value.values() if kind is dict else value)):
        return kind(value)
    return Head(value, most, depth)

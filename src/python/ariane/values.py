"""Turns Python values into the JSON `Value` of protocol.ts, without running any of the reader's code."""

import math
from collections import deque
from itertools import islice
from queue import LifoQueue, Queue
from types import ModuleType
from typing import Any

from .containers import Container
from .methods import GraphMethods
from .world import Vertex

KINDS: dict[type, str] = {list: "list", tuple: "tuple", set: "set", frozenset: "set", deque: "list"}
VIEWS = (range, type({}.keys()), type({}.values()), type({}.items()))
BUILT_IN = (int, float, str, dict, Container, Queue, *KINDS)
MAX_DEPTH = 4
MAX_TEXT = 200
# An object, with all its attributes, takes the room of this many items.
OBJECT_WIDTH = 4


def is_data(value: object) -> bool:
    return not (callable(value) or isinstance(value, (ModuleType, GraphMethods)))


def is_record(value: object) -> bool:
    """Whether it is shown by its attributes."""
    return hasattr(value, "__dict__") and not isinstance(value, BUILT_IN)


def fields_of(value: object) -> dict[str, Any]:
    return {name: field for name, field in getattr(value, "__dict__", {}).items() if is_data(field)}


def encode(value: Any, most: int, depth: int = 0) -> Any:
    """`most` bounds the number of items kept, those of nested containers included."""
    exact = type(value)
    # The commonest values come first, since the tests below would be most of their cost.
    if exact is int and value.bit_length() < 64:
        return value
    if exact in KINDS and depth < MAX_DEPTH:
        return collection(KINDS[exact], value, len(value), most, depth)
    if exact is Vertex:
        return {"vertex": int(value)}
    if isinstance(value, str):
        return value[: max(MAX_TEXT, most)]
    if isinstance(value, int | float):
        if -1e300 < value < 1e300:
            return value
        return {"text": "inf" if value > 0 else "-inf" if value < 0 else str(math.nan)}
    if value is None:
        return None
    if depth == MAX_DEPTH:
        return {"text": "…"}
    if isinstance(value, Container):
        value = value.contenu
    elif isinstance(value, Queue | LifoQueue):
        value = value.queue
    elif isinstance(value, VIEWS):
        value = list(islice(value, most))
    if isinstance(value, dict):
        return collection("dict", dict.items(value), len(value), most, depth)
    for base, kind in KINDS.items():
        if isinstance(value, base):
            return collection(kind, base.__iter__(value), len(value), most, depth)
    fields = fields_of(value)
    if not fields:
        return {"text": f"<{type(value).__name__}>"}
    return encode(next(iter(fields.values())) if len(fields) == 1 else fields, most, depth + 1)


def portion(items: Any, most: int) -> tuple[list[Any], int]:
    """The first items, which are those kept, and the `most` of each."""
    kept = list(islice(items, most))
    share = max(math.isqrt(most), most // max(len(kept), 1), 4)
    if len(kept) > most // OBJECT_WIDTH >= 4:
        parts = kept[0] if type(kept[0]) is tuple else kept[:1]
        if any(map(is_record, parts)):
            del kept[most // OBJECT_WIDTH :]
    return kept, share


def collection(kind: str, items: Any, size: int, most: int, depth: int) -> dict[str, Any]:
    kept, share = portion(items, most)
    if kind == "dict":
        encoded = [[encode(part, share, depth + 1) for part in item] for item in kept]
    else:
        encoded = [encode(item, share, depth + 1) for item in kept]
    return {"kind": kind, "items": encoded, "more": size - len(kept)}

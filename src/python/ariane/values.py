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
MAX_DEPTH = 4
MAX_TEXT = 200


def is_data(value: object) -> bool:
    return not (callable(value) or isinstance(value, ModuleType | GraphMethods))


def encode(value: Any, most: int, depth: int = 0) -> Any:
    """`most` bounds the number of items kept, those of nested containers included."""
    if isinstance(value, Vertex):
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
    fields = {name: field for name, field in getattr(value, "__dict__", {}).items() if is_data(field)}
    if not fields:
        return {"text": f"<{type(value).__name__}>"}
    return encode(next(iter(fields.values())) if len(fields) == 1 else fields, most, depth + 1)


def collection(kind: str, items: Any, size: int, most: int, depth: int) -> dict[str, Any]:
    kept = min(size, most)
    share = max(math.isqrt(most), most // max(kept, 1), 4)
    if kind == "dict":
        encoded = [[encode(part, share, depth + 1) for part in item] for item in islice(items, kept)]
    else:
        encoded = [encode(item, share, depth + 1) for item in islice(items, kept)]
    return {"kind": kind, "items": encoded, "more": size - kept}

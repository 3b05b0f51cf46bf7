"""Facts about a run that point to a classic mistake. They explain a wrong answer, and judge none."""

import ast
from collections.abc import Callable
from types import FrameType, FunctionType
from typing import Any

from .program import called_name
from .values import encode, is_data
from .world import Vertex, World

MOST_COMPARED = 200


def lasting_state(namespace: dict[str, Any]) -> dict[tuple[str, str], Any]:
    """What outlives a call, by kind and name: the globals and the default values of parameters."""
    state = {("global", name): value for name, value in namespace.items() if name[:2] != "__"}
    classes = [vars(value) for value in namespace.values() if isinstance(value, type)]
    for function in (value for scope in (namespace, *classes) for value in scope.values()):
        if isinstance(function, FunctionType):
            names = function.__code__.co_varnames[: function.__code__.co_argcount]
            for name, value in zip(reversed(names), reversed(function.__defaults__ or ()), strict=False):
                state["default", name] = value
    return {place: encode(value, MOST_COMPARED) for place, value in state.items() if is_data(value)}


def dropped_calls(tree: ast.Module) -> dict[str, int]:
    """For each function that calls itself as a statement, the line of that call."""
    return {
        function.name: node.lineno
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
        if called_name(node.value) == function.name
    }


def repeats_rows(tree: ast.Module) -> bool:
    """Whether the code has a `[[…] * p] * n`. A queue may hold one list twice for other reasons."""
    return any(
        isinstance(row, ast.BinOp | ast.ListComp | ast.Name)
        for node in ast.walk(tree)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)
        for side in (node.left, node.right)
        if isinstance(side, ast.List)
        for row in side.elts
    )


class Clues:
    def __init__(self, tree: ast.Module, world: World) -> None:
        self.world = world
        self.dropped = dropped_calls(tree)
        self.repeats_rows = repeats_rows(tree)
        self.found: dict[str, Any] = {}
        self.inner: dict[str, list[Any]] = {}

    def inspect(self, frame: FrameType) -> None:
        if not self.repeats_rows:
            return
        for name, value in (*frame.f_globals.items(), *frame.f_locals.items()):
            if type(value) is list and len(value) > 1 and type(value[0]) is list and value[0] is value[1]:
                self.found["sharedRows"] = name

    def note_return(self, frame: FrameType, value: Any) -> None:
        name, caller = frame.f_code.co_name, frame.f_back
        if name not in self.dropped or caller is None:
            return
        if caller.f_code is not frame.f_code:
            if any(inner is not value for inner in self.inner.get(name, [])):
                self.found["droppedResult"] = self.dropped[name]
        elif value is not None and value is not False and caller.f_lineno == self.dropped[name]:
            self.inner.setdefault(name, []).append(value)

    def note_changes(self, before: dict[tuple[str, str], Any], namespace: dict[str, Any]) -> None:
        for (kind, name), value in lasting_state(namespace).items():
            # A number that changes beside a collection is more likely a harmless counter.
            is_lesser = "kept" in self.found and isinstance(value, int | float)
            if before.get((kind, name)) != value and not is_lesser:
                self.found["kept"] = {"kind": kind, "name": name}

    def is_vertex(self, value: Any) -> bool:
        named = isinstance(value, str | tuple) and self.world.number_of(value) >= 0
        return named or isinstance(value, Vertex)

    def watching(self, push: Callable[[list[Any], Any], None]) -> Callable[[list[Any], Any], None]:
        def heappush(heap: list[Any], item: Any) -> None:
            match item:
                case (first, int() | float() as second) if self.is_vertex(first):
                    if not self.is_vertex(second):
                        self.found["swappedHeap"] = True
                case _:
                    pass
            push(heap, item)

        return heappush

"""What the code is given: the graph in one form, its start, its goal and its heuristic."""

from collections.abc import Callable
from typing import Any

from .lookalike import Lookalike
from .methods import CellGraph, CellRow, DictGraph, ListGraph
from .rows import NONE, DictRow, IndexedRow, ListRow, Row, SetRow

type Note = Callable[[int, int, bool], None]

ABSENT = {"inf": float("inf"), "None": None, "-1": -1}


class Vertex(int, metaclass=Lookalike):
    """An integer that came from the graph, which tells it from a distance or a counter."""


class Heuristic:
    """Answers `h(v)`, `h(v, t)` and `h[v]`."""

    def __init__(self, estimates: dict[Any, float]) -> None:
        self.estimates = estimates

    def __call__(self, vertex: Any, _goal: Any = None) -> float:
        return self.estimates[vertex]

    __getitem__ = __call__


class World:
    """Built from the `GraphData` of forms.ts. `note(vertex, neighbour, opens)` hears of each read."""

    def __init__(self, data: dict[str, Any], note: Note, tagged: bool, watched: bool) -> None:
        self.data = data
        self.note = note
        self.watched = watched
        self.wrapped = False
        # Loop counters stand for the vertices of a matrix, and could not carry the tag.
        tag = Vertex if tagged and data["row"] != "matrix" else int
        self.keys: list[Any] = [
            tuple(key) if isinstance(key, list) else tag(key) if isinstance(key, int) else key
            for key in data["keys"]
        ]
        self.numbers = {key: number for number, key in enumerate(self.keys)}
        self.weights = {
            key: {self.keys[to]: weight for to, weight in arcs}
            for key, arcs in zip(self.keys, data["arcs"], strict=True)
        }

    def names(self) -> dict[str, Any]:
        start, goal = (None if end == NONE else self.keys[end] for end in self.data["ends"])
        heuristic = Heuristic(dict(zip(self.keys, self.data["estimates"], strict=True)))
        return {"G": self.graph(), "s": start, "t": goal, "h": heuristic}

    def graph(self) -> Any:
        if self.data["row"] == "cells":
            return self.array() if self.watched else [list(row) for row in self.data["cells"]]
        rows = [self.plain_row(key) for key in self.keys]
        plain = rows if self.data["indexed"] else dict(zip(self.keys, rows, strict=True))
        return self.watch(plain, self.data["row"] == "matrix") if self.watched else plain

    def plain_row(self, key: Any) -> Any:
        weights = self.weights[key]
        if self.data["row"] == "matrix":
            absent = ABSENT.get(self.data.get("absent", ""), 0)
            return [weights.get(other, 0 if other == key else absent) for other in self.keys]
        if self.data["row"] == "swapped":
            return [(weight, other) for other, weight in weights.items()]
        builders = {"list": list, "set": set, "dict": dict, "pairs": lambda row: list(row.items())}
        return builders[self.data["row"]](weights)

    def number_of(self, item: Any) -> int:
        """The vertex that an item of a row stands for, alone or paired with a weight."""
        place = 1 if self.data["row"] == "swapped" else 0
        try:
            return self.numbers[item] if item in self.numbers else self.numbers[item[place]]
        except TypeError, LookupError:
            return NONE

    def watch(self, plain: Any, is_matrix: bool) -> ListGraph | DictGraph:
        def watched(number: int, row: Any) -> Row:
            kinds = {list: ListRow, set: SetRow, dict: DictRow}
            copy = IndexedRow(row) if is_matrix else kinds[type(row)](row)
            copy.note = lambda neighbour, opens: self.note(number, neighbour, opens)
            copy.neighbour_of = lambda item: self.number_of(item)
            return copy

        if isinstance(plain, list):
            graph = ListGraph(watched(number, row) for number, row in enumerate(plain))
        else:
            graph = DictGraph({key: watched(self.numbers[key], row) for key, row in plain.items()})
        graph.weights = self.weights
        return graph

    def array(self) -> CellGraph:
        def wrap() -> None:
            self.wrapped = True

        def watched(y: int, cells: list[Any]) -> CellRow:
            row = CellRow(cells)
            row.note = lambda x, _opens: self.note(y * len(cells) + x, NONE, False)
            row.wrap = wrap
            return row

        graph = CellGraph(watched(y, cells) for y, cells in enumerate(self.data["cells"]))
        graph.wrap = wrap
        return graph

    def recognise(self, value: Any) -> ListGraph | DictGraph | None:
        """A watched copy of a structure that the code built itself, if it is this very graph."""
        if type(value) not in {list, dict} or len(value) != len(self.keys):
            return None
        rows = dict(enumerate(value)) if isinstance(value, list) else value
        if rows.keys() != self.numbers.keys():
            return None
        if any(type(row) not in {list, set, dict} for row in rows.values()):
            return None

        def matches(neighbours: Callable[[Any], set[int]]) -> bool:
            return all(neighbours(rows[u]) == {self.numbers[v] for v in self.weights[u]} for u in rows)

        # Lists that are still empty could be anything.
        if not any(rows.values()):
            return None
        if matches(lambda row: {self.number_of(item) for item in row}):
            return self.watch(value, False)
        if isinstance(value, list) and matches(
            lambda row: {index for index, cell in enumerate(row) if cell and cell not in ABSENT.values()}
        ):
            return self.watch(value, True)
        return None

"""Lets the graph also be used as an object, whichever container it is."""

from collections.abc import Callable
from typing import Any

from .lookalike import Lookalike
from .rows import IndexedRow


class GraphMethods:
    """`weights` holds each vertex's neighbours, with the weight of the edge to each."""

    weights: dict[Any, dict[Any, float]]

    @property
    def n(self) -> int:
        return len(self.weights)

    @property
    def adj(self) -> Any:
        return self

    def sommets(self) -> list[Any]:
        return list(self.weights)

    def ordre(self) -> int:
        return self.n

    def voisins(self, vertex: Any) -> Any:
        return self.adj[vertex]

    def poids(self, origin: Any, end: Any) -> float:
        return self.weights[origin][end]

    def arc(self, origin: Any, end: Any) -> bool:
        return end in self.adj[origin]

    successeurs = neighbors = voisins
    arete = arête = arc


class ListGraph(GraphMethods, list[Any], metaclass=Lookalike):
    pass


class CellGraph(GraphMethods, list[Any], metaclass=Lookalike):
    """A grid as an array. `wrap` hears of each negative index."""

    wrap: Callable[[], None]

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, int) and index < 0:
            self.wrap()
        return super().__getitem__(index)


class CellRow(CellGraph, IndexedRow):
    pass


class DictGraph(GraphMethods, dict[Any, Any], metaclass=Lookalike):
    pass

"""Rows of a graph that behave as the plain containers and report each read of their contents."""

from collections.abc import Callable, Iterable, Iterator, Set
from typing import Any

from .lookalike import Lookalike

NONE = -1


class Row:
    """`note(neighbour, opens)` reports a read; `opens` is true when it begins a pass over the row."""

    note: Callable[[int, bool], None]
    neighbour_of: Callable[[Any], int]

    def scan(self, items: Iterable[Any]) -> Iterator[Any]:
        self.note(NONE, True)
        for item in items:
            self.note(self.neighbour_of(item), False)
            yield item
        self.note(NONE, False)


def reads_all(base: type, name: str) -> Callable[..., Any]:
    """A method that takes in the whole row at once, without going through `__iter__`."""

    def method(self: Any, *others: Any) -> Any:
        list(self)
        return getattr(base, name)(self, *others)

    return method


class ListRow(Row, list[Any], metaclass=Lookalike):
    def __iter__(self) -> Iterator[Any]:
        return self.scan(list.__iter__(self))

    def __reversed__(self) -> Iterator[Any]:
        return self.scan(list.__reversed__(self))

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        if isinstance(index, slice):
            return list(self.scan(found))
        self.note(self.neighbour_of(found), index == 0)
        return found

    def __contains__(self, item: object) -> bool:
        self.note(self.neighbour_of(item), False)
        return super().__contains__(item)

    def pop(self, index: Any = -1) -> Any:
        found = super().pop(index)
        self.note(self.neighbour_of(found), False)
        return found

    def __radd__(self, other: list[Any]) -> list[Any]:
        return other + list(self)

    __add__ = reads_all(list, "__add__")
    copy = reads_all(list, "copy")


class IndexedRow(Row, list[Any], metaclass=Lookalike):
    """A row of a matrix or of a grid, in which the position tells what is read."""

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        if not isinstance(index, slice):
            self.note(index % len(self), index == 0)
        return found


class SetRow(Row, set[Any], metaclass=Lookalike):
    def __iter__(self) -> Iterator[Any]:
        return self.scan(set.__iter__(self))

    def __repr__(self) -> str:
        return repr(set(self))

    __sub__ = reads_all(set, "__sub__")
    difference = reads_all(set, "difference")


class View(Set[Any]):
    """The keys or the items of a row, read only as they are iterated over."""

    def __init__(self, row: Row, view: Any) -> None:
        self.row = row
        self.view = view

    def __iter__(self) -> Iterator[Any]:
        return self.row.scan(self.view)

    def __reversed__(self) -> Iterator[Any]:
        return self.row.scan(reversed(self.view))

    def __len__(self) -> int:
        return len(self.view)

    def __contains__(self, item: object) -> bool:
        self.row.note(self.row.neighbour_of(item), False)
        return item in self.view

    @classmethod
    def _from_iterable(cls, it: Iterable[Any]) -> set[Any]:
        return set(it)

    def __repr__(self) -> str:
        return repr(self.view)


class DictRow(Row, dict[Any, Any], metaclass=Lookalike):
    def __iter__(self) -> Iterator[Any]:
        return self.scan(super().keys())

    def __reversed__(self) -> Iterator[Any]:
        return reversed(self.keys())

    def __contains__(self, key: object) -> bool:
        self.note(self.neighbour_of(key), False)
        return super().__contains__(key)

    def keys(self) -> Any:
        return View(self, super().keys())

    def items(self) -> Any:
        return View(self, super().items())

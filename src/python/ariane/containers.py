"""The File and Pile classes that French courses assume, under the method names that they commonly use."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any


class Container:
    def __init__(self, items: Iterable[object] = ()) -> None:
        self.contenu = deque(items)

    def __len__(self) -> int:
        return len(self.contenu)

    def __iter__(self) -> Iterator[object]:
        return iter(self.contenu)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)})"

    def est_vide(self) -> bool:
        return not self.contenu

    def ajouter(self, item: object) -> None:
        self.contenu.append(item)

    vide = estVide = est_vide
    taille = __len__


class File(Container):
    def defiler(self) -> object:
        return self.contenu.popleft()

    def tete(self) -> object:
        return self.contenu[0]

    enfiler = enfile = Container.ajouter
    défiler = defile = défile = retirer = defiler
    tête = premier = tete


class Pile(Container):
    def depiler(self) -> object:
        return self.contenu.pop()

    def sommet(self) -> object:
        return self.contenu[-1]

    empiler = empile = Container.ajouter
    dépiler = depile = dépile = retirer = depiler


def items_of(container: Any) -> Any:
    """The functions also serve a plain list or deque."""
    return getattr(container, "contenu", container)


def ajouter(container: Any, item: object) -> None:
    items_of(container).append(item)


def defiler(container: Any) -> object:
    items = items_of(container)
    return items.popleft() if isinstance(items, deque) else items.pop(0)


def depiler(container: Any) -> object:
    return items_of(container).pop()


def est_vide(container: Any) -> bool:
    return len(items_of(container)) == 0


def maker_or_test(kind: type) -> Callable[..., object]:
    """`file_vide()` makes a queue in some courses, and `file_vide(f)` tests one in others."""
    return lambda *given: est_vide(*given) if given else kind()


def provided() -> dict[str, object]:
    """New classes for each run, which may add methods to them. Some courses write enfiler(f, x)."""
    file, pile = (type(base.__name__, (base,), {}) for base in (File, Pile))
    return {
        **dict.fromkeys(("File", "creer_file", "creer_file_vide"), file),
        **dict.fromkeys(("Pile", "creer_pile", "creer_pile_vide"), pile),
        **dict.fromkeys(("enfiler", "empiler"), ajouter),
        "file_vide": maker_or_test(file),
        "pile_vide": maker_or_test(pile),
        "defiler": defiler,
        "depiler": depiler,
        "est_vide": est_vide,
        "taille": len,
    }

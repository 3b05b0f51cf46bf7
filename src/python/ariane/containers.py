"""The File and Pile classes that French courses assume, under the method names that they commonly use."""

from collections import deque
from collections.abc import Iterable, Iterator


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


def provided() -> dict[str, object]:
    """New classes for each run, which may add methods to them. Some courses write enfiler(f, x)."""
    file, pile = (type(base.__name__, (base,), {}) for base in (File, Pile))
    return {
        **dict.fromkeys(("File", "creer_file", "creer_file_vide", "file_vide"), file),
        **dict.fromkeys(("Pile", "creer_pile", "creer_pile_vide", "pile_vide"), pile),
        **dict.fromkeys(("enfiler", "empiler"), Container.ajouter),
        "defiler": File.defiler,
        "depiler": Pile.depiler,
        "est_vide": Container.est_vide,
    }

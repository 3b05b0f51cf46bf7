PLAIN = (list, dict, set, int)


class Lookalike(type):
    """Makes a subclass of list, dict, set or int pass for it, in messages and in `type(x) == list`."""

    def __init__(cls, *arguments: object, **options: object) -> None:
        super().__init__(*arguments, **options)
        cls.__name__ = next(base.__name__ for base in PLAIN if issubclass(cls, base))

    def __eq__(cls, other: object) -> bool:
        return other is cls or any(other is base and issubclass(cls, base) for base in PLAIN)

    __hash__ = type.__hash__

"""Runs listings on the cases read from standard input, and prints each result and visit order."""

import json
import random
import sys
from typing import Any, Iterator


class Watched(dict):
    """A graph that notes each vertex whose neighbours are asked for."""

    def __init__(self, rows: dict[int, dict[int, float]]) -> None:
        super().__init__(rows)
        self.order: list[int] = []

    def __getitem__(self, vertex: int) -> dict[int, float]:
        self.order.append(vertex)
        return super().__getitem__(vertex)


def rig_random(draws: Iterator[float]) -> None:
    """Makes the random module draw the numbers that the TypeScript function drew."""

    def shuffle(items: list[Any]) -> None:
        for i in range(len(items)):
            j = random.randrange(i + 1)
            items[i], items[j] = items[j], items[i]

    random.randrange = lambda bound: int(next(draws) * bound)
    random.choice = lambda items: items[random.randrange(len(items))]
    random.shuffle = shuffle


def run(case: dict[str, Any]) -> dict[str, Any]:
    rig_random(iter(case["draws"]))
    graph = Watched({u: dict(arcs) for u, arcs in enumerate(case["arcs"])})
    names: dict[str, Any] = {}
    exec(case["source"], names)
    function = names[case["function"]]
    known = {"G": graph, "s": case["start"], "t": case["goal"], "h": case["estimates"].__getitem__}
    known["oriente"] = case.get("directed")
    code = function.__code__
    try:
        result = function(*(known[name] for name in code.co_varnames[: code.co_argcount]))
    except ValueError as error:
        result = {"raised": str(error)}
    return {"result": sorted(result) if isinstance(result, set) else result, "order": graph.order}


json.dump([run(case) for case in json.load(sys.stdin)], sys.stdout)

"""Runs one `Job` of protocol.ts."""

import heapq
import json
from types import FunctionType
from typing import Any

from .clues import Clues, lasting_state
from .failure import describe
from .program import Program, compiled
from .sandbox import sandbox
from .steps import Steps
from .tracer import Tracer
from .values import encode
from .world import World

MOST_RETURNED = 10_000
MOST_PRINTED_VALUES = 200
FAR_CELL = (997, 998)


def blank(**known: Any) -> dict[str, Any]:
    empty = {"steps": [], "reads": [], "printed": [], "given": [], "clues": {}}
    return {**empty, "returned": None, "lines": 0, "truncated": False, **known}


def serves_any_map(h: Any, start: Any) -> bool:
    """False for an h written to try the code on the reader's own graph. Only cells have coordinates."""
    if not isinstance(start, tuple) or not isinstance(h, FunctionType):
        return False
    takes_goal = h.__code__.co_argcount > 1
    try:
        estimate = h(FAR_CELL, start) if takes_goal else h(FAR_CELL)
    except LookupError:
        return False
    except Exception:
        return takes_goal
    return takes_goal or estimate is not None


class Session:
    """The code, loaded once and called once or more."""

    def __init__(self, job: dict[str, Any], program: Program) -> None:
        self.job = job
        self.program = program
        self.tracer = Tracer(job["lineLimit"], program.relays)
        self.world = World(
            job["graph"], lambda *read: self.tracer.note(*read), job["traced"], not job["plain"]
        )
        self.clues = Clues(program.tree, self.world) if job["traced"] else None
        self.printed: list[dict[str, Any]] = []
        self.graph: Any = None

    def hear(self, text: str, values: tuple[Any, ...]) -> None:
        tracer = self.tracer
        tracer.count_output(text)
        kept = [encode(each, MOST_PRINTED_VALUES) for each in values if not isinstance(each, str | int)]
        self.printed.append({"step": tracer.step, "line": tracer.line, "text": text, "values": kept})

    def load(self, namespace: dict[str, Any]) -> None:
        if self.job["checked"]:
            self.program.define(namespace)
        else:
            exec(self.program.module, namespace)

    def call(self, namespace: dict[str, Any]) -> Any:
        names = self.world.names()
        self.graph = names["G"]
        namespace.update(G=self.graph, __s=names["s"], __t=names["t"])
        is_own = not self.job["checked"] or serves_any_map(namespace["h"], names["s"])
        namespace["__h"] = namespace["h"] if is_own else names["h"]
        return self.program.call(namespace)

    def observe(self, work: Any, traced: bool) -> dict[str, Any]:
        self.tracer = tracer = Tracer(self.job["lineLimit"], self.program.relays)
        self.printed = []
        steps = Steps(tracer, self.world, self.clues) if traced and self.clues else None
        tracer.follow = steps.follow if steps else None
        seen = blank(reads=tracer.reads, printed=self.printed)
        try:
            seen["returned"] = encode(tracer.run(work), MOST_RETURNED)
            if isinstance(seen["returned"], bool | None) and self.job["checked"]:
                seen["returnedInPlace"] = tracer.last_return in self.program.in_place_returns
                filled = (each for each in tracer.arguments or [] if type(each) in {list, dict, set})
                # The first neighbours of each vertex could pass for parents.
                seen["given"] = [encode(each, MOST_RETURNED) for each in filled if each is not self.graph]
        except BaseException as error:
            if not isinstance(error, SystemExit):
                seen["failure"] = describe(error, tracer.stopped, self.program.raises)
        if steps:
            clues = steps.clues.found | {"negativeIndex": self.world.wrapped}
            seen.update(steps=steps.steps, truncated=steps.truncated, clues=clues)
        return seen | {"lines": tracer.lines}

    def run(self) -> list[dict[str, Any]]:
        job, clues = self.job, self.clues
        with sandbox(self.hear, "exercice" if job["checked"] else "__main__") as namespace:
            namespace.update(self.world.names())
            if clues:
                heapq.heappush = clues.watching(heapq.heappush)
            loading = self.observe(lambda: self.load(namespace), not self.program.has_call)
            if "failure" in loading or not self.program.has_call:
                return [loading]
            observations: list[dict[str, Any]] = []
            for remaining in reversed(range(job["calls"])):
                before = lasting_state(namespace) if clues and remaining else None
                observations.append(self.observe(lambda: self.call(namespace), remaining == 0))
                if clues and before is not None:
                    clues.note_changes(before, namespace)
                if "failure" in observations[-1] and not observations[-1]["failure"].get("raised"):
                    break
            if not job["checked"]:
                observations[-1]["printed"][:0] = loading["printed"]
            return observations


def execute(text: str) -> str:
    job = json.loads(text)
    try:
        program = compiled(job["code"], job["call"])
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return json.dumps([blank(failure=describe(error, None, set()))])
    return json.dumps(Session(job, program).run())

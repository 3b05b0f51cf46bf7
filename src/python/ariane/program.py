"""Compiles the reader's code and the call that starts it."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

CODE_FILE = "<code>"
CALL_FILE = "<appel>"
GIVEN = {"s", "t", "h"}
IN_PLACE = {"reverse", "sort"}
# Code copied from a French page or a PDF has no-break spaces, which nobody can see and Python refuses.
SPACES = str.maketrans("\u00a0\u202f", "  ")

type Span = tuple[int | None, int | None, int | None, int | None]


def called_name(call: ast.Call) -> str | None:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def calls_in(tree: ast.AST) -> set[str | None]:
    return {called_name(node) for node in ast.walk(tree) if isinstance(node, ast.Call)}


def tested_functions(tree: ast.Module, calling: ast.Module) -> set[str]:
    """The reader's functions to which the call gives the input, and those that lead to them."""
    calls = {node.name: calls_in(node) for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    tested = calls.keys() & {
        called_name(call)
        for call in ast.walk(calling)
        if isinstance(call, ast.Call)
        if any(isinstance(node, ast.Name) and node.id in {"G", *GIVEN} for node in ast.walk(call))
    }
    while callers := {name for name, called in calls.items() if called & tested} - tested:
        tested |= callers
    return tested


def is_own_test(statement: ast.stmt, tested: set[str]) -> bool:
    """A line that the reader added to try the code out, and that suits only the graph it was written for."""
    match statement:
        case ast.Assert() | ast.Expr(ast.Call(ast.Name("print"))):
            return True
        case _:
            defining = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
            defines = any(isinstance(node, defining) for node in ast.walk(statement))
            is_lambda = isinstance(getattr(statement, "value", None), ast.Lambda)
            return not defines and not is_lambda and bool(calls_in(statement) & tested)


def returns_of(tree: ast.Module, called: set[str]) -> set[Span]:
    """The statements that return the result of a function or a method of one of these names."""
    return {
        (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset)
        for node in ast.walk(tree)
        if isinstance(node, ast.Return) and isinstance(node.value, ast.Call)
        if called_name(node.value) in called
    }


def unrolled(value: Any) -> Any:
    """`reversed(chemin)` is as good as a list, alone or beside a cost."""
    if type(value) is tuple:
        return tuple(list(part) if isinstance(part, Iterator) else part for part in value)
    return list(value) if isinstance(value, Iterator) else value


def imported_names(statement: ast.stmt) -> list[str]:
    aliases = statement.names if isinstance(statement, ast.Import | ast.ImportFrom) else []
    return [alias.asname or alias.name.split(".")[0] for alias in aliases]


class Program:
    def __init__(self, code: str, call: str) -> None:
        self.tree = ast.parse(code.translate(SPACES), CODE_FILE)
        self.module = compile(self.tree, CODE_FILE, "exec")
        calling = ast.parse(call.translate(SPACES).strip(), CALL_FILE)
        tested = tested_functions(self.tree, calling)
        self.definitions = [
            (compile(ast.Module([statement], []), CODE_FILE, "exec"), imported_names(statement))
            for statement in self.tree.body
            if not is_own_test(statement, tested)
        ]
        refusals = (node for node in ast.walk(self.tree) if isinstance(node, ast.Raise | ast.Assert))
        self.raises = {node.lineno for node in refusals}
        functions = {node.name for node in ast.walk(self.tree) if isinstance(node, ast.FunctionDef)}
        self.relays = returns_of(self.tree, functions - IN_PLACE)
        self.in_place_returns = returns_of(self.tree, IN_PLACE)
        # Renamed, so that the code's globals of the same names do not hide what the call is given.
        names = [node for node in ast.walk(calling) if isinstance(node, ast.Name) and node.id in GIVEN]
        if all(isinstance(node.ctx, ast.Load) for node in names):
            for node in names:
                node.id = f"__{node.id}"
        last = calling.body[-1] if calling.body else None
        self.has_call = last is not None
        self.answer = None
        if isinstance(last, ast.Expr):
            self.answer = compile(ast.Expression(last.value), CALL_FILE, "eval")
            calling.body.pop()
        self.prelude = compile(calling, CALL_FILE, "exec")

    def define(self, namespace: dict[str, Any]) -> None:
        """Runs the top level for a check. A statement that was needed and failed shows in the call."""
        failed = namespace["__failed_imports"] = {}
        for statement, names in self.definitions:
            try:
                exec(statement, namespace)
            except Exception as error:
                failed.update(dict.fromkeys(names, error))

    def call(self, namespace: dict[str, Any]) -> Any:
        try:
            exec(self.prelude, namespace)
            return unrolled(eval(self.answer, namespace)) if self.answer else None
        except NameError as error:
            raise namespace.get("__failed_imports", {}).get(error.name, error) from None


compiled = lru_cache(maxsize=2)(Program)

"""Changes that can mend a lack of speed: another container, with the same logic around it."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from splice import (
    Edit,
    Splice,
    before,
    first_statement,
    functions,
    put,
    text,
    working_nodes,
)


def speed_edits() -> Iterator[Edit]:
    searched = set()
    queues = set()
    for node in working_nodes():
        if isinstance(node, ast.Compare) and isinstance(
            node.ops[0], (ast.In, ast.NotIn)
        ):
            searched.add(text(node.comparators[0]))
        elif isinstance(node, ast.Call) and text(node).endswith(".pop(0)"):
            queues.add(text(node).removesuffix(".pop(0)"))
    for name in sorted(searched):
        yield from set_for_list(name)
    for name in sorted(queues):
        yield from deque_for_list(name)


def values_of(name: str) -> list[Any]:
    assignments = (node for node in working_nodes() if isinstance(node, ast.Assign))
    return [node.value for node in assignments if text(node.targets[0]) == name]


def renamed_method(name: str, old: str, new: str) -> list[Splice]:
    uses = (node for node in working_nodes() if text(node) == f"{name}.{old}")
    return [put(use, f"{name}.{new}") for use in uses if isinstance(use, ast.expr)]


def as_set(value: Any) -> str:
    if text(value) == "[]":
        return "set()"
    if (
        isinstance(value, ast.Call)
        and text(value.func) in ("list", "sorted")
        and value.args
    ):
        return as_set(value.args[0])
    return text(value) if text(value).startswith("set(") else f"set({text(value)})"


def set_for_list(name: str) -> Iterator[Edit]:
    values = values_of(name)
    if values and not text(values[0]).startswith(
        ("{", "set(", "dict(", "defaultdict(")
    ):
        splices = [put(value, as_set(value)) for value in values]
        yield Edit(0, values[0].lineno, splices + renamed_method(name, "append", "add"))
    for function in functions():
        if name in (arg.arg for arg in function.args.args):
            first = first_statement(function)
            yield Edit(0, first.lineno, [before(first, f"{name} = set({name})")])


def deque_for_list(name: str) -> Iterator[Edit]:
    if values := values_of(name):
        splices = [put(value, f"deque({text(value)})") for value in values]
        splices += renamed_method(name, "pop(0)", "popleft()")
        yield Edit(0, values[0].lineno, splices)

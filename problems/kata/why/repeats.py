"""One slip that is made twice in an expression, so that mending either half shows nothing."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from expressions import operands
from splice import Edit, put, text, working_nodes

BOUNDS = ((" > ", " >= "), (" >= ", " > "), (" < ", " <= "), (" <= ", " < "))


def repeat_edits() -> Iterator[Edit]:
    for node in working_nodes():
        if isinstance(node, ast.Compare) and len(node.ops) == 1:
            yield from on_both_sides(node)
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            yield from shifted([node.value, node])
        elif isinstance(node, ast.BoolOp):
            for old, new in BOUNDS:
                if text(node).count(old) > 1:
                    yield Edit(
                        2, node.lineno, [put(node, text(node).replace(old, new))]
                    )


def shifted(lookups: list[Any]) -> Iterator[Edit]:
    indices = [lookup.slice for lookup in lookups]
    for sign in "-+":
        splices = [put(index, f"{text(index)} {sign} 1") for index in indices]
        yield Edit(2, indices[0].lineno, splices)


def on_both_sides(node: ast.Compare) -> Iterator[Edit]:
    """Indices that are both off by one, or nodes compared for their values, or the reverse."""
    sides = operands(node)
    if all(isinstance(side, ast.Subscript) for side in sides):
        yield from shifted(sides)
    elif all(isinstance(side, ast.Attribute) for side in sides):
        yield Edit(2, node.lineno, [put(side, text(side.value)) for side in sides])
    elif all(isinstance(side, (ast.Name, ast.Attribute)) for side in sides):
        yield Edit(3, node.lineno, [put(side, f"{text(side)}.val") for side in sides])

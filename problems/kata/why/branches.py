"""Deletes a branch or a clause.

These are tried before any change to a test. A change that only keeps a wrong branch from running
passes the same cases as its deletion, so the deletion is the fix that is found.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from splice import (
    PARENTS,
    STARTS,
    Edit,
    Splice,
    indent,
    lines_of,
    moved,
    put,
    replaced,
    span,
    starts_its_line,
    text,
    tight,
    working_nodes,
)  # fmt: skip


def deletions() -> Iterator[Edit]:
    for node in working_nodes():
        if isinstance(node, (ast.If, ast.While)) and starts_its_line(node):
            yield Edit(1, node.lineno, [without_branch(node)])
        if isinstance(node, ast.If) and node.orelse and text(node).startswith("if"):
            yield from only(node, node.body)
        elif isinstance(node, ast.IfExp):
            yield from replaced(1, node, text(node.orelse), text(node.body))
        elif isinstance(node, ast.BoolOp):
            yield from without_a_clause(node)


def without_branch(node: Any) -> Splice:
    start, end = lines_of(node)
    is_elif = text(node).startswith("elif")
    if not node.orelse:
        if getattr(PARENTS[node], "body", None) == [node]:
            return put(node, "pass")
        return Splice(start, STARTS[node.end_lineno], "")
    if is_elif:
        return Splice(start, STARTS[node.body[-1].end_lineno], "")
    other = node.orelse[0]
    if text(other).startswith("elif"):
        return Splice(span(node)[0], span(other)[0] + len("el"), "")
    return Splice(start, end, in_place_of(node, node.orelse))


def only(node: Any, block: list[Any]) -> Iterator[Edit]:
    """The `if` without its test and its other branches."""
    if starts_its_line(node):
        yield Edit(1, node.lineno, [Splice(*lines_of(node), in_place_of(node, block))])


def in_place_of(node: Any, block: list[Any]) -> str:
    margin = indent(node)
    return "\n".join(
        moved(inner, margin) if starts_its_line(inner) else margin + text(inner)
        for inner in block
    )


def without_a_clause(node: ast.BoolOp) -> Iterator[Edit]:
    word = " and " if isinstance(node.op, ast.And) else " or "
    for gone in node.values:
        kept = [part for part in node.values if part is not gone]
        texts = [tight(p) if isinstance(p, ast.BoolOp) else text(p) for p in kept]
        yield from replaced(1, node, word.join(texts))

"""The attempt as a syntax tree, and edits to its text that leave the rest as it was typed."""

from __future__ import annotations

import ast
import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import loader

SOURCE = loader.source().encode()
TREE = ast.parse(SOURCE)
STARTS = [0, *itertools.accumulate(len(line) + 1 for line in SOURCE.split(b"\n"))]
PARENTS: dict[ast.AST, Any] = {
    child: node for node in ast.walk(TREE) for child in ast.iter_child_nodes(node)
}
INFINITY = "float('inf')"
ATOMS = (ast.Name, ast.Constant, ast.Subscript, ast.Attribute, ast.Call, ast.List)


class Splice(NamedTuple):
    start: int
    end: int
    new: str


class Edit(NamedTuple):
    """The lower the rank, the likelier it is the fix that a person would make."""

    rank: int
    line: int
    splices: list[Splice]
    slip: str = ""
    # What is wrong, where the code alone shows it.
    reason: str = ""
    other_lines: tuple[int, ...] = ()


def together(edits: Sequence[Edit]) -> Edit:
    """One edit that makes them all."""
    lines = sorted({line for edit in edits for line in (edit.line, *edit.other_lines)})
    splices = [splice for edit in edits for splice in edit.splices]
    reason = " ".join(dict.fromkeys(edit.reason for edit in edits))
    rank = max(edit.rank for edit in edits)
    return Edit(rank, lines[0], splices, reason=reason, other_lines=tuple(lines[1:]))


def span(node: Any) -> tuple[int, int]:
    start = STARTS[node.lineno - 1] + node.col_offset
    return start, STARTS[node.end_lineno - 1] + node.end_col_offset


@functools.cache
def text(node: Any) -> str:
    start, end = span(node)
    return SOURCE[start:end].decode()


def tight(node: Any) -> str:
    """Its text, in brackets unless it binds tighter than any operator."""
    return text(node) if isinstance(node, ATOMS) else f"({text(node)})"


def put(node: Any, new: str) -> Splice:
    return Splice(*span(node), new)


def replaced(rank: int, node: Any, *options: str) -> Iterator[Edit]:
    for new in options:
        yield Edit(rank, node.lineno, [put(node, new)])


def loosely(node: Any, new: str) -> str:
    """`new`, in brackets if the place of `node` would otherwise split it."""
    parent = PARENTS[node]
    binds = isinstance(parent, (ast.BinOp, ast.UnaryOp, ast.Attribute))
    is_base = isinstance(parent, ast.Subscript) and parent.value is node
    return f"({new})" if binds or is_base else new


def indent(statement: Any) -> str:
    line = SOURCE[STARTS[statement.lineno - 1] :].split(b"\n")[0].decode()
    return line[: len(line) - len(line.lstrip())]


def lines_of(statement: Any) -> tuple[int, int]:
    return STARTS[statement.lineno - 1], STARTS[statement.end_lineno] - 1


def starts_its_line(statement: Any) -> bool:
    return bool(len(indent(statement)) == statement.col_offset)


def moved(statement: Any, margin: str) -> str:
    start, end = lines_of(statement)
    lines = SOURCE[start:end].decode().split("\n")
    return "\n".join(margin + line.removeprefix(indent(statement)) for line in lines)


def before(statement: Any, *lines: str) -> Splice:
    start, _ = lines_of(statement)
    margin = indent(statement)
    return Splice(start, start, "".join(f"{margin}{line}\n" for line in lines))


def after(statement: Any, *lines: str) -> Splice:
    _, end = lines_of(statement)
    margin = indent(statement)
    return Splice(end, end, "".join(f"\n{margin}{line}" for line in lines))


def first_statement(function: Any) -> Any:
    """The first after its docstring."""
    if ast.get_docstring(function) and len(function.body) > 1:
        return function.body[1]
    return function.body[0]


@functools.cache
def functions() -> list[ast.FunctionDef]:
    return [node for node in ast.walk(TREE) if isinstance(node, ast.FunctionDef)]


def enclosing(node: ast.AST) -> list[ast.FunctionDef]:
    """The functions that a node is in, the innermost first."""
    found = []
    while node in PARENTS:
        node = PARENTS[node]
        if isinstance(node, ast.FunctionDef):
            found.append(node)
    return found


@functools.cache
def working_nodes() -> list[Any]:
    """What a call can run: all but annotations, docstrings, prints and top-level tests."""
    found = []
    own_tests = (ast.If, ast.Assert, ast.Expr)
    waiting: list[Any] = [node for node in TREE.body if not isinstance(node, own_tests)]
    while waiting:
        node = waiting.pop(0)
        is_idle = isinstance(node, ast.Expr) and (
            isinstance(node.value, ast.Constant) or text(node).startswith("print(")
        )
        if is_idle or isinstance(node, ast.JoinedStr):
            continue
        if hasattr(node, "lineno"):
            found.append(node)
        skipped = [getattr(node, field, None) for field in ("annotation", "returns")]
        children: Any = ast.iter_child_nodes(node)
        waiting += [child for child in children if child not in skipped]
    return found


def blocks() -> Iterator[tuple[Any, list[Any]]]:
    """Each block of statements on lines of their own, after the statement that it belongs to."""
    for node in working_nodes():
        for field in ("body", "orelse"):
            block = getattr(node, field, None)
            if isinstance(block, list) and block and starts_its_line(block[0]):
                yield node, block


def tests() -> Iterator[Any]:
    """Each expression whose truth is asked for."""
    for node in working_nodes():
        if isinstance(node, (ast.If, ast.While, ast.IfExp)):
            yield node.test
        elif isinstance(node, ast.BoolOp):
            yield from node.values


def applied(edit: Edit) -> str:
    source = SOURCE
    for start, end, new in sorted(edit.splices, reverse=True):
        source = source[:start] + new.encode() + source[end:]
    return source.decode()

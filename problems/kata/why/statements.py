"""Small changes to one statement, or to the order of two."""

from __future__ import annotations

import ast
import functools
import itertools
import re
from collections.abc import Iterator
from typing import Any

from expressions import swapped, variables
from slips import is_container
from splice import (
    SOURCE,
    STARTS,
    Edit,
    Splice,
    after,
    before,
    first_statement,
    functions,
    indent,
    lines_of,
    put,
    replaced,
    span,
    text,
    tight,
    working_nodes,
)  # fmt: skip

UNDOING = {"append": "{}.pop()", "add": "{}.remove({})"}
EMPTY_ANSWERS = ("None", "0", "[]", "True", "False", '""')


def statement_edits() -> Iterator[Edit]:
    for node in working_nodes():
        if isinstance(node, ast.stmt) and starts_its_line(node):
            yield from keywords(node)
            yield from exchanges(node)
        for field in ("body", "orelse"):
            block = getattr(node, field, None)
            if isinstance(block, list) and block and starts_its_line(block[0]):
                yield from within(node, block)
    for function in functions():
        yield from openings(function)
        yield from endings(function)


def starts_its_line(statement: Any) -> bool:
    return bool(len(indent(statement)) == statement.col_offset)


def moved(statement: Any, margin: str) -> str:
    start, end = lines_of(statement)
    lines = SOURCE[start:end].decode().split("\n")
    return "\n".join(margin + line.removeprefix(indent(statement)) for line in lines)


def keywords(node: Any) -> Iterator[Edit]:
    start, word = span(node)[0], text(node).split(None, 1)[0].split("(")[0]
    others = {
        "if": ["while", "elif"],
        "elif": ["if"],
        "while": ["if"],
        "break": ["continue"],
        "continue": ["break"],
    }
    for new in others.get(word, []):
        yield Edit(1, node.lineno, [Splice(start, start + len(word), new)])
    if isinstance(node, ast.Return):
        yield from replaced(3, node, "continue", "break")
    elif isinstance(node, ast.Expr):
        yield from replaced(3, node, f"return {text(node)}")
        # A result that is thrown away, as that of `sorted(nums)`.
        kept = (f"{name} = {text(node)}" for name in named_in(node))
        yield from replaced(1, node, *kept)
    elif isinstance(node, ast.AugAssign):
        jumps = (f"{text(node.target)} = {name}" for name in variables(node))
        yield from replaced(3, node, *jumps)
    elif isinstance(node, ast.For):
        yield from replaced(2, node.iter, f"reversed({text(node.iter)})")
        inner = node.body[0]
        if isinstance(inner, ast.For):
            loops = [
                *swapped(node.target, inner.target).splices,
                *swapped(node.iter, inner.iter).splices,
            ]
            yield Edit(3, node.lineno, loops)
        if isinstance(node.iter, ast.Call) and len(node.iter.args) == 3:
            first, stop, _ = node.iter.args
            yield from replaced(
                3, node.iter, f"range({text(stop)} + 1, {text(first)} + 1)"
            )
    elif isinstance(node, ast.If) and not node.orelse:
        for target in (
            text(s.targets[0]) for s in node.body if isinstance(s, ast.Assign)
        ):
            yield Edit(4, node.lineno, [after(node, "else:", f"    {target} = 0")])
        if isinstance(only := node.body[0], ast.Return) and only.value:
            both = put(node.test, f"{tight(node.test)} and {tight(only.value)}")
            yield Edit(3, node.lineno, [both, put(only.value, "True")])
        for leave in ("break", "return False"):
            yield Edit(4, node.lineno, [after(node, "else:", f"    {leave}")])


def named_in(statement: Any) -> list[str]:
    names = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    return sorted(names.intersection(variables(statement)))


def exchanges(statement: Any) -> Iterator[Edit]:
    """Two names the other way round: rows for columns, or an edge's other direction."""
    if not isinstance(statement, (ast.Assign, ast.Expr)) or "\n" in text(statement):
        return
    for one, other in itertools.combinations(named_in(statement)[:4], 2):
        words, new = re.split(r"\b", text(statement)), {one: other, other: one}
        exchanged = "".join(new.get(word, word) for word in words)
        yield from replaced(3, statement, exchanged)
        yield Edit(3, statement.lineno, [after(statement, exchanged)])


def within(owner: Any, block: list[Any]) -> Iterator[Edit]:
    for at, statement in enumerate(block):
        line, (start, end) = statement.lineno, lines_of(statement)
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            continue
        if statement.end_lineno - line < 3:
            gone = Splice(start, STARTS[statement.end_lineno], "")
            yield Edit(3, line, [gone if len(block) > 1 else put(statement, "pass")])
        if (
            at == len(block) - 1
            and at > 0
            and not isinstance(owner, (ast.FunctionDef, ast.ClassDef))
        ):
            yield Edit(2, line, [Splice(start, end, moved(statement, indent(owner)))])
        for earlier in block[max(at - 2, 0) : at]:
            first = Splice(
                *lines_of(earlier),
                f"{moved(statement, indent(statement))}\n{moved(earlier, indent(earlier))}",
            )
            yield Edit(
                3, line, [first, Splice(start, STARTS[statement.end_lineno], "")]
            )
        if at > 0 and hasattr(block[at - 1], "body"):
            inside = indent(
                (getattr(block[at - 1], "orelse", None) or block[at - 1].body)[-1]
            )
            yield Edit(2, line, [Splice(start, end, moved(statement, inside))])
        following = block[at + 1] if at + 1 < len(block) else None
        if isinstance(statement, ast.Assign) and isinstance(following, ast.Assign):
            both = (statement, following)
            sides = (
                ", ".join(text(s.targets[0]) for s in both),
                ", ".join(text(s.value) for s in both),
            )
            yield Edit(
                2,
                line,
                [Splice(span(statement)[0], span(following)[1], " = ".join(sides))],
            )
        if isinstance(statement, ast.Assign) and isinstance(
            following, (ast.For, ast.While)
        ):
            yield Edit(3, line, [before(following.body[0], text(statement))])
        if isinstance(statement, ast.For) and not isinstance(owner, ast.FunctionDef):
            yield from (
                Edit(3, line, [after(statement, new)])
                for new in ("return False", "break")
            )
        for new in seeds(statement):
            yield Edit(3, line, [after(statement, new)])
        for new in (
            effects()
            if not isinstance(statement, (ast.Return, ast.Break, ast.Continue))
            else []
        ):
            yield Edit(5, statement.end_lineno, [after(statement, new)])
        for undo in undoing(statement):
            last = block[-1]
            yield Edit(
                3,
                line,
                [
                    before(last, undo)
                    if isinstance(last, ast.Return)
                    else after(last, undo)
                ],
            )


def seeds(statement: Any) -> Iterator[str]:
    """The base case of a table that has just been made, or the end of a list."""
    if isinstance(statement, (ast.For, ast.While)) and b".next" in SOURCE:
        yield from (f"{name}.next = None" for name in variables(statement))
    if not isinstance(statement, ast.Assign):
        return
    targets = [
        text(node)
        for node in ast.walk(statement.targets[0])
        if isinstance(node, ast.Name)
    ]
    if is_container(statement.value):
        for place in ("[0]", "[0][0]", "[0, 0]", "[-1]"):
            yield from (
                f"{text(statement.targets[0])}{place} = {value}"
                for value in ("1", "0", "True")
            )
    if b".next" in SOURCE:
        yield from (f"{name}.next = None" for name in targets)
        yield from (f"if {name}: {name}.next = None" for name in targets)


@functools.cache
def effects() -> list[str]:
    """The one-line statements that change something, as one may be wanted in a second place."""
    kinds = (ast.Expr, ast.AugAssign, ast.Assign, ast.Delete)
    simple = (node for node in working_nodes() if isinstance(node, kinds))
    return sorted({text(node) for node in simple if node.lineno == node.end_lineno})[
        :24
    ]


def undoing(statement: Any) -> Iterator[str]:
    value = getattr(statement, "value", None)
    if (
        isinstance(value, ast.Call)
        and isinstance(value.func, ast.Attribute)
        and value.func.attr in UNDOING
    ):
        yield UNDOING[value.func.attr].format(
            text(value.func.value), *map(text, value.args), ""
        )
    elif isinstance(statement, ast.AugAssign):
        yield f"{text(statement.target)} -= {text(value)}"
    elif isinstance(statement, ast.Assign) and isinstance(value, ast.Constant):
        target = statement.targets[0]
        if isinstance(target, (ast.Subscript, ast.Attribute)):
            saved = (
                n
                for n in working_nodes()
                if isinstance(n, ast.Assign) and text(n.value) == text(target)
            )
            for old in ["False", "0", *(text(assign.targets[0]) for assign in saved)]:
                yield f"{text(target)} = {old}"


def openings(function: ast.FunctionDef) -> Iterator[Edit]:
    """A guard or a sort that is missing at the top, and a memo that is missing altogether."""
    first = first_statement(function)
    if not starts_its_line(first):
        return
    parameters = [arg.arg for arg in function.args.args if arg.arg != "self"]
    for name in parameters:
        yield Edit(2, first.lineno, [before(first, f"{name}.sort()")])
        for answer in EMPTY_ANSWERS:
            yield Edit(
                3,
                first.lineno,
                [before(first, f"if not {name}:", f"    return {answer}")],
            )
        for answer in (f"{name}[0]", name, "1", "0"):
            yield Edit(
                4,
                first.lineno,
                [before(first, f"if len({name}) == 1:", f"    return {answer}")],
            )
            yield Edit(
                4,
                first.lineno,
                [before(first, f"if {name} == 1:", f"    return {answer}")],
            )
    for one, other in zip(parameters, parameters[1:]):
        guard = before(first, f"if len({one}) != len({other}):", "    return False")
        yield Edit(3, first.lineno, [guard])
        for answer in "01":
            guard = before(first, f"if {one} == {other}:", f"    return {answer}")
            yield Edit(4, first.lineno, [guard])
    yield from wider_keys(function, parameters)
    called = (
        text(n.func).removeprefix("self.")
        for n in ast.walk(function)
        if isinstance(n, ast.Call)
    )
    if function.name in called and not function.decorator_list:
        yield Edit(0, function.lineno, [before(function, "@cache")])


def endings(function: ast.FunctionDef) -> Iterator[Edit]:
    """A `return` that is missing at the bottom."""
    last = function.body[-1]
    if not isinstance(last, ast.Return) and starts_its_line(last):
        heads = [f"{name}.next" for name in variables(last) if b".next" in SOURCE]
        for answer in [*variables(last), *heads, *EMPTY_ANSWERS, "-1"]:
            yield Edit(2, last.end_lineno or 0, [after(last, f"return {answer}")])


def wider_keys(function: ast.FunctionDef, parameters: list[str]) -> Iterator[Edit]:
    """A memo whose key leaves out one of the arguments."""
    for test in ast.walk(function):
        if isinstance(test, ast.Compare) and isinstance(
            test.ops[0], (ast.In, ast.NotIn)
        ):
            key, memo = text(test.left), text(test.comparators[0])
            uses = [
                n.slice
                for n in ast.walk(function)
                if isinstance(n, ast.Subscript) and text(n.value) == memo
            ]
            for name in parameters if uses else []:
                yield Edit(
                    3,
                    test.lineno,
                    [put(use, f"({key}, {name})") for use in [test.left, *uses]],
                )

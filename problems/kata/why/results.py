"""Changes to a result that is thrown away, and to a `return` that is missing."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator
from typing import Any

from expressions import variables
from splice import (
    PARENTS,
    SOURCE,
    Edit,
    Splice,
    after,
    before,
    blocks,
    enclosing,
    functions,
    put,
    span,
    starts_its_line,
    text,
    working_nodes,
)  # fmt: skip

EMPTY_ANSWERS = ("None", "0", "[]", "True", "False", '""')
MOST_CALLS = 30
DROPPED = "The result is thrown away."
NOT_RETURNED = "The function can reach its end with no `return`, and then gives None."
MAKE_A_COPY = ("sorted", "reversed", "max", "min", "lower", "upper", "strip", "replace")


def result_edits() -> Iterator[Edit]:
    for function in functions():
        yield from missing_call(function)
        yield from returns_before_calls(function)
        yield from endings(function)
    for _, block in blocks():
        yield from joined_calls(block)
    for node in working_nodes():
        if isinstance(node, ast.Expr):
            yield from kept_results(node)


def missing_call(function: ast.FunctionDef) -> Iterator[Edit]:
    """A nested function that nothing outside it calls."""
    for outer in enclosing(function)[:1]:
        beside = (node for s in outer.body if s is not function for node in ast.walk(s))
        if any(
            isinstance(node, ast.Name) and node.id == function.name for node in beside
        ):
            return
        reason = f"`{function.name}` is defined, and never called."
        given = [arg.arg for arg in outer.args.args[1:]]
        choices = itertools.product([*given, "0", "[]"], repeat=len(function.args.args))
        for args in itertools.islice(choices, MOST_CALLS):
            call = before(outer.body[-1], f"{function.name}({', '.join(args)})")
            yield Edit(2, function.lineno, [call], reason=reason)


def called_name(statement: Any) -> str:
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return text(statement.value.func).rpartition(".")[2]
    return ""


def drops_a_result(statement: Any) -> bool:
    """Whether it only calls one of the attempt's functions, which returns something."""
    for function in functions():
        if function.name == called_name(statement):
            return any(
                isinstance(n, ast.Return) and n.value for n in ast.walk(function)
            )
    return False


def dropping(rank: int, calls: list[Any], splices: list[Splice]) -> Edit:
    first, *others = sorted(call.lineno for call in calls)
    return Edit(rank, first, splices, reason=DROPPED, other_lines=tuple(others))


def returns_before_calls(function: ast.FunctionDef) -> Iterator[Edit]:
    calls = []
    for _, block in blocks():
        if drops_a_result(block[-1]) and enclosing(block[-1])[:1] == [function]:
            calls.append(block[-1])
    for chosen in [*([call] for call in calls), calls]:
        if chosen:
            yield dropping(1, chosen, [put(c, f"return {text(c)}") for c in chosen])


def joined_calls(block: list[Any]) -> Iterator[Edit]:
    """Calls in a row, whose results belong together in the `return` after them."""
    for are_dropped, group in itertools.groupby(block, drops_a_result):
        calls = list(group)
        if not are_dropped or len(calls) < 2:
            continue
        following = block[block.index(calls[-1]) + 1 :][:1]
        last = [calls[-1], *(s for s in following if isinstance(s, ast.Return))][-1]
        texts = [text(call) for call in calls]
        answers = [word.join(texts) for word in (" and ", " or ", " + ")]
        for name in ("max", "min"):
            extreme = f"{name}({', '.join(texts)})"
            answers += [extreme, f"1 + {extreme}"]
        for answer in answers:
            splice = Splice(span(calls[0])[0], span(last)[1], f"return {answer}")
            yield dropping(1, calls, [splice])


def kept_results(statement: ast.Expr) -> Iterator[Edit]:
    call = text(statement)
    news = []
    if called_name(statement) in MAKE_A_COPY or drops_a_result(statement):
        used = (
            text(node)
            for node in ast.walk(statement)
            if isinstance(node, (ast.Name, ast.Attribute))
        )
        owners = [name for name in used if name.split(".")[0] in variables(statement)]
        news += [f"{name} = {call}" for name in owners]
    if drops_a_result(statement):
        news += [f"if {call}: return True", f"if not {call}: return False"]
        news += [f"{name} += {call}" for name in variables(statement)]
    for new in news:
        yield dropping(1, [statement], [put(statement, new)])
    if isinstance(statement.value, (ast.BinOp, ast.BoolOp, ast.Name, ast.Subscript)):
        yield Edit(1, statement.lineno, [put(statement, f"return {call}")])
    if isinstance(statement.value, (ast.BinOp, ast.Compare)):
        for old, new in (
            ("==", "="),
            ("+", "+="),
            ("-", "-="),
            (">>", ">>="),
            ("//", "//="),
        ):
            yield Edit(1, statement.lineno, [put(statement, call.replace(old, new, 1))])
    if call.endswith("[::-1]"):
        reverse = f"{call.removesuffix('[::-1]')}.reverse()"
        yield dropping(1, [statement], [put(statement, reverse)])
    if isinstance(statement.value, ast.Attribute):
        owner = call.split(".")[0]
        yield Edit(1, statement.lineno, [put(statement, f"{owner} = {call}")])


def endings(function: ast.FunctionDef) -> Iterator[Edit]:
    """A `return` that is missing at the bottom."""
    last = function.body[-1]
    if (
        isinstance(last, ast.Return)
        or not starts_its_line(last)
        or function.name == "__init__"
    ):
        return
    is_method = isinstance(PARENTS[function], ast.ClassDef)
    heads = [f"{name}.next" for name in variables(last) if b".next" in SOURCE]
    tails = [f"{name}[-1]" for name in variables(last) if is_method]
    for answer in [*variables(last), *heads, *tails, *EMPTY_ANSWERS, "-1"]:
        splice = after(last, f"return {answer}")
        yield Edit(2, last.end_lineno or 0, [splice], reason=NOT_RETURNED)

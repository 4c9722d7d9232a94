"""Small changes to one statement, or to the order of two."""

from __future__ import annotations

import ast
import functools
import itertools
import re
from collections.abc import Iterator
from typing import Any

from expressions import is_a_node, swapped, variables
from results import EMPTY_ANSWERS
from slips import is_container
from splice import (
    PARENTS,
    SOURCE,
    STARTS,
    Edit,
    Splice,
    after,
    before,
    blocks,
    first_statement,
    functions,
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

UNDOING = {"append": "{}.pop()", "add": "{}.remove({})"}
OTHER_KEYWORDS = {
    "if": ["while", "elif"],
    "elif": ["if"],
    "while": ["if"],
    "break": ["continue"],
    "continue": ["break"],
}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
MOST_EFFECTS = 24
MOST_STEPPED = 8


def statement_edits() -> Iterator[Edit]:
    for node in working_nodes():
        if isinstance(node, ast.stmt) and starts_its_line(node):
            yield from keywords(node)
            yield from exchanges(node)
            yield from guarded(node)
    for owner, block in blocks():
        yield from within(owner, block)
    for function in functions():
        yield from openings(function)
        yield from entries(function)


def keywords(node: Any) -> Iterator[Edit]:
    start, _ = span(node)
    word = text(node).split(None, 1)[0].split("(")[0]
    for new in OTHER_KEYWORDS.get(word, []):
        yield Edit(1, node.lineno, [Splice(start, start + len(word), new)])
    if isinstance(node, ast.Return):
        yield from replaced(3, node, "continue", "break")
    elif isinstance(node, ast.Expr):
        yield from replaced(3, node, f"return {text(node)}")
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


def guarded(statement: Any) -> Iterator[Edit]:
    """The statement done only if what it reads from is there."""
    if not isinstance(statement, (ast.Assign, ast.AugAssign, ast.Expr)):
        return
    parts = (
        n for n in ast.walk(statement) if isinstance(n, (ast.Attribute, ast.Subscript))
    )
    for owner in sorted({text(part.value) for part in parts} - {"self"}):
        margin = indent(statement)
        new = f"{margin}if {owner}:\n{moved(statement, margin + '    ')}"
        yield Edit(3, statement.lineno, [Splice(*lines_of(statement), new)])


def named_in(statement: Any) -> list[str]:
    names = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    return sorted(names.intersection(variables(statement)))


def exchanges(statement: Any) -> Iterator[Edit]:
    """Two names the other way round: rows for columns, or an edge's other direction."""
    if not isinstance(statement, (ast.Assign, ast.Expr)) or "\n" in text(statement):
        return
    for one, other in itertools.combinations(named_in(statement)[:4], 2):
        words = re.split(r"\b", text(statement))
        new = {one: other, other: one}
        exchanged = "".join(new.get(word, word) for word in words)
        is_entry = text(statement).endswith(
            (f"[{one}] = {other}", f"[{other}] = {one}")
        )
        yield from replaced(2 if is_entry else 3, statement, exchanged)
        yield Edit(3, statement.lineno, [after(statement, exchanged)])


def within(owner: Any, block: list[Any]) -> Iterator[Edit]:
    for at, statement in enumerate(block):
        if not isinstance(statement, DEFINITIONS):
            yield from moves(owner, block, at)
            if at + 1 < len(block):
                yield from with_the_next(statement, block[at + 1])
            yield from additions(owner, block, statement)


def moves(owner: Any, block: list[Any], at: int) -> Iterator[Edit]:
    """The statement dropped, taken out of its block, done earlier or later, or put in the block above."""
    statement = block[at]
    line = statement.lineno
    start, end = lines_of(statement)
    gone = Splice(start, STARTS[statement.end_lineno], "")
    if statement.end_lineno - line < 3:
        yield Edit(3, line, [gone if len(block) > 1 else put(statement, "pass")])
    if at + 2 < len(block):
        last = block[-2] if isinstance(block[-1], ast.Return) else block[-1]
        later = Splice(
            lines_of(last)[1], lines_of(last)[1], "\n" + moved(statement, indent(last))
        )
        yield Edit(3, line, [gone, later])
    if isinstance(owner, (ast.For, ast.While, ast.If)) and len(block) > 1:
        hoisted = Splice(
            lines_of(owner)[0],
            lines_of(owner)[0],
            moved(statement, indent(owner)) + "\n",
        )
        yield Edit(3, line, [hoisted, gone])
    if at == 0:
        return
    if at == len(block) - 1 and not isinstance(owner, DEFINITIONS):
        yield Edit(2, line, [Splice(start, end, moved(statement, indent(owner)))])
    elif (
        not isinstance(owner, DEFINITIONS) and block[-1].end_lineno == owner.end_lineno
    ):
        rest = "\n".join(moved(later, indent(owner)) for later in block[at:])
        yield Edit(3, line, [Splice(start, lines_of(block[-1])[1], rest)])
    for earlier in block[max(at - 2, 0) : at]:
        both = [moved(statement, indent(statement)), moved(earlier, indent(earlier))]
        yield Edit(3, line, [Splice(*lines_of(earlier), "\n".join(both)), gone])
    above = block[at - 1]
    if hasattr(above, "body"):
        last_inside = (getattr(above, "orelse", None) or above.body)[-1]
        yield Edit(2, line, [Splice(start, end, moved(statement, indent(last_inside)))])


def with_the_next(statement: Any, following: Any) -> Iterator[Edit]:
    """Two assignments made at once, or one made afresh in each round of the loop after it."""
    if not isinstance(statement, ast.Assign):
        return
    if isinstance(following, ast.Assign):
        targets = f"{text(statement.targets[0])}, {text(following.targets[0])}"
        values = f"{text(statement.value)}, {text(following.value)}"
        start, _ = span(statement)
        _, end = span(following)
        yield Edit(2, statement.lineno, [Splice(start, end, f"{targets} = {values}")])
    if isinstance(following, (ast.For, ast.While)):
        yield Edit(3, statement.lineno, [before(following.body[0], text(statement))])


def additions(owner: Any, block: list[Any], statement: Any) -> Iterator[Edit]:
    line = statement.lineno
    if isinstance(statement, ast.For) and not isinstance(owner, ast.FunctionDef):
        for new in ("return False", "break"):
            yield Edit(3, line, [after(statement, new)])
    for new in missing_steps(owner, statement):
        yield Edit(3, statement.end_lineno, [after(statement, new)])
    for at, new in enumerate(seeds(statement)):
        yield Edit(2 if at == 0 else 3, line, [after(statement, new)])
    if not isinstance(statement, (ast.Return, ast.Break, ast.Continue)):
        for new in effects():
            yield Edit(5, statement.end_lineno, [after(statement, new)])
    last = block[-1]
    beside = before if isinstance(last, ast.Return) else after
    for undo in undoing(statement):
        yield Edit(3, line, [beside(last, undo)])


def missing_steps(owner: Any, statement: Any) -> Iterator[str]:
    """What may be missing at the end of a block: a step of its loop, or an entry in a container."""
    if statement not in (owner.body[-1], *getattr(owner, "orelse", [])[-1:]):
        return
    if isinstance(statement, (ast.Return, ast.Break, ast.Continue)):
        return
    loop = owner
    while loop in PARENTS and not isinstance(loop, (ast.While, ast.For)):
        loop = PARENTS[loop]
    if isinstance(loop, ast.While):
        for name in named_in(loop)[:MOST_STEPPED]:
            yield from (f"{name} += 1", f"{name} -= 1")
            if b".next" in SOURCE:
                yield f"{name} = {name}.next"


def entries(function: ast.FunctionDef) -> Iterator[Edit]:
    """What a test looks for in a container, and no line puts there."""
    for test in ast.walk(function):
        if not isinstance(test, ast.Compare) or not isinstance(
            test.ops[0], (ast.In, ast.NotIn)
        ):
            continue
        statement = test
        while not isinstance(statement, ast.stmt):
            statement = PARENTS[statement]
        if not isinstance(statement, (ast.If, ast.While)) or not starts_its_line(
            statement
        ):
            continue
        key = tight(test.left)
        container = text(test.comparators[0])
        news = [f"{container}.add({key})", f"{container}.append({key})"]
        news += [f"{container}[{key}] = {name}" for name in variables(statement)]
        block = getattr(PARENTS[statement], "body", [])
        following = (
            block[block.index(statement) + 1 :][:1] if statement in block else []
        )
        for new in news:
            for earlier in [statement, *following]:
                yield Edit(3, earlier.lineno, [after(earlier, new)])
            yield Edit(3, statement.lineno, [before(statement.body[0], new)])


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
        values = ("True",) if "False" in text(statement.value) else ("1", "0", "True")
        for place in ("[0]", "[0][0]", "[0, 0]", "[-1]"):
            yield from (
                f"{text(statement.targets[0])}{place} = {value}" for value in values
            )
    if b".next" in SOURCE:
        yield from (f"{name}.next = None" for name in targets)
        yield from (f"if {name}: {name}.next = None" for name in targets)


@functools.cache
def effects() -> list[str]:
    """The one-line statements that change something, as one may be wanted in a second place."""
    kinds = (ast.Expr, ast.AugAssign, ast.Assign, ast.Delete)
    simple = (node for node in working_nodes() if isinstance(node, kinds))
    texts = {text(node) for node in simple if node.lineno == node.end_lineno}
    return sorted(texts)[:MOST_EFFECTS]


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
            yield early_return(
                2 if is_a_node(name) else 3, first, f"not {name}", answer
            )
        for answer in (f"{name}[0]", name, "1", "0"):
            yield early_return(4, first, f"len({name}) == 1", answer)
            yield early_return(4, first, f"{name} == 1", answer)
    for one, other in zip(parameters, parameters[1:]):
        yield early_return(3, first, f"len({one}) != len({other})", "False")
        for answer in ("0", "1"):
            yield early_return(4, first, f"{one} == {other}", answer)
    yield from wider_keys(function, parameters)
    called = (
        text(n.func).removeprefix("self.")
        for n in ast.walk(function)
        if isinstance(n, ast.Call)
    )
    if function.name in called and not function.decorator_list:
        yield Edit(0, function.lineno, [before(function, "@cache")])


def early_return(rank: int, statement: Any, test: str, answer: str) -> Edit:
    guard = before(statement, f"if {test}:", f"    return {answer}")
    return Edit(rank, statement.lineno, [guard])


def wider_keys(function: ast.FunctionDef, parameters: list[str]) -> Iterator[Edit]:
    """A memo whose key leaves out one of the arguments."""
    nodes = list(ast.walk(function))
    lookups = [node for node in nodes if isinstance(node, ast.Subscript)]
    for test in (node for node in nodes if isinstance(node, ast.Compare)):
        memo = text(test.comparators[0])
        uses = [lookup.slice for lookup in lookups if text(lookup.value) == memo]
        if uses and isinstance(test.ops[0], (ast.In, ast.NotIn)):
            for name in parameters:
                key = f"({text(test.left)}, {name})"
                splices = [put(use, key) for use in [test.left, *uses]]
                yield Edit(3, test.lineno, splices)

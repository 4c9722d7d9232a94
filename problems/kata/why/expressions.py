"""Small changes to one expression."""

from __future__ import annotations

import ast
import functools
from collections.abc import Iterator
from typing import Any

from splice import (
    INFINITY,
    PARENTS,
    SOURCE,
    Edit,
    Splice,
    enclosing,
    loosely,
    put,
    replaced,
    span,
    tests,
    text,
    tight,
    working_nodes,
)  # fmt: skip

OPERATORS = {
    "<": "<=, >, >=, !=", "<=": "<, >=, >, ==", ">": ">=, <, <=, !=", ">=": ">, <=, <, ==",
    "==": "!=, <=, >=, <, >, is", "!=": "==, <, >, is not", "in": "not in", "not in": "in",
    "is": "is not, ==", "is not": "is, !=", "and": "or", "or": "and",
    "+": "-, *", "-": "+", "*": "+, **", "/": "//", "//": "/, %", "%": "//", "**": "*",
    "&": "|, ^", "|": "&, ^, +", "^": "|, &", "<<": ">>", ">>": "<<",
    "+=": "-=, =, *=", "-=": "+=, =", "*=": "+=, =", "/=": "//=", "|=": "&=, =", "=": "+=, |=",
}  # fmt: skip
RELATED = [
    "min max", "any all", "left right", "next prev", "pop popleft", "append appendleft extend",
    "bisect_left bisect_right bisect", "isalpha isalnum", "lower upper", "floor ceil",
    "keys values", "set list sorted Counter", "nlargest nsmallest", "find rfind", "remove discard",
    "heappushpop heapreplace", "sum max len",
]  # fmt: skip
VALUES = (ast.Name, ast.Subscript, ast.Attribute, ast.Call, ast.BinOp)


def expression_edits() -> Iterator[Edit]:
    for node in working_nodes():
        for find in (operators, constants, neighbours, names, clamps, calls):
            yield from find(node)
    for node in tests():
        yield from conditions(node)


@functools.cache
def in_scope(function: Any) -> list[str]:
    """The variables of a function and of those around it, `self.x` included."""
    found = set()
    for node in ast.walk([function, *enclosing(function)][-1]):
        if isinstance(node, ast.arg):
            found.add(node.arg)
        elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(
            node.ctx, ast.Store
        ):
            found.add(text(node))
    return sorted(
        name for name in found - {"self", "_"} if "." not in name.removeprefix("self.")
    )


def variables(node: Any) -> list[str]:
    return next((in_scope(function) for function in enclosing(node)), [])


def inputs(node: Any) -> list[str]:
    return [
        arg.arg
        for f in enclosing(node)[-1:]
        for arg in f.args.args
        if arg.arg != "self"
    ]


@functools.cache
def one_argument_calls() -> list[str]:
    called = (
        node
        for node in working_nodes()
        if isinstance(node, ast.Call) and len(node.args) == 1
    )
    names = {text(call.func) for call in called} - {"range", "enumerate", "float"}
    return sorted(name for name in names if "." not in name.removeprefix("self."))


def related(name: str) -> list[str]:
    return [
        other for group in map(str.split, RELATED) if name in group for other in group
    ]


def operators(node: Any) -> Iterator[Edit]:
    sides: list[Any] = []
    if isinstance(node, ast.Compare):
        sides = [node.left, *node.comparators]
    elif isinstance(node, ast.BoolOp):
        sides = node.values
        for gone in sides:
            word = " and " if isinstance(node.op, ast.And) else " or "
            kept = (
                tight(s) if isinstance(s, ast.BoolOp) else text(s)
                for s in sides
                if s is not gone
            )
            yield from replaced(3, node, word.join(kept))
    elif isinstance(node, ast.BinOp):
        sides = [node.left, node.right]
        is_offset = isinstance(node.right, ast.Constant) and isinstance(
            node.op, (ast.Add, ast.Sub)
        )
        yield from replaced(1 if is_offset else 3, node, loosely(node, text(node.left)))
        yield from replaced(3, node, loosely(node, text(node.right)))
        if isinstance(node.op, (ast.Sub, ast.Div, ast.FloorDiv, ast.Add)):
            yield swapped(*sides)
        if isinstance(node.op, ast.Add):
            yield from replaced(
                3,
                node,
                *(
                    f"{f}({text(node.left)}, {text(node.right)})"
                    for f in ("max", "min")
                ),
            )
        if isinstance(node.op, (ast.FloorDiv, ast.Div)):
            top, bottom = map(tight, sides)
            yield from replaced(
                3, node, loosely(node, f"({top} + {bottom} - 1) // {bottom}")
            )
    elif isinstance(node, (ast.AugAssign, ast.Assign)):
        sides = [getattr(node, "target", None) or node.targets[-1], node.value]  # type: ignore[union-attr]
    elif isinstance(node, ast.UnaryOp):
        yield from replaced(2, node, tight(node.operand))
    elif isinstance(node, ast.IfExp):
        yield swapped(node.body, node.orelse)
    elif isinstance(node, (ast.Tuple, ast.List)) and 1 < len(node.elts) < 4:
        yield from map(swapped, node.elts, node.elts[1:])
    elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        yield swapped(node.value.slice, node.slice)
    for left, right in zip(sides, sides[1:]):
        start, end = span(left)[1], span(right)[0]
        between = SOURCE[start:end].decode()
        old = between.strip(" ()\\\n\t")
        for at, new in enumerate(filter(None, OPERATORS.get(old, "").split(", "))):
            spaced = f" {new} " if new[0].isalpha() and " " not in between else new
            yield Edit(
                1 + (at > 0 or isinstance(node, ast.BinOp)),
                left.end_lineno,
                [Splice(start, end, between.replace(old, spaced))],
            )


def swapped(one: Any, other: Any) -> Edit:
    return Edit(2, one.lineno, [put(one, text(other)), put(other, text(one))])


def constants(node: Any) -> Iterator[Edit]:
    is_signed = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)
    bare = node.operand if is_signed else node
    if not isinstance(node, ast.expr) or isinstance(PARENTS[node], ast.UnaryOp):
        return
    is_infinite = (
        "inf" in text(bare) and len(text(bare)) < 16 or text(bare) == "sys.maxsize"
    )
    if isinstance(bare, ast.Constant) and isinstance(bare.value, bool):
        yield from replaced(1, node, str(not bare.value))
    elif isinstance(bare, ast.Constant) and isinstance(bare.value, (int, float)):
        value = -bare.value if is_signed else bare.value
        if isinstance(getattr(PARENTS[node], "op", None), (ast.FloorDiv, ast.RShift)):
            return  # Another divisor would only turn a binary search into a scan.
        yield from replaced(1, node, *(str(new) for new in (value + 1, value - 1)))
        yield from replaced(2, node, "0", "1", "-1", INFINITY, f"-{INFINITY}")
        firsts = (
            f"{name}{part}"
            for name in inputs(node)
            for part in ("[0]", ".val", "[0][0]")
        )
        yield from replaced(
            2,
            node,
            *firsts,
            *(f"{f}({name})" for name in inputs(node) for f in ("len", "max")),
        )
        yield from replaced(4, node, *variables(node), "None")
        if abs(value) > 9:
            yield from replaced(
                3, node, str(value * 2), str(value * 10), "10**9", "128", "256"
            )
    elif is_infinite and not isinstance(bare, ast.Constant):
        yield from replaced(2, node, INFINITY, f"-{INFINITY}", "0", "1", "-1")
    elif isinstance(node, ast.Constant) and node.value == "":
        yield from replaced(2, node, "','", *(f"{name}[0]" for name in inputs(node)))
    elif isinstance(node, ast.Constant) and node.value is None:
        yield from replaced(3, node, "[]", "0", *variables(node))
    if (
        isinstance(node, ast.Constant)
        and isinstance(PARENTS[node], ast.Compare)
        and node.value in (0, 1)
    ):
        yield from replaced(2, node, f'"{node.value!r}"')


def is_whole_value(node: Any) -> bool:
    """Whether it is all of an index, an argument, a side of a comparison or a stored value."""
    parent = PARENTS[node]
    if not isinstance(node, VALUES) or isinstance(
        getattr(node, "ctx", None), ast.Store
    ):
        return False
    if isinstance(parent, ast.Call):
        return node is not parent.func
    if isinstance(parent, ast.Subscript):
        return node is parent.slice
    holders = (
        ast.Compare,
        ast.Assign,
        ast.AugAssign,
        ast.Return,
        ast.Tuple,
        ast.Slice,
        ast.List,
    )
    return isinstance(parent, (*holders, ast.IfExp, ast.For))


def neighbours(node: Any) -> Iterator[Edit]:
    is_size = isinstance(PARENTS[node], ast.BinOp) and isinstance(
        PARENTS[node].op, (ast.Mult, ast.FloorDiv)
    )
    if is_whole_value(node) or is_size and isinstance(node, VALUES):
        yield from replaced(
            2, node, *(loosely(node, f"{text(node)} {sign} 1") for sign in "+-")
        )
    if is_whole_value(node):
        own = tight(node)
        wrappers = [*one_argument_calls(), "abs", "sorted", "list", "set"]
        yield from replaced(4, node, *(f"{name}({text(node)})" for name in wrappers))
        yield from replaced(
            3, node, f"{own}[:]", f"{own}[::-1]", f"{own}[1:]", f"-{own}"
        )
        yield from replaced(
            4, node, f"{own}.next", f"{own}.val", f"{own}.lower()", f"{own} ** 2"
        )
        yield from replaced(5, node, "0", "1", "True", "False", "None")


def names(node: Any) -> Iterator[Edit]:
    if isinstance(node, ast.Name):
        yield from replaced(1, node, *related(node.id))
    elif isinstance(node, ast.Attribute):
        yield from replaced(
            1, node, *(f"{tight(node.value)}.{new}" for new in related(node.attr))
        )
        yield from replaced(3, node, tight(node.value))
    elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
        yield from replaced(
            3,
            node,
            text(node.value),
            tight(node.slice),
            f"max({text(node.value)})",
            f"min({text(node.value)})",
        )
    if isinstance(node, (ast.Name, ast.Attribute)) and text(node) in variables(node):
        yield from replaced(3, node, *variables(node))


def clamps(node: Any) -> Iterator[Edit]:
    parent = PARENTS[node]
    if (
        not isinstance(parent, (ast.Assign, ast.Return, ast.AugAssign))
        or node is not parent.value
    ):
        return
    own = text(node)
    yield from replaced(3, node, f"max(0, {own})", f"max(1, {own})")
    if isinstance(parent, ast.Assign):
        target = text(parent.targets[0])
        yield from replaced(
            2,
            node,
            f"max({target}, {own})",
            f"min({target}, {own})",
            f"{target} or {own}",
        )
        if isinstance(node, ast.Name):
            yield from replaced(
                4, node, *(f"{own} or {name}" for name in variables(node))
            )
        indices = [
            name.id
            for name in ast.walk(parent.targets[0])
            if isinstance(name, ast.Name)
        ]
        step = node.orelse if isinstance(node, ast.IfExp) else node
        if isinstance(parent.targets[0], ast.Subscript) and len(indices) > 1:
            start = " == ".join([*sorted(set(indices) - {target.split("[")[0]}), "0"])
            yield from replaced(
                3, step, *(f"{base} if {start} else {text(step)}" for base in "10")
            )
    if isinstance(parent, ast.Return):
        if isinstance(node, ast.BoolOp):
            yield from replaced(1, node, f"bool({own})")
        yield from replaced(3, node, f"-1 if {own} == {INFINITY} else {own}")
        yield from replaced(4, node, *variables(node))
        yield from replaced(4, node, *(f"{name}[{own}]" for name in variables(node)))
        yield from replaced(
            4, node, *(f"max({own}, {name})" for name in variables(node))
        )
        yield from replaced(
            4, node, *(f"{own} and not {name}" for name in variables(node))
        )
        yield from replaced(4, node, *(f"not {name}" for name in variables(node)))


def calls(node: Any) -> Iterator[Edit]:
    if not isinstance(node, ast.Call):
        return
    name, args = text(node.func), [text(arg) for arg in node.args]

    def called(rank: int, *lists: list[str]) -> Iterator[Edit]:
        return replaced(rank, node, *(f"{name}({', '.join(new)})" for new in lists))

    yield from replaced(3, node, *(tight(arg) for arg in node.args))
    yield from map(swapped, node.args, node.args[1:])
    yield from called(3, *(args[:at] + args[at + 1 :] for at in range(len(args))))
    if isinstance(node.func, ast.Attribute) and not args:
        yield from replaced(3, node, text(node.func.value), f"{name}(0)")
    if name in ("max", "min") and len(args) > 1:
        yield from called(3, *([*args, more] for more in ["0", *variables(node)]))
        yield from replaced(3, node, loosely(node, " + ".join(args)))
    elif name == "range" and len(args) == 1:
        yield from called(2, *([start, *args] for start in ["1", *variables(node)]))
    elif name.endswith(("sort", "sorted")):
        yield from called(
            2, *([*args, f"key=lambda item: item[{at}]"] for at in (0, 1)), args
        )
        end, comma = span(node)[1] - 1, ", " * bool(args or node.keywords)
        yield Edit(1, node.lineno, [Splice(end, end, f"{comma}reverse=True")])


def conditions(node: Any) -> Iterator[Edit]:
    own = tight(node) if isinstance(node, (ast.BoolOp, ast.IfExp)) else text(node)
    yield from replaced(3, node, f"not {tight(node)}")
    guards = set()
    for inner in ast.walk(node):
        if isinstance(inner, ast.Subscript) and not isinstance(inner.slice, ast.Slice):
            base, index = text(inner.value), text(inner.slice)
            guards |= {
                base,
                f"{index} < len({base})",
                f"{index} >= 0",
                f"{index} > 0",
                f"{index} in {base}",
            }
        elif isinstance(inner, ast.Attribute):
            guards.add(text(inner.value))
        elif isinstance(inner, ast.Name) and inner.id in variables(node):
            guards.add(f"{inner.id} > 0")
    for guard in sorted(guards):
        yield from replaced(3, node, f"{guard} and {own}")
        yield from replaced(
            4,
            node,
            f"not ({guard}) or {text(node)}"
            if " " in guard
            else f"not {guard} or {text(node)}",
        )
    for name in variables(node):
        yield from replaced(
            5,
            node,
            f"{name} and {own}",
            f"{own} and {name}.next",
            f"{text(node)} or {name}",
        )

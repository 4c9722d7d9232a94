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
    "+=": "-=, =, *=", "-=": "+=, =", "*=": "+=, =", "/=": "//=", "|=": "&=, =", "=": "+=, *=, -=, |=",
}  # fmt: skip
RELATED = [
    "min max", "any all", "left right", "next prev", "pop popleft", "append appendleft extend",
    "bisect_left bisect_right bisect", "isalpha isalnum", "lower upper", "floor ceil",
    "keys values", "set list sorted Counter", "nlargest nsmallest", "find rfind", "remove discard",
    "heappushpop heapreplace", "add append", "sum max len",
]  # fmt: skip
OPPOSITES = {
    ast.Lt: ">=", ast.LtE: ">", ast.Gt: "<=", ast.GtE: "<", ast.Eq: "!=", ast.NotEq: "==",
    ast.Is: "is not", ast.IsNot: "is", ast.In: "not in", ast.NotIn: "in",
}  # fmt: skip
VALUES = (ast.Name, ast.Subscript, ast.Attribute, ast.Call, ast.BinOp)


def expression_edits() -> Iterator[Edit]:
    finders = (rearrangements, operators, constants, neighbours, names, clamps, calls)
    for node in working_nodes():
        for find in finders:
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


@functools.cache
def partners(name: str) -> list[str]:
    """The variables that it is easily mixed up with: those that are set or compared beside it."""
    found = set()
    for node in working_nodes():
        sides = node.elts if isinstance(node, ast.Tuple) else []
        if isinstance(node, ast.Compare) and len(node.ops) == 1:
            sides = operands(node)
        elif isinstance(node, ast.For) and isinstance(node.body[0], ast.For):
            sides = [node.target, node.body[0].target]
        texts = [text(side) for side in sides if isinstance(side, ast.Name)]
        if name in texts and len(texts) == 2:
            found.update(texts)
    return sorted(found)


@functools.cache
def is_a_node(name: str) -> bool:
    """Whether it is used as a node of a list or a tree, or is named as LeetCode names one."""
    links = {f"{name}.{link}" for link in ("left", "right", "next")}
    return name in ("root", "head") or any(text(n) in links for n in working_nodes())


def related(name: str) -> list[str]:
    return [
        other for group in map(str.split, RELATED) if name in group for other in group
    ]


def operands(node: Any) -> list[Any]:
    if isinstance(node, ast.Compare):
        return [node.left, *node.comparators]
    if isinstance(node, ast.BoolOp):
        return node.values
    if isinstance(node, ast.BinOp):
        return [node.left, node.right]
    if isinstance(node, ast.AugAssign):
        return [node.target, node.value]
    if isinstance(node, ast.Assign):
        return [node.targets[-1], node.value]
    return []


def rearrangements(node: Any) -> Iterator[Edit]:
    """A part that is dropped, or two that change places."""
    if isinstance(node, ast.BinOp):
        yield from arithmetic(node)
    elif isinstance(node, ast.UnaryOp):
        yield from replaced(2, node, tight(node.operand))
    elif isinstance(node, ast.IfExp):
        yield swapped(node.body, node.orelse)
    elif isinstance(node, (ast.Tuple, ast.List)) and 1 < len(node.elts) < 4:
        yield from map(swapped, node.elts, node.elts[1:])
    elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        yield swapped(node.value.slice, node.slice)


def arithmetic(node: ast.BinOp) -> Iterator[Edit]:
    left = text(node.left)
    right = text(node.right)
    is_sum = isinstance(node.op, (ast.Add, ast.Sub))
    is_quotient = isinstance(node.op, (ast.Div, ast.FloorDiv))
    is_offset = is_sum and isinstance(node.right, ast.Constant)
    yield from replaced(1 if is_offset else 3, node, loosely(node, left))
    yield from replaced(3, node, loosely(node, right))
    if is_sum or is_quotient:
        yield swapped(node.left, node.right)
    yield from regroupings(node)
    if isinstance(node.op, ast.Add):
        yield from replaced(3, node, f"max({left}, {right})", f"min({left}, {right})")
    if is_quotient:
        divisor = tight(node.right)
        rounded_up = f"({tight(node.left)} + {divisor} - 1) // {divisor}"
        yield from replaced(3, node, loosely(node, rounded_up))


def regroupings(node: ast.BinOp) -> Iterator[Edit]:
    """Brackets that are missing, as in `low + high // 2`."""
    if isinstance(node.right, ast.BinOp):
        yield bracketed(node.left, node.right.left)
    if isinstance(node.left, ast.BinOp):
        yield bracketed(node.left.right, node.right)


def bracketed(first: Any, last: Any) -> Edit:
    start, _ = span(first)
    _, end = span(last)
    return Edit(2, first.lineno, [Splice(start, start, "("), Splice(end, end, ")")])


def operators(node: Any) -> Iterator[Edit]:
    sides = operands(node)
    for left, right in zip(sides, sides[1:]):
        _, start = span(left)
        end, _ = span(right)
        between = SOURCE[start:end].decode()
        old = between.strip(" ()\\\n\t")
        if old not in OPERATORS:
            continue
        for at, new in enumerate(OPERATORS[old].split(", ")):
            spaced = f" {new} " if new[0].isalpha() and " " not in between else new
            rank = 2 if at > 0 or isinstance(node, ast.BinOp) else 1
            splice = Splice(start, end, between.replace(old, spaced))
            yield Edit(rank, left.end_lineno, [splice])


def swapped(one: Any, other: Any) -> Edit:
    return Edit(2, one.lineno, [put(one, text(other)), put(other, text(one))])


def constants(node: Any) -> Iterator[Edit]:
    parent = PARENTS[node]
    if not isinstance(node, ast.expr) or isinstance(parent, ast.UnaryOp):
        return
    bare = node
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        bare = node.operand
    is_negated = bare is not node
    if not isinstance(bare, ast.Constant):
        if "inf" in text(bare) and len(text(bare)) < 16 or text(bare) == "sys.maxsize":
            yield from replaced(2, node, INFINITY, f"-{INFINITY}", "0", "1", "-1")
        return
    if isinstance(bare.value, bool):
        yield from replaced(1, node, str(not bare.value))
    elif isinstance(bare.value, (int, float)):
        yield from numbers(node, -bare.value if is_negated else bare.value)
    elif isinstance(bare.value, str) and bare.value.isdigit():
        yield from replaced(2, node, bare.value, '"0"', '"1"')
    elif bare.value == "":
        yield from replaced(2, node, "','", *(f"{name}[0]" for name in inputs(node)))
    elif bare.value is None:
        yield from replaced(3, node, "[]", "0", *variables(node))
    if not is_negated and isinstance(parent, ast.Compare) and bare.value in (0, 1):
        yield from replaced(2, node, f'"{bare.value!r}"')


def numbers(node: Any, value: float) -> Iterator[Edit]:
    if isinstance(getattr(PARENTS[node], "op", None), (ast.FloorDiv, ast.RShift)):
        return  # Another divisor would only turn a binary search into a scan.
    yield from replaced(1, node, str(value + 1), str(value - 1))
    yield from replaced(2, node, "0", "1", "-1")
    # These are likely only for a starting value.
    rank = 2 if isinstance(PARENTS[node], (ast.Assign, ast.Tuple, ast.List)) else 3
    yield from replaced(rank, node, INFINITY, f"-{INFINITY}")
    for name in inputs(node):
        yield from replaced(rank, node, f"{name}[0]", f"{name}.val", f"{name}[0][0]")
    for name in inputs(node):
        yield from replaced(rank, node, f"len({name})", f"max({name})")
    yield from replaced(4, node, *variables(node), "None")
    if abs(value) > 9:
        larger = [str(value * 2), str(value * 10), "10**9", "128", "256"]
        yield from replaced(3, node, *larger)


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
    if is_whole_value(node) and isinstance(PARENTS[node], ast.Compare):
        # An index that stands for its value.
        yield from replaced(
            3, node, *(f"{name}[{text(node)}]" for name in inputs(node))
        )
    if is_whole_value(node):
        own = tight(node)
        if is_a_node(own):
            yield from replaced(2, node, f"{own}.val")
        wrappers = [*one_argument_calls(), "abs", "sorted", "list", "set"]
        yield from replaced(4, node, *(f"{name}({text(node)})" for name in wrappers))
        yield from replaced(
            3, node, f"{own}[:]", f"{own}[::-1]", f"{own}[1:]", f"-{own}"
        )
        yield from replaced(
            4, node, f"{own}.next", f"{own}.val", f"{own}.lower()", f"{own} ** 2"
        )
        if isinstance(node, ast.Name):
            yield from replaced(
                4, node, *(f"{name} + {own}" for name in variables(node))
            )
        yield from replaced(5, node, "0", "1", "True", "False", "None")


def names(node: Any) -> Iterator[Edit]:
    if isinstance(node, ast.Name):
        yield from replaced(1, node, *related(node.id))
    elif isinstance(node, ast.Attribute):
        if node.attr != "next" or b".prev" in SOURCE:
            others = (f"{tight(node.value)}.{new}" for new in related(node.attr))
            yield from replaced(1, node, *others)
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
        yield from replaced(2, node, *partners(text(node)))
        yield from replaced(3, node, *variables(node))


def clamps(node: Any) -> Iterator[Edit]:
    """Changes to all of a value that is stored or returned."""
    parent = PARENTS[node]
    takes_a_value = isinstance(parent, (ast.Assign, ast.Return, ast.AugAssign))
    if not takes_a_value or node is not parent.value:
        return
    yield from replaced(3, node, f"max(0, {text(node)})", f"max(1, {text(node)})")
    if isinstance(parent, ast.Assign):
        yield from stored_values(node, parent.targets[0])
    if isinstance(parent, ast.Return):
        yield from returned_values(node)


def stored_values(node: Any, target: Any) -> Iterator[Edit]:
    own = text(node)
    old = text(target)
    merged = [f"max({old}, {own})", f"min({old}, {own})", f"{old} or {own}"]
    yield from replaced(2, node, *merged)
    if isinstance(node, ast.Name):
        yield from replaced(4, node, *(f"{own} or {name}" for name in variables(node)))
    named = [name.id for name in ast.walk(target) if isinstance(name, ast.Name)]
    if isinstance(target, ast.Subscript) and len(named) > 1:
        # The base case of a table, in its first cell.
        indices = sorted(set(named) - {old.split("[")[0]})
        is_first = " == ".join([*indices, "0"])
        step = node.orelse if isinstance(node, ast.IfExp) else node
        for base in (1, 0):
            yield from replaced(3, step, f"{base} if {is_first} else {text(step)}")


def marks() -> Iterator[str]:
    """The marks that the attempt sets, such as a trie's end of a word, as questions."""
    for other in working_nodes():
        if isinstance(other, ast.Assign) and text(other.value) == "True":
            target = other.targets[0]
            yield text(target)
            if isinstance(target, ast.Subscript):
                yield f"{text(target.slice)} in {text(target.value)}"


def returned_values(node: Any) -> Iterator[Edit]:
    own = text(node)
    others = variables(node)
    if isinstance(node, ast.BoolOp):
        yield from replaced(1, node, f"bool({own})")
    yield from replaced(3, node, f"-1 if {own} == {INFINITY} else {own}")
    yield from replaced(3, node, *others)
    if b".next" in SOURCE:
        yield from replaced(3, node, *(f"{name}.next" for name in others))
    if own == "True":
        yield from replaced(3, node, *marks())
        yield from replaced(2, node, *(f"not {name}" for name in others))
    yield from replaced(
        3,
        node,
        f"len({own})",
        f"max({own})",
        f"{tight(node)}.next",
        f"{tight(node)}[-1]",
    )
    yield from replaced(4, node, *(f"{name}[{own}]" for name in others))
    yield from replaced(4, node, *(f"max({own}, {name})" for name in others))
    yield from replaced(4, node, *(f"{own} and not {name}" for name in others))
    yield from replaced(4, node, *(f"not {name}" for name in others))


def with_arguments(rank: int, call: ast.Call, args: list[str]) -> Edit:
    return Edit(rank, call.lineno, [put(call, f"{text(call.func)}({', '.join(args)})")])


def calls(node: Any) -> Iterator[Edit]:
    if not isinstance(node, ast.Call):
        return
    name = text(node.func)
    args = [text(arg) for arg in node.args]
    yield from replaced(3, node, *(tight(arg) for arg in node.args))
    yield from map(swapped, node.args, node.args[1:])
    for at in range(len(args)):
        yield with_arguments(3, node, args[:at] + args[at + 1 :])
    if isinstance(node.func, ast.Attribute) and not args:
        yield from replaced(3, node, text(node.func.value), f"{name}(0)")
    if name == "len":
        yield from replaced(2, node, *inputs(node))
        yield from replaced(3, node, *variables(node))
        yield from replaced(2, node, *(f"len({other})" for other in inputs(node)))
        yield from replaced(2, node, *(f"len({arg}[0])" for arg in args))
    elif name in ("max", "min") and len(args) > 1:
        for more in ["0", *variables(node)]:
            yield with_arguments(3, node, [*args, more])
        yield from replaced(3, node, loosely(node, " + ".join(args)))
    elif name == "range" and len(args) == 1:
        for start in ["1", *variables(node)]:
            yield with_arguments(2, node, [start, *args])
    elif name.endswith(("sort", "sorted")):
        for at in (0, 1):
            yield with_arguments(2, node, [*args, f"key=lambda item: item[{at}]"])
        yield with_arguments(2, node, args)
        bracket = span(node)[1] - 1
        comma = ", " if args or node.keywords else ""
        yield Edit(1, node.lineno, [Splice(bracket, bracket, f"{comma}reverse=True")])


def guards_for(test: Any) -> list[str]:
    """What may have to hold before the test can be made."""
    guards = set()
    for inner in ast.walk(test):
        if isinstance(inner, ast.Subscript) and not isinstance(inner.slice, ast.Slice):
            base = text(inner.value)
            index = text(inner.slice)
            guards |= {base, f"{index} < len({base})", f"{index} in {base}"}
            guards |= {f"{index} >= 0", f"{index} > 0"}
        elif isinstance(inner, ast.Attribute):
            guards.add(text(inner.value))
        elif isinstance(inner, ast.Name) and inner.id in variables(test):
            guards.add(f"{inner.id} > 0")
    return sorted(guards)


def negated(test: Any) -> str:
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return text(test.operand)
    if isinstance(test, ast.Compare) and len(test.ops) == 1:
        opposite = OPPOSITES[type(test.ops[0])]
        return f"{text(test.left)} {opposite} {text(test.comparators[0])}"
    return f"not {tight(test)}"


def conditions(node: Any) -> Iterator[Edit]:
    own = tight(node) if isinstance(node, (ast.BoolOp, ast.IfExp)) else text(node)
    yield from replaced(3, node, f"not {tight(node)}")
    if isinstance(node, ast.Name) and b".next" in SOURCE:
        yield from replaced(2, node, f"{own}.next", f"{own} and {own}.next")
    if isinstance(node, ast.BoolOp):
        word = " and " if isinstance(node.op, ast.And) else " or "
        yield from replaced(2, node, word.join(map(negated, node.values)))
        yield from replaced(3, node, word.join(map(tight, node.values[::-1])))
    for guard in guards_for(node):
        denial = f"not ({guard})" if " " in guard else f"not {guard}"
        is_of_emptiness = " " not in guard
        yield from replaced(2 if is_of_emptiness else 3, node, f"{guard} and {own}")
        yield from replaced(
            2 if is_of_emptiness else 4, node, f"{denial} or {text(node)}"
        )
    for name in variables(node):
        is_of_a_loop = isinstance(PARENTS[node], ast.While)
        yield from replaced(3 if is_of_a_loop else 5, node, f"{own} and {name}")
        yield from replaced(5, node, f"{name} and {own}", f"{own} and {name}.next")
        yield from replaced(5, node, f"{text(node)} or {name}")

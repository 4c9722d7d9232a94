"""Python's classic slips, each as the edit that undoes it and changes nothing else."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator
from typing import Any

from caller import CLASS, KIND, METHODS
from splice import (
    INFINITY,
    PARENTS,
    SOURCE,
    TREE,
    Edit,
    Splice,
    before,
    first_statement,
    functions,
    indent,
    put,
    tests,
    text,
    tight,
    working_nodes,
)  # fmt: skip

CONTAINERS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.Call)
PLAIN_CALLS = ("any(", "all(", "len(", "sum(", "set(", "deque(")
LINKS = ("next", "left", "right")
OUTSIDE = ("0", INFINITY, f"-{INFINITY}", "None")


def all_slips(is_for_naming: bool) -> Iterator[Edit]:
    for find in (aliased_rows, mutable_default, shared_state, bare_lru_cache):
        yield from (Edit(0, line, splices, find.__name__) for line, splices in find())
    for line, splices in zero_taken_for_none(is_for_naming):
        yield Edit(3, line, splices, "zero_taken_for_none")
    for line, splices in negative_index():
        yield Edit(3, line, splices, "negative_index")


Found = Iterator[tuple[int, list[Splice]]]


def each_and_all(sites: list[tuple[int, Splice]]) -> Found:
    """A slip that is repeated is mended only by undoing it everywhere."""
    yield from ((line, [splice]) for line, splice in sites)
    apart: list[tuple[int, Splice]] = []
    for line, splice in sorted(sites, key=lambda site: (site[1].start, -site[1].end)):
        if not apart or apart[-1][1].end <= splice.start:
            apart.append((line, splice))
    for line in {line for line, _ in apart}:
        yield line, [splice for own, splice in apart if own == line]
    if apart:
        yield apart[0][0], [splice for _, splice in apart]


def is_container(node: Any) -> bool:
    if isinstance(node, ast.BinOp):
        return is_container(node.left) or is_container(node.right)
    return isinstance(node, CONTAINERS) and not text(node).startswith(
        ("float(", "len(", "int(")
    )


def aliased_rows() -> Found:
    sites = []
    for node in working_nodes():
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            for rows, count in ((node.left, node.right), (node.right, node.left)):
                if isinstance(rows, ast.List) and len(rows.elts) == 1:
                    row = rows.elts[0]
                    fresh = (
                        f"{text(row)}[:]" if isinstance(row, ast.Name) else text(row)
                    )
                    if is_container(row) or isinstance(row, ast.Name):
                        new = f"[{fresh} for _ in range({text(count)})]"
                        sites.append((node.lineno, put(node, new)))
        elif (
            isinstance(node, ast.Call)
            and text(node.func) == "dict.fromkeys"
            and node.args[1:]
        ):
            keys, value = map(text, node.args[:2])
            sites.append(
                (node.lineno, put(node, f"{{key: {value} for key in {keys}}}"))
            )
    return each_and_all(sites)


def mutable_default() -> Found:
    for function in functions():
        defaults = function.args.defaults
        for name, default in zip(function.args.args[-len(defaults) :], defaults):
            if is_container(default):
                fresh = [f"if {name.arg} is None:", f"    {name.arg} = {text(default)}"]
                yield (
                    default.lineno,
                    [put(default, "None"), before(first_statement(function), *fresh)],
                )


def assigned(body: list[ast.stmt]) -> Iterator[tuple[ast.stmt, str, str]]:
    for statement in body:
        if isinstance(statement, ast.Assign) and isinstance(
            statement.targets[0], ast.Name
        ):
            yield statement, statement.targets[0].id, text(statement.value)
        elif isinstance(statement, ast.AnnAssign) and statement.value:
            yield statement, text(statement.target), text(statement.value)


def shared_state() -> Found:
    for cls in (node for node in TREE.body if isinstance(node, ast.ClassDef)):
        methods = {
            node.name: node for node in cls.body if isinstance(node, ast.FunctionDef)
        }
        own = list(assigned(cls.body))
        choices = [[one] for one in own]
        if len(own) > 1:
            choices.append(own)
        for chosen in choices:
            fresh = [f"self.{name} = {value}" for _, name, value in chosen]
            first = chosen[0][0]
            if "__init__" in methods:
                yield (
                    first.lineno,
                    [before(first_statement(methods["__init__"]), *fresh)],
                )
            else:
                body = (f"{indent(first)}{line}" for line in fresh)
                yield first.lineno, [before(first, "def __init__(self):", *body)]
        entry = methods.get(METHODS[0].name)
        if cls.name == CLASS and entry and KIND != "RoundTrip":
            for statement, name, value in assigned(TREE.body):
                reset = before(
                    first_statement(entry), f"global {name}", f"{name} = {value}"
                )
                yield statement.lineno, [reset]


def bare_lru_cache() -> Found:
    for function in functions():
        for decorator in function.decorator_list:
            name = text(decorator).removesuffix("()")
            if name.endswith("lru_cache"):
                yield decorator.lineno, [put(decorator, f"{name}(maxsize=None)")]


def may_be_none(name: str) -> bool:
    """False for a flag, a counter, a container or a node, whose truth test means what it says."""
    owners = (text(n.value) for n in working_nodes() if isinstance(n, ast.Attribute))
    if name in owners or "." in name and name.rpartition(".")[2] in LINKS:
        return False
    values = []
    for node in working_nodes():
        for target in node.targets if isinstance(node, ast.Assign) else []:
            parts = zip(getattr(target, "elts", []), getattr(node.value, "elts", []))
            values += [
                new for old, new in [(target, node.value), *parts] if text(old) == name
            ]
    plain = (ast.Compare, ast.BinOp, ast.UnaryOp, ast.Constant, ast.List, ast.Dict)
    is_plain = (
        text(value) != "None"
        and isinstance(value, plain)
        or text(value).startswith(PLAIN_CALLS)
        for value in values
    )
    return not values or not all(is_plain)


def is_value(node: Any) -> bool:
    """Whether it may be a value or None, so that its truth is not the question to ask."""
    if isinstance(node, ast.Subscript):
        return b"None" in SOURCE
    if isinstance(node, ast.Call):
        return text(node.func).endswith(".get")
    return isinstance(node, (ast.Name, ast.Attribute)) and may_be_none(text(node))


def zero_taken_for_none(is_for_naming: bool) -> Found:
    # The name is true only of a 0 or an empty value, so for naming a False must stay false.
    is_there = "(None is not {} is not False)" if is_for_naming else "{} is not None"
    is_missing = f"not {is_there}" if is_for_naming else "{} is None"
    by_name: dict[str, list[tuple[int, Splice]]] = {}
    for node in tests():
        parent = PARENTS[node]
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            if is_value(node.operand):
                splice = put(node, is_missing.format(text(node.operand)))
                by_name.setdefault(text(node.operand), []).append((node.lineno, splice))
            continue
        if is_value(node):
            splice = put(node, is_there.format(text(node)))
            by_name.setdefault(text(node), []).append((node.lineno, splice))
        is_default = isinstance(parent, ast.BoolOp) and isinstance(parent.op, ast.Or)
        if is_default and parent.values[:-1] == [node]:
            first = text(node)
            otherwise = text(parent.values[1])
            kept = first if is_value(node) else "found"
            test = first if is_value(node) else f"(found := {first})"
            yield (
                node.lineno,
                [put(parent, f"({kept} if {is_there.format(test)} else {otherwise})")],
            )
    everywhere = [site for sites in by_name.values() for site in sites]
    pairs = (one + other for one, other in itertools.combinations(by_name.values(), 2))
    for sites in [*by_name.values(), *itertools.islice(pairs, 20), everywhere]:
        yield from each_and_all(sites)


def negative_index() -> Found:
    reads: list[tuple[Any, str]] = []
    for node in working_nodes():
        parent = PARENTS[node]
        is_inner = isinstance(parent, ast.Subscript) and parent.value is node
        if (
            isinstance(node, ast.Subscript)
            and isinstance(node.ctx, ast.Load)
            and not is_inner
        ):
            guards: list[str] = []
            level: Any = node
            while isinstance(level, ast.Subscript):
                if isinstance(level.slice, (ast.Name, ast.BinOp)):
                    guards.insert(0, f"{text(level.slice)} >= 0")
                level = level.value
            if guards:
                reads.append((node, " and ".join(guards)))
    for outside in OUTSIDE:
        guarded = (
            (node, f"({tight(node)} if {guard} else {outside})")
            for node, guard in reads
        )
        yield from each_and_all(
            [(node.lineno, put(node, new)) for node, new in guarded]
        )

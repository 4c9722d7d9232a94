"""Changes to a method, a container or a loop that is used as Python does not allow."""

from __future__ import annotations

import ast
import collections
import difflib
import functools
import heapq
from collections.abc import Iterator
from typing import Any

from splice import (
    PARENTS,
    Edit,
    functions,
    put,
    replaced,
    text,
    tight,
    together,
    working_nodes,
)

OWNERS = (
    list,
    dict,
    set,
    str,
    int,
    collections.deque,
    collections.Counter,
    collections.OrderedDict,
)
NODE_FIELDS = ("val", "next", "left", "right", "neighbors", "start", "end")
# What other languages call a method, and Python's names for it.
FOREIGN = {
    "push": "append", "push_back": "append", "offer": "append", "poll": "popleft",
    "shift": "popleft", "dequeue": "popleft", "enqueue": "append", "value": "val", "data": "val",
}  # fmt: skip
LENGTHS = ("length", "size", "len")
IN_PLACE = ("sort", "reverse", "append", "add", "extend", "heapify", "heappush")
EMPTY_CONTAINERS = (
    "[]",
    "{}",
    "set()",
    "deque()",
    "defaultdict(int)",
    "defaultdict(list)",
)


def misuse_edits() -> Iterator[Edit]:
    yield from unknown_attributes()
    for node in working_nodes():
        for find in (wrong_brackets, lost_to_none, containers, loops):
            yield from find(node)


@functools.cache
def known_attributes() -> set[str]:
    known = {*NODE_FIELDS, *(function.name for function in functions())}
    for owner in (*OWNERS, heapq, collections):
        known.update(dir(owner))
    for node in working_nodes():
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            known.add(node.attr)
    return known


def unknown_attributes() -> Iterator[Edit]:
    unknown: dict[str, list[Any]] = {}
    for node in working_nodes():
        if isinstance(node, ast.Attribute) and node.attr not in known_attributes():
            unknown.setdefault(node.attr, []).append(node)
    for name, uses in unknown.items():
        reason = f"There is no `.{name}` on that value."
        news = difflib.get_close_matches(name.lower(), sorted(known_attributes()))
        for new in [*FOREIGN.get(name, "").split(), *news]:
            splices = [put(use, f"{tight(use.value)}.{new}") for use in uses]
            yield together(
                [Edit(1, u.lineno, [s], reason=reason) for u, s in zip(uses, splices)]
            )
        if name in LENGTHS:
            splices = [
                put(with_its_call(use), f"len({text(use.value)})") for use in uses
            ]
            yield together(
                [Edit(1, u.lineno, [s], reason=reason) for u, s in zip(uses, splices)]
            )


def with_its_call(node: Any) -> Any:
    parent = PARENTS[node]
    return parent if getattr(parent, "func", None) is node else node


def wrong_brackets(node: Any) -> Iterator[Edit]:
    """A call that is missing, round brackets for square ones, or a pair without its own."""
    if isinstance(node, ast.Attribute) and with_its_call(node) is node:
        if any(hasattr(owner, node.attr) for owner in OWNERS):
            yield from replaced(1, node, f"{text(node)}()")
    elif isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
        if isinstance(node.value, ast.Attribute) or text(node.value) in (
            "len",
            "range",
        ):
            yield from replaced(2, node, f"{text(node.value)}({text(node.slice)})")
        if isinstance(node.slice, ast.Tuple):
            indices = "".join(f"[{text(index)}]" for index in node.slice.elts)
            yield from replaced(2, node, text(node.value) + indices)
    elif isinstance(node, ast.Call) and node.args:
        name = text(node.func)
        args = ", ".join(map(text, node.args))
        if name.endswith((".append", ".add", "deque")):
            yield from replaced(2, node, f"{name}(({args}))", f"{name}([{args}])")
        elif name.endswith(".get"):
            yield from replaced(2, node, f"{name}({text(node.args[0])}, 0)")
        elif name.endswith("sorted"):
            yield from replaced(
                2, node, f"tuple({text(node)})", f'"".join({text(node)})'
            )
        elif isinstance(node.func, ast.Name) and len(node.args) == 1:
            yield from replaced(3, node, f"{name}[{args}]")


def lost_to_none(node: Any) -> Iterator[Edit]:
    """The result of a method that changes its owner and returns None."""
    if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Attribute):
        return
    parent = PARENTS[node]
    if node.func.attr not in IN_PLACE or isinstance(parent, ast.Expr):
        return
    reason = f"`.{node.func.attr}()` works in place, and returns None."
    owner = text(node.func.value)
    splices = []
    if node.func.attr == "sort":
        args = ", ".join([owner, *map(text, node.keywords)])
        splices.append(put(node, f"sorted({args})"))
    if node.func.attr == "reverse":
        splices.append(put(node, f"{owner}[::-1]"))
    if node.func.attr == "append" and node.args:
        splices.append(put(node, f"{owner} + [{text(node.args[0])}]"))
    if isinstance(parent, ast.Assign):
        splices.insert(0, put(parent, text(node)))
    for splice in splices:
        yield Edit(1, node.lineno, [splice], reason=reason)


def containers(node: Any) -> Iterator[Edit]:
    if isinstance(node, ast.Assign):
        if text(node.value) in (*EMPTY_CONTAINERS, "dict()"):
            yield from replaced(2, node.value, *EMPTY_CONTAINERS)
        elif isinstance(node.value, ast.List):
            yield from replaced(3, node.value, f"deque({text(node.value)})")
    is_read = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load)
    if is_read and not isinstance(node.slice, ast.Slice):
        yield from replaced(4, node, f"{text(node.value)}.get({text(node.slice)}, 0)")


def loops(node: Any) -> Iterator[Edit]:
    """Indices for values, or values for indices."""
    if isinstance(node, (ast.For, ast.comprehension)):
        over = text(node.iter)
        if isinstance(node.target, ast.Tuple):
            yield from replaced(2, node.iter, f"enumerate({over})", f"{over}.items()")
        elif not over.startswith("range("):
            yield from replaced(2, node.iter, f"range({over})", f"range(len({over}))")
        elif over.startswith("range(len("):
            yield from replaced(2, node.iter, over.removeprefix("range(len(")[:-2])
        else:
            yield from replaced(2, node.iter, f"range(len{over.removeprefix('range')})")

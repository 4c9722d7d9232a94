"""Changes to a name that Python cannot find, or finds in the wrong scope."""

from __future__ import annotations

import ast
import builtins
import difflib
import functools
import itertools
from collections.abc import Iterator
from typing import Any

import loader
from expressions import variables
from splice import (
    INFINITY,
    PARENTS,
    TREE,
    Edit,
    Splice,
    before,
    enclosing,
    first_statement,
    functions,
    put,
    span,
    text,
    together,
    working_nodes,
)  # fmt: skip

MOST_COMBINATIONS = 150
FIRST_VALUES = ("0", "[]", "{}", "set()", "None", "1", '""', INFINITY, f"-{INFINITY}")
FOREIGN_WORDS = {"null": "None", "nil": "None", "this": "self", "xrange": "range"}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def scope_edits() -> Iterator[Edit]:
    yield from unknown_names()
    yield from hidden_functions()
    yield from unset_attributes()
    for function in functions():
        yield from unset_variables(function)
        if is_method(function):
            yield from missing_self(function)
        elif enclosing(function):
            yield from missing_nonlocal(function)
            yield from needless_self(function)


def is_method(function: ast.FunctionDef) -> bool:
    return isinstance(PARENTS[function], ast.ClassDef)


def uses_of(name: str) -> list[Any]:
    kinds = (ast.Name, ast.Attribute)
    return [n for n in working_nodes() if isinstance(n, kinds) and text(n) == name]


def renamed(uses: list[Any], new: str, reason: str) -> Edit:
    return together(
        [Edit(1, use.lineno, [put(use, new)], reason=reason) for use in uses]
    )


def own_nodes(scope: Any) -> Iterator[Any]:
    """All that is in it, but for the insides of the functions and classes in it."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, DEFINITIONS):
            yield from own_nodes(child)


@functools.cache
def bound_in(scope: Any) -> set[str]:
    names = set()
    for node in own_nodes(scope):
        if isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, (*DEFINITIONS, ast.alias)):
            names.add(getattr(node, "asname", None) or node.name)
    return names


def visible_at(node: Any) -> set[str]:
    return set().union(*map(bound_in, [TREE, *enclosing(node)]))


def is_unknown(node: Any) -> bool:
    if not isinstance(node, ast.Name) or node.id in visible_at(node):
        return False
    # `self` is missing only where a method does not take it, which `missing_self` mends.
    return node.id not in {"self", *vars(builtins), *loader.implicit_names()}


def unknown_names() -> Iterator[Edit]:
    """A misspelling, or an attribute without its `self.`. Each hides the next, so all go at once."""
    methods = {function.name for function in functions() if is_method(function)}
    unknown: dict[str, list[Any]] = {}
    for node in working_nodes():
        if is_unknown(node) and node.id not in methods:
            unknown.setdefault(node.id, []).append(node)
    choices = [list(meanings(name, uses)) for name, uses in unknown.items()]
    if len(choices) > 1:
        likeliest = [
            edits[: int(MOST_COMBINATIONS ** (1 / len(choices)))] for edits in choices
        ]
        yield from map(together, itertools.product(*likeliest))
    yield from itertools.chain(*choices)


def meanings(name: str, uses: list[Any]) -> Iterator[Edit]:
    reason = f"The name `{name}` is not defined."
    visible = sorted(visible_at(uses[0]) - {"self", "Solution"})
    given = sorted({*vars(builtins), *loader.implicit_names()})
    news = [new for new in variables(uses[0]) if new == f"self.{name}"]
    if name in FOREIGN_WORDS:
        news.append(FOREIGN_WORDS[name])
    news += difflib.get_close_matches(name, visible)
    news += difflib.get_close_matches(name, given, cutoff=0.7)
    for new in dict.fromkeys([*news, *visible, f"self.{name}"]):
        yield renamed(uses, new, reason)
    for function in enclosing(uses[0])[-1:]:
        lengths = [f"len({arg.arg})" for arg in function.args.args[1:]]
        yield from first_values(function, name, uses[0], reason, lengths)


def first_values(
    function: Any, name: str, use: Any, reason: str, more: list[str]
) -> Iterator[Edit]:
    first = first_statement(function)
    for value in [*more, *FIRST_VALUES]:
        yield Edit(2, use.lineno, [before(first, f"{name} = {value}")], reason=reason)


def is_read_first(uses: list[Any]) -> bool:
    """Whether the first statement that has the name needs its value."""
    first_line = min(use.lineno for use in uses)
    return any(
        isinstance(use.ctx, ast.Load) or isinstance(PARENTS[use], ast.AugAssign)
        for use in uses
        if use.lineno == first_line
    )


def unset_variables(function: ast.FunctionDef) -> Iterator[Edit]:
    given = {node.arg for node in own_nodes(function) if isinstance(node, ast.arg)}
    for name in sorted(bound_in(function) - given - visible_at(function)):
        uses = [
            n for n in own_nodes(function) if isinstance(n, ast.Name) and n.id == name
        ]
        is_in_comprehension = any(
            isinstance(PARENTS[use], ast.comprehension) for use in uses
        )
        if uses and is_read_first(uses) and not is_in_comprehension:
            reason = f"`{name}` is read before it has a value."
            yield from first_values(function, name, uses[0], reason, [])
            for new in difflib.get_close_matches(
                name, sorted(bound_in(function) - {name})
            ):
                yield renamed(uses, new, reason)


def unset_attributes() -> Iterator[Edit]:
    """`self.x`, where only `x` is ever set, or where nothing is."""
    for function in functions():
        for node in own_nodes(function):
            if not isinstance(node, ast.Attribute) or text(node.value) != "self":
                continue
            uses = uses_of(text(node))
            is_defined = any(node.attr == other.name for other in functions())
            if is_defined or uses[:1] != [node] or any(map(is_plainly_set, uses)):
                continue
            reason = f"`{text(node)}` is read before it has a value."
            if plain := uses_of(node.attr):
                yield renamed(plain, text(node), reason)
                yield renamed(
                    [use for use in plain if isinstance(use.ctx, ast.Store)] or plain,
                    text(node),
                    reason,
                )
                yield renamed(uses, node.attr, reason)
            yield from first_values(
                [function, *enclosing(function)][-1], text(node), node, reason, []
            )


def is_plainly_set(use: Any) -> bool:
    parent = PARENTS[use]
    is_stored = isinstance(use.ctx, ast.Store) and not isinstance(parent, ast.AugAssign)
    value = getattr(parent, "value", None)
    return is_stored and not (value and text(use) in text(value))


def hidden_functions() -> Iterator[Edit]:
    """A variable with the name of a function that the attempt also calls."""
    for name in sorted(
        {*itertools.chain(*map(bound_in, functions()))} & {*vars(builtins)}
    ):
        uses = uses_of(name)
        values = [use for use in uses if getattr(PARENTS[use], "func", None) is not use]
        if values and len(values) < len(uses):
            reason = f"The variable `{name}` hides the built-in function of that name."
            yield renamed(values, f"{name}_value", reason)


def missing_self(method: ast.FunctionDef) -> Iterator[Edit]:
    """In its parameters, in the calls to it, or in both."""
    reason = (
        f"`{method.name}` is a method: it takes `self`, and is called through `self`."
    )
    parts = []
    first = method.args.args[:1]
    if first and first[0].arg != "self" and not method.decorator_list:
        start = span(first[0])[0]
        parts.append(
            Edit(1, method.lineno, [Splice(start, start, "self, ")], reason=reason)
        )
    if bare := [
        use for use in uses_of(method.name) if method.name not in visible_at(use)
    ]:
        parts.append(renamed(bare, f"self.{method.name}", reason))
    for use in [*uses_of(f"self.{method.name}"), *bare]:
        args = getattr(PARENTS[use], "args", [])
        if len(args) > 1 and text(args[0]) == "self":
            splice = Splice(span(args[0])[0], span(args[1])[0], "")
            parts.append(Edit(1, use.lineno, [splice], reason=reason))
    if parts:
        yield together(parts)


def needless_self(function: ast.FunctionDef) -> Iterator[Edit]:
    reason = f"`{function.name}` is a nested function, which has no `self` of its own."
    parts = []
    args = function.args.args
    if len(args) > 1 and args[0].arg == "self":
        splice = Splice(span(args[0])[0], span(args[1])[0], "")
        parts.append(Edit(1, function.lineno, [splice], reason=reason))
    if calls := uses_of(f"self.{function.name}"):
        parts.append(renamed(calls, function.name, reason))
    if parts:
        yield together(parts)


def missing_nonlocal(function: ast.FunctionDef) -> Iterator[Edit]:
    outer = bound_in(enclosing(function)[0])
    for node in own_nodes(function):
        if isinstance(node, ast.Global) and outer.issuperset(node.names):
            names = ", ".join(node.names)
            reason = f"`global` looks at the top of the file, but `{names}` is in the outer function."
            yield Edit(1, node.lineno, [put(node, f"nonlocal {names}")], reason=reason)
            return
    parameters = {arg.arg for arg in function.args.args}
    first = first_statement(function)
    choices = sorted(bound_in(function) & outer - parameters)
    if len(choices) > 1:
        choices.append(", ".join(choices))
    for chosen in choices:
        reason = (
            f"Assigning to `{chosen}` in the inner function makes a new variable there."
        )
        yield Edit(
            1, first.lineno, [before(first, f"nonlocal {chosen}")], reason=reason
        )

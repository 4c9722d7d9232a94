"""Changes to a name that Python cannot find, or finds in the wrong scope."""

from __future__ import annotations

import ast
import builtins
import difflib
from collections.abc import Iterator
from typing import Any

import loader
from expressions import variables
from splice import (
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
    working_nodes,
)  # fmt: skip


def scope_edits() -> Iterator[Edit]:
    yield from unknown_names()
    for function in functions():
        if isinstance(PARENTS[function], ast.ClassDef):
            yield from missing_self(function)
        elif enclosing(function):
            yield from missing_nonlocal(function)
            yield from everywhere(f"self.{function.name}", function.name)


def everywhere(old: str, new: str) -> Iterator[Edit]:
    kinds = (ast.Name, ast.Attribute)
    uses = [n for n in working_nodes() if isinstance(n, kinds) and text(n) == old]
    if uses:
        yield Edit(1, min(use.lineno for use in uses), [put(use, new) for use in uses])


def bound_in(scope: Any) -> set[str]:
    names = set()
    for node in ast.walk(scope):
        if isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names


def unknown_names() -> Iterator[Edit]:
    """A misspelling, or a method or attribute without its `self.`."""
    defined = [f.name for f in functions() if not isinstance(PARENTS[f], ast.ClassDef)]
    defined += [node.name for node in TREE.body if isinstance(node, ast.ClassDef)]
    known = {*vars(builtins), *loader.implicit_names(), *defined, *bound_in(TREE)}
    unknown = {
        node.id: node
        for node in working_nodes()
        if isinstance(node, ast.Name) and node.id not in known
    }
    for name, node in unknown.items():
        alike = difflib.get_close_matches(name, sorted(known))
        for new in [f"self.{name}", *alike, *variables(node)]:
            yield from everywhere(name, new)


def missing_self(method: ast.FunctionDef) -> Iterator[Edit]:
    first = method.args.args[:1]
    if first and first[0].arg != "self":
        start = span(first[0])[0]
        yield Edit(1, method.lineno, [Splice(start, start, "self, ")])


def missing_nonlocal(function: ast.FunctionDef) -> Iterator[Edit]:
    inner = (ast.FunctionDef, ast.ClassDef)
    outer = (s for s in enclosing(function)[0].body if not isinstance(s, inner))
    parameters = {arg.arg for arg in function.args.args}
    hidden = bound_in(function) & set().union(*map(bound_in, outer)) - parameters
    first = first_statement(function)
    choices = sorted(hidden)
    if len(choices) > 1:
        choices.append(", ".join(choices))
    for chosen in choices:
        yield Edit(1, first.lineno, [before(first, f"nonlocal {chosen}")])

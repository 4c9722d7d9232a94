"""Loads an attempt into the environment that LeetCode gives it."""

from __future__ import annotations
import __future__

import _ast
import builtins
import functools
import re
import sys
from collections.abc import Callable
from typing import Any

import nodes
from caller import Caller

ATTEMPT = "kata_attempt.py"
# Where two export the same name, the later one wins.
IMPLICIT_MODULES = (
    "typing", "string", "re", "collections", "heapq", "bisect", "copy", "math",
    "random", "itertools", "functools", "operator", "sys", "json",
)  # fmt: skip
# These are slow to import or may be missing, so they wait until a word calls for them.
ON_DEMAND = {
    "datetime": r"date|datetime|timedelta|timezone",
    "statistics": r"statistics|f?mean|median\w*|(multi)?mode|p?variance|p?stdev",
    "io": r"io|StringIO|BytesIO",
    "array": r"array(?=\.array)",
    "sortedcontainers": r"sortedcontainers|Sorted(List|Dict|Set|KeyList)",
}
# So that `int | None` in a signature works before Python 3.10.
FLAGS = __future__.annotations.compiler_flag if sys.version_info < (3, 10) else 0
DEFINITIONS = (_ast.Import, _ast.ImportFrom, _ast.ClassDef, _ast.FunctionDef)
GIVEN = {kind.__name__: kind for kind in nodes.FIELDS}


class NotLoaded(Exception):
    """Its cause stopped an import or a definition."""


@functools.cache
def source() -> str:
    with open(ATTEMPT, encoding="utf-8") as file:
        text = file.read()
    try:
        parse(text)
    except IndentationError:
        # Tabs typed under the blank attempt's spaces look right in an editor.
        return text.expandtabs(4)
    return text


def parse(text: str) -> Any:
    return compile(text, ATTEMPT, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def exports(module: Any) -> dict[str, Any]:
    public = [name for name in vars(module) if not name.startswith("_")]
    names = getattr(module, "__all__", public)
    return {
        name: getattr(module, name) for name in names if not hasattr(builtins, name)
    }


@functools.cache
def implicit_names() -> dict[str, Any]:
    wanted = [
        name
        for name, words in ON_DEMAND.items()
        if re.search(rf"\b({words})\b", source())
    ]
    names: dict[str, Any] = {}
    modules = {}
    for name in [*wanted, *IMPLICIT_MODULES]:
        try:
            modules[name] = __import__(name)
        except ImportError:
            continue
        names.update(exports(modules[name]))
    modules.pop("datetime", None)  # The class goes before its module.
    return {**names, **modules, **GIVEN, "__file__": ATTEMPT}


def fresh_names() -> dict[str, Any]:
    # Dataclasses look their module up by name.
    module = sys.modules["attempt"] = type(sys)("attempt")
    vars(module).update(implicit_names())
    return vars(module)


def load(text: str, warn: Callable[[BaseException], None]) -> dict[str, Any]:
    """Runs each top-level statement, so that a learner's own failing test stops nothing."""
    names, flags = fresh_names(), FLAGS
    compile(text, ATTEMPT, "exec", flags, dont_inherit=True)
    for statement in parse(text).body:
        alone = _ast.Module([statement], [])
        code = compile(alone, ATTEMPT, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        try:
            exec(code, names)  # noqa: S102
        except MemoryError:
            raise
        except BaseException as error:
            if isinstance(statement, _ast.ImportFrom) and all(
                alias.name in GIVEN for alias in statement.names
            ):
                continue
            is_for_tests = (
                getattr(error, "name", None) == "pytest" or Caller(names).fits()
            )
            if isinstance(statement, DEFINITIONS) and not is_for_tests:
                raise NotLoaded from error
            warn(error)
    return names


def learner_lines(error: BaseException) -> list[int]:
    lines = []
    trace = error.__traceback__
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == ATTEMPT:
            lines.append(trace.tb_lineno)
        trace = trace.tb_next
    return lines[-20:]

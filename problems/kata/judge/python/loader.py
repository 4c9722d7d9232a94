"""Loads an attempt into the environment that LeetCode gives it."""

from __future__ import annotations
import __future__

import _ast
import functools
import re
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any

import given
from caller import CLASS, Caller

ATTEMPT = "kata_attempt.py"
# Annotations are never evaluated, as in Python 3.14, so one may name the class that it is in.
FLAGS = __future__.annotations.compiler_flag
DEFINITIONS = (_ast.Import, _ast.ImportFrom, _ast.ClassDef, _ast.FunctionDef)
# How a line starts, and the minor version of Python 3 that first takes it.
NEWER_SYNTAX = {
    r"match .*:\s*(#.*)?$": 10,
    r"type \w+.*=": 12,
    r"(def|class) \w+\[": 12,
}


class NotLoaded(Exception):
    """Its cause stopped a statement that the attempt needs."""


@functools.cache
def source() -> str:
    text = read(ATTEMPT)
    try:
        parse(text)
    except IndentationError:
        # Tabs typed under the blank attempt's spaces look right in an editor.
        return read("untabbed")
    return text


def read(name: str) -> str:
    with open(name, encoding="utf-8") as file:
        return file.read()


def parse(text: str) -> Any:
    try:
        return compile(text, ATTEMPT, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    except SyntaxError as error:
        line = (error.text or "").strip()
        for start, minor in NEWER_SYNTAX.items():
            if sys.version_info < (3, minor) and re.match(start, line):
                error.msg += f". This form is new in Python 3.{minor}."
        raise


def compiled(program: Any) -> CodeType:
    code: CodeType = compile(program, ATTEMPT, "exec", FLAGS, dont_inherit=True)
    return code


@functools.cache
def implicit_names() -> dict[str, Any]:
    return {**given.names_for(source()), "__file__": ATTEMPT}


def fresh_names() -> dict[str, Any]:
    # Dataclasses look their module up by name.
    module = sys.modules["attempt"] = type(sys)("attempt")
    vars(module).update(implicit_names())
    return vars(module)


def load(text: str, warn: Callable[[BaseException], None]) -> dict[str, Any]:
    return load_tree(parse(text), warn)


def load_tree(tree: Any, warn: Callable[[BaseException], None]) -> dict[str, Any]:
    """Runs each top-level statement, so that a learner's own failing test stops nothing."""
    whole = compiled(tree)
    names = fresh_names()
    for statement in tree.body:
        code = compiled(_ast.Module([statement], []))
        try:
            exec(code, names)  # noqa: S102
        except MemoryError:
            raise
        except BaseException as error:
            if imports_only_given_classes(statement):
                continue
            is_for_tests = (
                getattr(error, "name", None) == "pytest" or Caller(names).fits()
            )
            if isinstance(statement, DEFINITIONS) and not is_for_tests:
                raise NotLoaded from error
            if leaves_an_older_version(code, whole, names):
                raise NotLoaded from error
            warn(error)
    return names


def imports_only_given_classes(statement: Any) -> bool:
    return isinstance(statement, _ast.ImportFrom) and all(
        alias.name in given.CLASSES for alias in statement.names
    )


def leaves_an_older_version(
    failed: CodeType, whole: CodeType, names: dict[str, Any]
) -> bool:
    """Whether the failed statement was to replace something that the judging would then use."""
    replaced = names_in(failed, "STORE_NAME") & names.keys()
    return not replaced.isdisjoint(names_needed(whole))


def names_needed(whole: CodeType) -> set[str]:
    """The class, and the globals that it reaches through the attempt's functions and classes."""
    needed = {CLASS}
    waiting = [CLASS]
    while waiting:
        name = waiting.pop()
        for definition in codes_in(whole):
            if definition.co_name == name:
                found = globals_read(definition) - needed
                needed |= found
                waiting += found
    return needed


def globals_read(code: CodeType) -> set[str]:
    found = names_in(code, "LOAD_GLOBAL")
    for inner in codes_in(code):
        found |= globals_read(inner)
    return found


def codes_in(code: CodeType) -> list[CodeType]:
    return [constant for constant in code.co_consts if isinstance(constant, CodeType)]


def names_in(code: CodeType, operation: str) -> set[str]:
    import dis  # It is slow to import, and few attempts get here.

    steps = dis.get_instructions(code)
    return {step.argval for step in steps if step.opname == operation}


def learner_lines(error: BaseException) -> list[int]:
    lines = []
    trace = error.__traceback__
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == ATTEMPT:
            lines.append(trace.tb_lineno)
        trace = trace.tb_next
    return lines[-20:]

"""Runs the attempt on one case, and records each call, each change to a variable and each return."""

from __future__ import annotations

import ast
import collections
import contextlib
import enum
import itertools
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

import loader
import nodes
from caller import Caller
from timer import OutOfTime, quietly_within

MOST_LINES = 5000
MOST_DEPTH = 200
SECONDS = 1.5
MOST_ITEMS = 12
MOST_LINKS = 8
MOST_CELLS = 2000
MOST_CELLS_NAMED = 3
WIDEST_WHOLE_LIST = 26
SEQUENCES = (list, tuple, collections.deque)
# The one being recorded, which knows the nodes of the input.
callers: list[Caller] = []

# The entries of a list, a table or a dict, by their indices.
Cells = dict[tuple[Any, ...], Any]


class Kind(enum.Enum):
    CALL = enum.auto()
    CHANGE = enum.auto()
    RETURN = enum.auto()


class Event(NamedTuple):
    kind: Kind
    function: str
    line: int
    value: str
    # For a change: the variable, and whether it outlives the call.
    name: str = ""
    is_shared: bool = False
    # For a call.
    is_recursive: bool = False


class Snapshot(NamedTuple):
    text: str
    cells: Cells | None


class Call:
    """One that has not returned yet."""

    def __init__(self, frame: FrameType) -> None:
        self.frame = frame
        self.line = frame.f_lineno
        self.is_raising = False
        self.variables: dict[str, Snapshot] = {}


def brief(value: Any, depth: int = 0) -> str:
    """A short form, in bounded time, of any value."""
    if isinstance(value, str):
        return f'"{value[:40]}"'
    if isinstance(value, int) and value.bit_length() >= 200:
        return "huge"
    if value is None or isinstance(value, (int, float)):
        return repr(value)
    if depth > 2:
        return "…"
    if isinstance(value, (*SEQUENCES, set, frozenset, dict)):
        return brief_container(value, depth)
    fields = getattr(value, "__dict__", {})
    if "next" in fields and "val" in fields and "prev" not in fields:
        return brief_chain(value)
    for name in ("key", "val", "value"):
        if name in fields:
            mark = "'" if "neighbors" in fields and not is_given(value) else ""
            return f"<{brief(fields[name], 2)}{mark}>"
    return type(value).__name__


def is_given(node: Any) -> bool:
    return id(node) in map(id, callers[0].glue.given)


def brief_container(value: Any, depth: int) -> str:
    items = [brief(item, depth + 1) for item in itertools.islice(value, MOST_ITEMS)]
    if isinstance(value, dict):
        pairs = zip(items, value.values())
        items = [f"{key}:{brief(item, depth + 1)}" for key, item in pairs]
    if len(value) > MOST_ITEMS:
        items.append("…")
    inside = ",".join(items)
    if isinstance(value, tuple):
        return f"({inside})"
    if isinstance(value, SEQUENCES):
        return f"[{inside}]"
    return f"{{{inside}}}"


def brief_chain(node: Any) -> str:
    seen: dict[int, str] = {}
    while node is not None and id(node) not in seen and len(seen) < MOST_LINKS:
        seen[id(node)] = brief_link(node)
        node = getattr(node, "next", None)
    if node is None:
        end = "∅"
    elif id(node) in seen:
        end = f"↺{seen[id(node)]}"
    else:
        end = "…"
    return "→".join([*seen.values(), end])


def brief_link(node: Any) -> str:
    """With random pointers, `7'(r:4)` is a copy of 7 whose `random` is the original 4."""
    if not hasattr(node, "random"):
        return brief(getattr(node, "val", node), 2)
    target = (
        "" if node.random is None else f"(r:{value_of_original_or_copy(node.random)})"
    )
    return value_of_original_or_copy(node) + target


def value_of_original_or_copy(node: Any) -> str:
    return brief(getattr(node, "val", node), 2) + ("" if is_given(node) else "'")


def is_table(value: Any) -> bool:
    if not isinstance(value, list) or not value:
        return False
    return all(isinstance(row, list) for row in value[:3])


def entries(value: Any) -> Iterator[tuple[tuple[Any, ...], Any]]:
    if isinstance(value, dict):
        yield from (((key,), cell) for key, cell in value.items())
    elif is_table(value):
        for r, row in enumerate(value):
            if isinstance(row, list):
                yield from (((r, c), cell) for c, cell in enumerate(row))
    else:
        yield from (((at,), cell) for at, cell in enumerate(value))


def snapshot(value: Any) -> Snapshot:
    if not isinstance(value, (list, dict)):
        return Snapshot(brief(value), None)
    cells = {}
    for at, cell in itertools.islice(entries(value), MOST_CELLS):
        cells[at] = cell if isinstance(cell, (int, float)) else brief(cell, 1)
    return Snapshot(brief(value), cells)


def described_change(value: Any, before: Snapshot | None, now: Snapshot) -> str:
    """The new value, or just the cells that changed where those are few and it is long."""
    is_short = len(now.text) <= WIDEST_WHOLE_LIST and not is_table(value)
    if is_short or before is None or not before.cells or now.cells is None:
        return now.text
    changed = []
    for at, cell in now.cells.items():
        if at not in before.cells or before.cells[at] != cell:
            changed.append(at)
    has_shrunk = len(now.cells) < len(before.cells)
    if has_shrunk or not 0 < len(changed) <= MOST_CELLS_NAMED:
        return now.text
    return " ".join(f"{subscripts(at)}={now.cells[at]}" for at in changed)


def subscripts(at: tuple[Any, ...]) -> str:
    return "".join(f"[{brief(index)}]" for index in at)


class ComprehensionsAsGenerators(ast.NodeTransformer):
    """From 3.12 a comprehension runs in its function's frame, where its steps would be recorded.

    A generator still has a frame of its own.
    """

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        return self.gathered(node, ast.List([], ast.Load()))

    def visit_SetComp(self, node: ast.SetComp) -> ast.AST:
        return self.gathered(node, ast.Set([ast.Constant(0)]))

    def visit_DictComp(self, node: ast.DictComp) -> ast.AST:
        return self.gathered(node, ast.Dict([], []))

    def gathered(self, node: Any, example: ast.expr) -> ast.AST:
        """It calls the class of `example`, since the attempt may have its own `list` or `set`."""
        self.generic_visit(node)
        if isinstance(node, ast.DictComp):
            item = ast.Tuple([node.key, node.value], ast.Load())
        else:
            item = node.elt
        container = ast.Attribute(example, "__class__", ast.Load())
        call = ast.Call(container, [ast.GeneratorExp(item, node.generators)], [])
        return ast.fix_missing_locations(ast.copy_location(call, node))


class Recorder:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.is_cut_short = False
        self.steps = 0
        # The lines that have run since the last event.
        self.idle_lines: list[int] = []
        # Each list, table or dict as it was last seen.
        self.tables: dict[str, Cells] = {}
        self.stack: list[Call] = []
        # The variables that outlive a call.
        self.shared: dict[str, Snapshot] = {}
        self.children: dict[tuple[int, str], Any] = {}

    def run(self, case: list[Any], earlier: list[Any] | None) -> None:
        """`earlier` is a case to run first, unrecorded, for the state that it leaves."""
        tree = loader.parse(loader.source())
        if sys.version_info >= (3, 12):
            tree = ComprehensionsAsGenerators().visit(tree)
        with quietly_within(SECONDS):
            caller = Caller(loader.load_tree(tree, lambda _: None))
        callers[:] = [caller]
        try:
            with contextlib.suppress(Exception, SystemExit), quietly_within(SECONDS):
                if earlier is not None:
                    caller.answer(earlier)
                sys.settrace(self.enter)
                caller.answer(case)
        except OutOfTime:
            self.is_cut_short = True
        finally:
            sys.settrace(None)

    def note(self, event: Event) -> None:
        self.events.append(event)
        self.idle_lines.clear()

    def enter(self, frame: FrameType, *_: Any) -> Any:
        code = frame.f_code
        if code.co_filename != loader.ATTEMPT or code.co_name.startswith("<"):
            return None
        if self.stack:
            self.note_changes()
        elif frame.f_back and frame.f_back.f_globals is vars(nodes):
            return None  # The input is being built of the attempt's own nodes.
        args = []
        for name in code.co_varnames[: code.co_argcount]:
            if name != "self":
                args.append(f"{name}={brief(frame.f_locals.get(name))}")
        function = code.co_name
        if function == "__init__":
            function = type(frame.f_locals.get("self")).__name__
        event = Event(Kind.CALL, function, frame.f_lineno, "\n".join(args))
        is_recursive = any(outer.frame.f_code is code for outer in self.stack)
        self.note(event._replace(is_recursive=is_recursive))
        self.stack.append(Call(frame))
        self.note_changes(is_entry=True)
        return self.step

    def step(self, frame: FrameType, kind: str, value: Any) -> Any:
        self.steps += 1
        if self.steps > MOST_LINES or len(self.stack) > MOST_DEPTH:
            raise OutOfTime
        self.note_changes()
        call = self.stack[-1]
        if kind == "exception":
            if not issubclass(value[0], (StopIteration, GeneratorExit)):
                call.is_raising = True
        elif kind == "line":
            call.line = frame.f_lineno
            call.is_raising = False
            self.idle_lines.append(frame.f_lineno)
        else:
            outcome = "raises" if call.is_raising else brief(value)
            self.note(Event(Kind.RETURN, frame.f_code.co_name, frame.f_lineno, outcome))
            self.stack.pop()
        return self.step

    def note_changes(self, is_entry: bool = False) -> None:
        """Records what the line that has just run has changed. On entry it only takes stock."""
        call = self.stack[-1]
        code = call.frame.f_code
        for name, value in self.variables().items():
            for side, child in self.new_children(value):
                self.note_change(f"{name}.{side}", brief(child), is_shared=True)
            is_shared = (
                name in code.co_freevars + code.co_cellvars
                or name.startswith("self.")
                or isinstance(value, (list, dict, set))
            )
            seen = self.shared if is_shared else call.variables
            before = seen.get(name)
            now = snapshot(value)
            # Another call may have had another list of this name since.
            is_same = now in (before, call.variables.get(name))
            call.variables[name] = seen[name] = now
            if is_same:
                continue
            if now.cells is not None:
                self.tables[name] = now.cells
            if not is_entry:
                self.note_change(name, described_change(value, before, now), is_shared)

    def note_change(self, name: str, text: str, is_shared: bool) -> None:
        call = self.stack[-1]
        function = call.frame.f_code.co_name
        self.note(Event(Kind.CHANGE, function, call.line, text, name, is_shared))

    def variables(self) -> dict[str, Any]:
        """Those of the innermost call that are worth showing, and the fields of its `self`."""
        frame = self.stack[-1].frame
        variables = dict(frame.f_locals)
        fields = getattr(variables.pop("self", None), "__dict__", {})
        if frame.f_code.co_name != "__init__" or len(self.stack) == 1:
            variables.update({f"self.{name}": value for name, value in fields.items()})
        shown = {}
        for name, value in variables.items():
            is_internal = name in ("_", "__class__") or not name[0].isidentifier()
            if not is_internal and not callable(value):
                shown[name] = value
        return shown

    def new_children(self, node: Any) -> Iterator[tuple[str, Any]]:
        """A tree node shows only its value, so a change to its children is told apart."""
        fields = getattr(node, "__dict__", {})
        for side in ("left", "right"):
            if side in fields:
                _, before = self.children.get((id(node), side), (node, fields[side]))
                # The node is kept too, so that no other takes its id.
                self.children[id(node), side] = node, fields[side]
                if before is not fields[side]:
                    yield side, fields[side]

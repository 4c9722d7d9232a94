"""Runs the attempt on one case, and records each call, each change to a variable and each return."""

from __future__ import annotations

import collections
import contextlib
import itertools
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

import loader
import nodes
from caller import Caller
from versions import OutOfTime, quietly_within

MOST_LINES = 5000
SECONDS = 1.5
MOST_ITEMS = 12
MOST_CELLS = 2000
SEQUENCES = (list, tuple, collections.deque)
# The one being recorded, which knows the nodes of the input.
callers: list[Caller] = []


class Event(NamedTuple):
    kind: str  # "call", "change" or "return"
    function: str
    line: int
    name: str
    value: str
    # For a change: whether the variable outlives the call. For a call: whether it is recursive.
    is_shared: bool = False


def brief(value: Any, depth: int = 0) -> str:
    """A short form, in bounded time, of any value."""
    if isinstance(value, str):
        return f'"{value[:40]}"'
    if value is None or isinstance(value, (int, float)):
        return (
            repr(value)
            if not isinstance(value, int) or value.bit_length() < 200
            else "huge"
        )
    if depth > 2:
        return "…"
    if isinstance(value, (*SEQUENCES, set, frozenset, dict)):
        some = itertools.islice(value, MOST_ITEMS)
        items = [brief(item, depth + 1) for item in some]
        if isinstance(value, dict):
            items = [
                f"{key}:{brief(item, depth + 1)}"
                for key, item in zip(items, value.values())
            ]
        opening, closing = (
            "()"
            if isinstance(value, tuple)
            else "[]"
            if isinstance(value, SEQUENCES)
            else "{}"
        )
        return opening + ",".join(items + ["…"] * (len(value) > MOST_ITEMS)) + closing
    fields = getattr(value, "__dict__", {})
    if "next" in fields and "val" in fields and "prev" not in fields:
        seen: dict[int, str] = {}
        while value is not None and id(value) not in seen and len(seen) < 8:
            seen[id(value)] = brief(getattr(value, "val", value), 2)
            value = getattr(value, "next", None)
        end = (
            "∅"
            if value is None
            else f"↺{seen[id(value)]}"
            if id(value) in seen
            else "…"
        )
        return "→".join([*seen.values(), end])
    label = next(
        (fields[name] for name in ("key", "val", "value") if name in fields), ...
    )
    is_copy = "neighbors" in fields and id(value) not in map(id, callers[0].glue.given)
    mark = "'" * is_copy
    return type(value).__name__ if label is ... else f"<{brief(label, 2)}{mark}>"


def is_table(value: Any) -> bool:
    return (
        isinstance(value, list)
        and bool(value)
        and all(isinstance(row, list) for row in value[:3])
    )


def cells(value: Any) -> dict[tuple[Any, ...], Any] | None:
    """The entries of a list, a table or a dict, by their indices."""
    if is_table(value):
        rows = ((r, row) for r, row in enumerate(value) if isinstance(row, list))
        found: Any = (((r, c), cell) for r, row in rows for c, cell in enumerate(row))
    elif isinstance(value, (list, dict)):
        found = (
            ((at,), cell)
            for at, cell in (
                value.items() if isinstance(value, dict) else enumerate(value)
            )
        )
    else:
        return None
    some = itertools.islice(found, MOST_CELLS)
    return {
        at: cell if isinstance(cell, (int, float)) else brief(cell, 1)
        for at, cell in some
    }


class Recorder:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.is_cut_short = False
        # Each list or table as it was last seen, and the step and line of each cell's last write.
        self.tables: dict[str, dict[tuple[Any, ...], Any]] = {}
        self.writes: dict[str, dict[tuple[Any, ...], tuple[int, int]]] = {}
        self.stack: list[tuple[FrameType, dict[str, Any]]] = []
        self.shared: dict[str, Any] = {}
        self.last_lines: dict[int, int] = {}
        self.steps = 0
        # The lines that have run since the last event.
        self.idle_lines: list[int] = []
        self.children: dict[tuple[int, str], Any] = {}

    def run(self, case: list[Any], earlier: list[Any] | None = None) -> None:
        """`earlier` is a case to run first, unrecorded, for the state that it leaves."""
        with quietly_within(SECONDS):
            caller = Caller(loader.load(loader.source(), lambda _: None))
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
            self.compare()
        elif frame.f_back and frame.f_back.f_globals is vars(nodes):
            return None  # The input is being built of the attempt's own nodes.
        names = [
            name for name in code.co_varnames[: code.co_argcount] if name != "self"
        ]
        args = "\n".join(f"{name}={brief(frame.f_locals.get(name))}" for name in names)
        is_recursive = any(outer.f_code is code for outer, _ in self.stack)
        name = code.co_name
        if name == "__init__":
            name = type(frame.f_locals.get("self")).__name__
        self.note(Event("call", name, frame.f_lineno, "", args, is_recursive))
        self.stack.append((frame, {}))
        self.last_lines[id(frame)] = frame.f_lineno
        self.compare(is_entry=True)
        return self.step

    def step(self, frame: FrameType, kind: str, value: Any) -> Any:
        self.steps += 1
        if self.steps > MOST_LINES or len(self.stack) > 200:
            raise OutOfTime
        self.compare()
        if kind == "exception":
            if not issubclass(value[0], (StopIteration, GeneratorExit)):
                self.last_lines[-id(frame)] = 1
        elif kind == "line":
            self.last_lines[id(frame)] = frame.f_lineno
            self.last_lines.pop(-id(frame), None)
            self.idle_lines.append(frame.f_lineno)
        else:
            outcome = (
                "raises" if self.last_lines.pop(-id(frame), None) else brief(value)
            )
            self.note(
                Event("return", frame.f_code.co_name, frame.f_lineno, "", outcome)
            )
            self.stack.pop()
        return self.step

    def compare(self, is_entry: bool = False) -> None:
        """Records what the line that has just run has changed."""
        frame, own = self.stack[-1]
        code, line = frame.f_code, self.last_lines[id(frame)]
        variables = dict(frame.f_locals)
        fields = getattr(variables.pop("self", None), "__dict__", {})
        if code.co_name != "__init__" or len(self.stack) == 1:
            variables.update({f"self.{name}": value for name, value in fields.items()})
        for name, value in variables.items():
            if (
                callable(value)
                or name in ("_", "__class__")
                or not name[0].isidentifier()
            ):
                continue
            for side, child in self.new_children(value):
                link = f"{name}.{side}"
                self.note(Event("change", code.co_name, line, link, brief(child), True))
            outlives = name in code.co_freevars + code.co_cellvars or name.startswith(
                "self."
            )
            seen = (
                self.shared if outlives or isinstance(value, (list, dict, set)) else own
            )
            before, now = seen.get(name), (brief(value), cells(value))
            # Another call may have had another list of this name since.
            is_same = now in (before, own.get(name))
            own[name] = seen[name] = now
            if is_same:
                continue
            text = now[0]
            if now[1] is not None:
                text = self.wrote(name, before and before[1], now[1], line) or text
                is_readable = len(now[0]) <= 26 and not is_table(value)
                text = now[0] if is_readable else text
            if not is_entry:
                self.note(
                    Event("change", code.co_name, line, name, text, seen is self.shared)
                )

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

    def wrote(
        self, name: str, before: Any, now: dict[tuple[Any, ...], Any], line: int
    ) -> str:
        """Notes the cells that changed, and gives the one, if it is just one."""
        self.tables[name] = now
        changed = [
            at
            for at, cell in now.items()
            if not before or at not in before or before[at] != cell
        ]
        self.writes.setdefault(name, {}).update(
            {at: (self.steps, line) for at in changed}
        )
        if not before or not 0 < len(changed) < 4 or len(now) < len(before):
            return ""
        return " ".join(
            "".join(f"[{brief(index)}]" for index in at) + f"={now[at]}"
            for at in changed
        )

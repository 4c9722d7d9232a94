"""Calls the attempt under the gauge that the file `gauge` names.

For each input it adds a line to `readings`: the count, and the line to blame or 0.
"""

from __future__ import annotations

import json
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

import loader
from caller import KIND, Caller

with open("gauge", encoding="ascii") as file:
    GAUGE, ARGUMENT = file.read().split(" ", 1)
LINES = json.loads(ARGUMENT)
NODE_FIELDS = ("val", "next", "random", "left", "right")


class Gauge(Caller):
    count = 0
    line = 0

    def measure(self, case: list[Any]) -> None:
        self.answer(case)

    def blame_current_line(self) -> None:
        frame: FrameType | None = sys._getframe()
        while frame is not None and frame.f_code.co_filename != loader.ATTEMPT:
            frame = frame.f_back
        if frame is not None and not self.line:
            self.line = frame.f_lineno


class Counted(list[Any]):
    """A list that counts the items that are read from it."""

    reads = 0

    def __getitem__(self, at: Any) -> Any:
        found = super().__getitem__(at)
        Counted.reads += len(found) if isinstance(at, slice) else 1
        return found

    def __iter__(self) -> Iterator[Any]:
        for at in range(len(self)):
            yield self[at]

    def __reversed__(self) -> Iterator[Any]:
        for at in reversed(range(len(self))):
            yield self[at]

    def __contains__(self, wanted: object) -> bool:
        return any(item == wanted for item in self)

    def __add__(self, other: Any) -> Any:
        return [*self, *other]

    def index(self, wanted: Any, start: Any = 0, stop: Any = sys.maxsize) -> int:
        for at in range(len(self))[start:stop]:
            if self[at] == wanted:
                return at
        raise ValueError(wanted)

    def count(self, wanted: Any) -> int:
        return list(self).count(wanted)

    def sort(self, **order: Any) -> None:
        self[:] = sorted(self, **order)


def counted(value: Any) -> Any:
    return Counted(map(counted, value)) if isinstance(value, list) else value


class Reads(Gauge):
    """The items of the input's lists that are read."""

    def invoke(self, function: Callable[..., Any], args: list[Any]) -> Any:
        args = list(map(counted, args))
        Counted.reads = 0
        result = function(*args)
        self.count = Counted.reads
        return result


class Moves(Gauge):
    """The items that `pop` and `insert` move, on lines that use them at the front."""

    def measure(self, case: list[Any]) -> None:
        moves = dict.fromkeys(LINES, 0)

        def watch(frame: FrameType, event: str, called: Any) -> None:
            if (
                event == "c_call"
                and frame.f_lineno in moves
                and frame.f_code.co_filename == loader.ATTEMPT
                and called.__qualname__ in ("list.pop", "list.insert")
            ):
                moves[frame.f_lineno] += len(called.__self__)

        sys.setprofile(watch)
        try:
            self.answer(case)
        finally:
            sys.setprofile(None)
        self.count, self.line = max((count, line) for line, count in moves.items())


class Memory(Gauge):
    """The peak of bytes beyond the input and a returned list."""

    def measure(self, case: list[Any]) -> None:
        text = json.dumps(case)
        # The input is traced too, so that what replaces a part of it adds nothing.
        tracemalloc.start()
        try:
            self.answer(json.loads(text))
        finally:
            tracemalloc.stop()

    def invoke(self, function: Callable[..., Any], args: list[Any]) -> Any:
        tracemalloc.reset_peak()
        kept, _ = tracemalloc.get_traced_memory()
        result = function(*args)
        left, peak = tracemalloc.get_traced_memory()
        if KIND == "Function" and isinstance(result, list):
            kept = max(kept, left)
        self.count = peak - kept
        return result


class Changes(Gauge):
    """1 if the first argument is left changed, with the line that first changes it."""

    def contents(self, argument: Any) -> list[Any]:
        """A list's items, or the fields of the given nodes, but not those that an attempt adds."""
        if isinstance(argument, list):
            return list(argument)
        return [
            [getattr(node, field, None) for field in NODE_FIELDS]
            for node in self.glue.given
        ]

    def invoke(self, function: Callable[..., Any], args: list[Any]) -> Any:
        before = self.contents(args[0])
        last_line = 0

        def watch(frame: FrameType, _event: str, _: Any) -> Any:
            nonlocal last_line
            if self.line or frame.f_code.co_filename != loader.ATTEMPT:
                return None
            if self.contents(args[0]) != before:
                self.line = last_line
            last_line = frame.f_lineno
            return watch

        sys.settrace(watch)
        try:
            result = function(*args)
        finally:
            sys.settrace(None)
        self.count = int(self.contents(args[0]) != before)
        return result


class SecondPass(Gauge):
    """The nodes that are stepped from after the end of the list has been seen."""

    def invoke(self, function: Callable[..., Any], args: list[Any]) -> Any:
        nodes = self.glue.given
        seen_again: set[int] = set()
        has_seen_the_end = False

        def read(node: Any, field: str) -> Any:
            nonlocal has_seen_the_end
            if field == "next":
                if has_seen_the_end:
                    seen_again.add(id(node))
                    if len(seen_again) == len(nodes) // 2:
                        self.blame_current_line()
                has_seen_the_end |= node is nodes[-1]
            return object.__getattribute__(node, field)

        watched = type("ListNode", (type(nodes[0]),), {"__getattribute__": read})
        for node in nodes:
            node.__class__ = watched
        result = function(*args)
        self.count = len(seen_again)
        return result


GAUGES = {gauge.__name__: gauge for gauge in Gauge.__subclasses__()}
gauge = GAUGES[GAUGE](loader.load(loader.source(), lambda _: None))


def answer(case: list[Any]) -> str:
    gauge.count = 0
    gauge.line = 0
    try:
        gauge.measure(case)
    except RecursionError:
        gauge.count = 0  # A tool has a shallower stack than the judge.
    with open("readings", "a", encoding="ascii") as readings:
        readings.write(f"{gauge.count} {gauge.line}\n")
    return "null"

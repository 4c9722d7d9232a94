"""Calls an attempt on one case, in the way that the problem's signature says."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import nodes


class Method(NamedTuple):
    name: str
    # The tags of its parameters and of its answer, as `nodes.Glue` takes them.
    reads: list[str]
    writes: Any


with open("signature", encoding="utf-8") as file:
    KIND, CLASS, described, IS_RELINKED, HAS_INTERVAL_OBJECTS = json.load(file)
METHODS = [Method(*method) for method in described]
# Python refuses to print an integer of thousands of digits.
MOST_BITS_SHOWN = 1000
DIGITS_PER_BIT = 0.30103
LONGEST_ANSWER = 1 << 22


class Interval(list[int]):
    """Both LeetCode's `[start, end]` and NeetCode's object."""

    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, start: int, end: int) -> None:
        super().__init__([start, end])

    @property
    def start(self) -> int:
        return self[0]

    @start.setter
    def start(self, value: int) -> None:
        self[0] = value

    @property
    def end(self) -> int:
        return self[1]

    @end.setter
    def end(self, value: int) -> None:
        self[1] = value


class Caller:
    # The CPU time of the last call into the attempt.
    nanoseconds = 0

    def __init__(self, names: dict[str, Any]) -> None:
        self.glue = nodes.Glue(names)
        self.cls: Any = names.get(CLASS)

    def fits(self) -> bool:
        has_methods = all(hasattr(self.cls, method.name) for method in METHODS)
        return self.cls is not None and has_methods

    def answer(self, case: list[Any]) -> str:
        self.glue.forget()
        try:
            if KIND == "Class":
                return shown(self.invoke(self.drive, case))
            if KIND != "RoundTrip":
                return shown(self.call(0, case))
            half, value = case
            if half < len(METHODS):
                return shown(self.call(half, [value]))
            return shown(self.call(1, [self.call(0, [value])]))
        except nodes.Broken as broken:
            return f"?{broken}"

    def call(self, method: int, values: list[Any]) -> Any:
        name, reads, writes = METHODS[method]
        args = list(map(self.glue.read, reads, values))
        if HAS_INTERVAL_OBJECTS:
            args[0] = [Interval(start, end) for start, end in args[0]]
        answer = self.invoke(getattr(self.cls(), name), args)
        if KIND == "InPlace":
            answer = args[0]
            writes = reads[0]
        if KIND == "Prefix":
            if type(answer) is not int or not 0 <= answer <= len(args[0]):
                raise nodes.Broken("a length out of range")
            answer = args[0][:answer]
            writes = reads[0]
        return self.glue.write("relinked" if IS_RELINKED else writes, answer)

    def invoke(self, function: Callable[..., Any], args: list[Any]) -> Any:
        # While a timer is set, the clock of the whole process moves only in ticks.
        started = time.thread_time_ns()
        result = function(*args)
        Caller.nanoseconds = time.thread_time_ns() - started
        return result

    def drive(self, calls: list[list[Any]]) -> list[Any]:
        first_call, *other_calls = calls
        made = self.cls(*map(self.glue.read, METHODS[0].reads, first_call[1:]))
        results: list[Any] = [None]
        for index, *args in other_calls:
            name, reads, writes = METHODS[index]
            if any(reads):
                args = list(map(self.glue.read, reads, args))
            result = getattr(made, name)(*args)
            results.append(None if writes is None else self.glue.write(writes, result))
        return results


def shown(answer: object) -> str:
    if isinstance(answer, int) and answer.bit_length() > MOST_BITS_SHOWN:
        sign = "-" if answer < 0 else ""
        return f"{sign}1e{int(answer.bit_length() * DIGITS_PER_BIT)}"
    return repr(answer)[:LONGEST_ANSWER].replace("\n", " ")

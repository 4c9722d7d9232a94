"""A tool: watches the start of a run on one case, and lists its hottest lines in `hot_lines`.

Each line of that is `line runs percent`, then the part of the line that hides a loop, if one does.
"""

from __future__ import annotations

import ast
import collections
import contextlib
import sys
import time
from types import FrameType
from typing import Any

import loader
from caller import Caller
from splice import text, working_nodes
from timer import quietly_within

SECONDS = 1.0
LEAST_SECONDS = 0.05
MOST_LINES = 2
LEAST_PERCENT = 20
# A line that hides a loop is at least this many times slower than the quickest busy line.
SLOWNESS_OF_A_LOOP = 10
LEAST_RUNS = 20
SCANS = ("min", "max", "sum", "sorted", "list", "set", "tuple", "any", "all", "Counter")
SCANNING_METHODS = (
    "index",
    "count",
    "remove",
    "insert",
    "sort",
    "copy",
    "join",
    "find",
)


class Watch:
    """Charges each stretch of CPU time to the line of the attempt that was running."""

    def __init__(self) -> None:
        self.runs: collections.Counter[int] = collections.Counter()
        self.seconds: dict[int, float] = collections.defaultdict(float)
        self.line = 0
        self.since = 0.0

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != loader.ATTEMPT:
            return None
        if self.line:
            self.seconds[self.line] += time.thread_time() - self.since
        self.line = frame.f_lineno
        if event == "line" and not frame.f_code.co_name.endswith(("comp>", "expr>")):
            self.runs[self.line] += 1
        elif event == "return":
            outer = frame.f_back
            is_ours = outer and outer.f_code.co_filename == loader.ATTEMPT
            self.line = outer.f_lineno if outer and is_ours else 0
        self.since = time.thread_time()
        return self.trace

    def seconds_per_run(self, line: int) -> float:
        return self.seconds[line] / max(self.runs[line], 1)

    def is_slow_each_run(self, line: int) -> bool:
        busy = [other for other, runs in self.runs.items() if runs >= LEAST_RUNS]
        quickest = min(map(self.seconds_per_run, busy), default=0.0)
        return (
            line in busy and self.seconds_per_run(line) > SLOWNESS_OF_A_LOOP * quickest
        )


def answer(case: list[Any]) -> str:
    watch = Watch()
    with contextlib.suppress(BaseException), quietly_within(SECONDS):
        caller = Caller(loader.load(loader.source(), lambda _: None))
        sys.settrace(watch.trace)
        caller.answer(case)
    sys.settrace(None)
    with open("hot_lines", "w", encoding="utf-8") as file:
        file.writelines(records(watch))
    return "null"


def records(watch: Watch) -> list[str]:
    total = sum(watch.seconds.values())
    if total < LEAST_SECONDS:
        return []
    found: list[str] = []
    hottest = sorted(watch.runs, key=lambda line: -watch.seconds[line])
    for line in hottest[:MOST_LINES]:
        percent = int(100 * watch.seconds[line] / total)
        hidden = hidden_loop(line) if watch.is_slow_each_run(line) else ""
        if not found or hidden and percent >= LEAST_PERCENT:
            found.append(f"{line} {watch.runs[line]} {percent} {hidden}\n")
    return found


def hidden_loop(line: int) -> str:
    """The one expression on the line that can go through a whole list, if there is only one."""
    on_line = [n for n in working_nodes() if n.lineno == n.end_lineno == line]
    suspects = [node for node in on_line if may_scan(node)]
    if suspects and all(node in ast.walk(suspects[0]) for node in suspects):
        return text(suspects[0])
    return ""


def may_scan(node: Any) -> bool:
    if isinstance(node, ast.Compare):
        return isinstance(node.ops[0], (ast.In, ast.NotIn))
    if isinstance(node, ast.Subscript):
        return isinstance(node.slice, ast.Slice)
    if isinstance(node, ast.BinOp):
        return isinstance(node.left, ast.List) or isinstance(node.right, ast.List)
    if not isinstance(node, ast.Call):
        return False
    if isinstance(node.func, ast.Attribute):
        return node.func.attr in SCANNING_METHODS or text(node).endswith(".pop(0)")
    return text(node.func) in SCANS and len(node.args) == 1

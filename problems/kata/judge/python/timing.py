"""Times each call in CPU time, and tells a loop that may be endless from other slow code."""

from __future__ import annotations

import _ast
import signal
import sys
import threading
import time
from typing import Any

import loader

# A call that takes this much memory may be filling a table. An endless loop that keeps what
# it makes takes more.
LEAST_TABLE_KIB = 512
MOST_TABLE_KIB = 32 << 10


class Clock:
    """The limits on CPU time, and the call that is being timed."""

    def __init__(self) -> None:
        with open("time_limit", "rb") as file:
            self.limit = int.from_bytes(file.read(), "little") / 1e6
        with open("tiny_inputs", encoding="ascii") as file:
            micros, self.tiny_inputs = file.read().split(" ")
        self.tiny_loop_limit = int(micros) / 1e6
        self.has_timer = hasattr(signal, "setitimer")
        self.started = 0.0
        self.calls = 0
        self.kib_when_loaded = 0

    def start(self) -> None:
        self.started = time.process_time()
        if self.has_timer:
            signal.setitimer(signal.ITIMER_PROF, self.limit)

    def elapsed(self) -> float:
        return time.process_time() - self.started

    def is_slow_on_tiny_input(self) -> bool:
        is_tiny = self.tiny_inputs[self.calls - 1 : self.calls] == "1"
        return is_tiny and self.elapsed() > self.tiny_loop_limit

    def may_be_filling_a_table(self, kib_before: int) -> bool:
        taken = peak_kib() - kib_before
        return taken > LEAST_TABLE_KIB and (self.calls == 1 or taken < MOST_TABLE_KIB)


def peak_kib() -> int:
    """The most memory that this process has held, or 0 where there is no `/proc`."""
    try:
        with open("/proc/self/status", "rb") as status:
            return int(status.read().split(b"VmHWM:")[1].split()[0])
    except (OSError, IndexError):
        return 0


def open_ended_loops(node: Any) -> list[range]:
    """The lines of each `while`, and of each `for` over an endless iterator."""
    loops = []
    called = getattr(getattr(node, "iter", None), "func", None)
    name = getattr(called, "id", None) or getattr(called, "attr", None)
    if isinstance(node, _ast.While) or (
        isinstance(node, _ast.For) and name in ("count", "cycle")
    ):
        loops.append(range(node.lineno, (node.end_lineno or 0) + 1))
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, []):
            loops += open_ended_loops(child)
    return loops


def open_ended_loop(worker: threading.Thread) -> int | None:
    """The first line of the innermost such loop that the attempt is in."""
    frame = sys._current_frames().get(worker.ident or 0)
    lines = []
    while frame is not None:
        if frame.f_code.co_filename == loader.ATTEMPT:
            lines.append(frame.f_lineno)
        frame = frame.f_back
    loops = open_ended_loops(loader.parse(loader.source()))
    for line in lines:
        for loop in reversed(loops):
            if line in loop:
                return loop.start
    return None

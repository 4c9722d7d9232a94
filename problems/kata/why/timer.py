"""Interrupts the attempt when it has had its share of CPU time."""

from __future__ import annotations

import _thread
import contextlib
import math
import signal
import sys
import threading
import time
from collections.abc import Iterator

# The processor's own timer ticks too coarsely for a few milliseconds, so a real one prompts a look.
TICK_SECONDS = 0.002
HAS_TIMER = hasattr(signal, "setitimer")

deadline = math.inf


class OutOfTime(BaseException):
    """It is no `Exception`, so that the attempt does not catch it."""


@contextlib.contextmanager
def quietly_within(seconds: float) -> Iterator[None]:
    global deadline
    with contextlib.redirect_stdout(None):
        try:
            deadline = time.process_time() + seconds
            if HAS_TIMER:
                signal.setitimer(signal.ITIMER_REAL, seconds, TICK_SECONDS)
            yield
        finally:
            deadline = math.inf
            if HAS_TIMER:
                signal.setitimer(signal.ITIMER_REAL, 0)


def interrupt_if_late(*_: object) -> None:
    if time.process_time() >= deadline:
        raise OutOfTime


def tick() -> None:
    """Stands in for the timer, which Windows lacks."""
    while True:
        time.sleep(TICK_SECONDS)
        if time.process_time() >= deadline:
            _thread.interrupt_main()


if HAS_TIMER:
    signal.signal(signal.SIGALRM, interrupt_if_late)
else:
    signal.signal(signal.SIGINT, interrupt_if_late)
    sys.setswitchinterval(TICK_SECONDS / 2)
    threading.Thread(target=tick, daemon=True).start()

"""A tool: answers [edit's number, milliseconds, case…] with that edited version of the attempt."""

from __future__ import annotations

import contextlib
import functools
import json
import signal
import time
import warnings
from collections.abc import Iterator
from typing import Any

import loader
from caller import Caller

warnings.simplefilter("ignore")
LINES = loader.source().split("\n")
failed: set[int] = set()


class OutOfTime(BaseException):
    """It is no `Exception`, so that the attempt does not catch it."""


@contextlib.contextmanager
def quietly_within(seconds: float) -> Iterator[None]:
    """Counts processor time, which a busy machine does not stretch. Windows has no such timer."""
    has_timer, end = hasattr(signal, "setitimer"), time.process_time() + seconds

    def interrupt(*_: Any) -> None:
        if time.process_time() >= end:
            raise OutOfTime

    if has_timer:
        signal.signal(signal.SIGALRM, interrupt)
        # The processor's own timer ticks too coarsely for a few milliseconds.
        signal.setitimer(signal.ITIMER_REAL, seconds, 0.002)
    try:
        with contextlib.redirect_stdout(None):
            yield
    finally:
        if has_timer:
            signal.setitimer(signal.ITIMER_REAL, 0)


@functools.cache
def edits() -> list[str]:
    with open("edits", encoding="utf-8") as file:
        return file.read().split("\n")


@functools.lru_cache(maxsize=1)
def version(number: int) -> Caller:
    first, end, new = json.loads(edits()[number])[3:]
    source, names = "\n".join(LINES[:first] + new + LINES[end:]), loader.fresh_names()
    try:
        exec(compile(source, loader.ATTEMPT, "exec", loader.FLAGS), names)  # noqa: S102
    except SyntaxError:
        raise
    except (Exception, SystemExit):  # noqa: BLE001
        # The quick way has met the learner's own top-level test.
        names = loader.load(source, lambda _: None)
    return Caller(names)


def answer(case: list[Any]) -> str:
    number, milliseconds, *args = case
    if number not in failed:
        try:
            with quietly_within(1):
                caller = version(number)
            with quietly_within(milliseconds / 1000):
                return caller.answer(args)
        except BaseException:  # noqa: BLE001
            failed.add(number)
    return "failed"

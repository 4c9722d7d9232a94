"""A tool: answers [edit's number, milliseconds, case…] with that edited version of the attempt."""

from __future__ import annotations

import functools
import warnings
from typing import Any

import loader
from caller import Caller
from timer import quietly_within

LOADING_SECONDS = 1

warnings.simplefilter("ignore")
LINES = loader.source().split("\n")
# edits.py describes these.
RECORDS = loader.read("edits").split("\0")
failed: set[int] = set()


@functools.lru_cache(maxsize=1)
def version(number: int) -> Caller:
    header, *new = RECORDS[number].split("\n")
    first, end = map(int, header.split(" ")[3:])
    source = "\n".join(LINES[:first] + new + LINES[end:])
    code = loader.compiled(source)
    names = loader.fresh_names()
    try:
        exec(code, names)  # noqa: S102
    except (Exception, SystemExit):  # noqa: BLE001
        # The quick way has met the learner's own top-level test.
        names = loader.load(source, lambda _: None)
    return Caller(names)


def answer(case: list[Any]) -> str:
    number, milliseconds, *args = case
    if number not in failed:
        try:
            with quietly_within(LOADING_SECONDS):
                caller = version(number)
            with quietly_within(milliseconds / 1000):
                return caller.answer(args)
        except BaseException:  # noqa: BLE001
            failed.add(number)
    return "failed"

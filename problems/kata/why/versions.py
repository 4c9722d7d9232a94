"""A tool: runs edited versions of the attempt on the same cases.

The first input is [how often a version may fail to end, then [milliseconds, longest answer, case…]s].
Each later one is [the number of a version], and adds a line to the file `outcomes`. That has a
field for each case that was run: `=` and the answer, `!` and the crash with its line, or `-` if it did not end.
"""

from __future__ import annotations

import json
import warnings
from typing import Any, NamedTuple

import loader
from caller import Caller
from timer import OutOfTime, quietly_within

LOADING_SECONDS = 0.3
ENDLESS = "-"

warnings.simplefilter("ignore")
LINES = loader.source().split("\n")
# Each is the line `first end`, then the lines that take the place of those.
RECORDS = loader.read("versions").split("\0")


class Case(NamedTuple):
    seconds: float
    longest_answer: int
    # As JSON, since a call may change its arguments.
    args: str


cases: list[Case] = []
most_endless = 0


def answer(given: list[Any]) -> str:
    global most_endless
    if cases:
        line = "\t".join(outcomes(given[0]))
        with open("outcomes", "a", encoding="utf-8", errors="replace") as file:
            file.write(f"{line}\n")
    else:
        most_endless = given[0]
        for milliseconds, longest_answer, *args in given[1:]:
            cases.append(Case(milliseconds / 1000, longest_answer, json.dumps(args)))
    return "null"


def version(number: int) -> Caller:
    header, *new = RECORDS[number].split("\n")
    first, end = map(int, header.split(" "))
    source = "\n".join(LINES[:first] + new + LINES[end:])
    code = loader.compiled(source)
    names = loader.fresh_names()
    try:
        exec(code, names)  # noqa: S102
    except (Exception, SystemExit):  # noqa: BLE001
        # The quick way has met the learner's own top-level test.
        names = loader.load(source, lambda _: None)
    return Caller(names)


def outcomes(number: int) -> list[str]:
    try:
        with quietly_within(LOADING_SECONDS):
            caller = version(number)
    except BaseException:  # noqa: BLE001
        return []
    found = []
    for case in cases:
        found.append(outcome(caller, case))
        if found[-1] == ENDLESS and found.count(ENDLESS) == most_endless:
            break
    return found


def outcome(caller: Caller, case: Case) -> str:
    args = json.loads(case.args)
    try:
        with quietly_within(case.seconds):
            text = caller.answer(args)
    except (OutOfTime, RecursionError, MemoryError):
        return ENDLESS
    except BaseException as error:  # noqa: BLE001
        *_, line = 0, *loader.learner_lines(error)
        return f"!{type(error).__name__} {line}"
    return "=" + text[: case.longest_answer].replace("\t", " ")

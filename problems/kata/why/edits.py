"""A tool: writes the candidate edits to the file `edits`, the likeliest first.

Each line is [slip, rank, line, first, end, new lines], where `first` and `end` count from 0.
"""

from __future__ import annotations

import itertools
import json
from typing import Any

from slips import all_slips
from splice import SOURCE, applied

MOST = 6000


def answer(case: list[Any]) -> str:
    (wants_all,) = case
    found = all_slips()
    if wants_all:
        from expressions import expression_edits
        from scopes import scope_edits
        from statements import statement_edits

        found = itertools.chain(
            found, scope_edits(), expression_edits(), statement_edits()
        )
    old, seen = SOURCE.decode().split("\n"), {SOURCE.decode()}
    ranked = sorted(
        found, key=lambda edit: (edit.rank, sum(len(s.new) for s in edit.splices) // 24)
    )
    with open("edits", "w", encoding="utf-8") as file:
        for edit in ranked[:MOST]:
            source = applied(edit)
            if source not in seen:
                seen.add(source)
                new = source.split("\n")
                first = common(old, new)
                kept = common(old[first:][::-1], new[first:][::-1])
                change = [first, len(old) - kept, new[first : len(new) - kept]]
                print(
                    json.dumps(
                        [edit.slip, edit.rank, edit.line, *change], ensure_ascii=False
                    ),
                    file=file,
                )
    return "null"


def common(old: list[str], new: list[str]) -> int:
    pairs = enumerate(zip(old, new))
    return next((at for at, (a, b) in pairs if a != b), min(len(old), len(new)))

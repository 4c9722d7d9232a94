"""A tool: writes the candidate edits to the file `edits`, the likeliest first.

A record is the line `slip rank line first end`, then the new lines, then a NUL. The new lines take
the place of those from `first` up to `end`, which count from 0.
"""

from __future__ import annotations

from typing import Any

from slips import all_slips
from splice import SOURCE, Edit, applied

MOST_EDITS = 6000
# Among edits of one rank the shorter comes first, if it is shorter by about this much.
LENGTH_THAT_COUNTS = 24


def answer(case: list[Any]) -> str:
    (wants_every_edit,) = case
    edits = list(all_slips())
    if wants_every_edit:
        # These are imported late, since each failed check asks for the slips alone.
        from expressions import expression_edits
        from scopes import scope_edits
        from statements import statement_edits

        edits += [*scope_edits(), *expression_edits(), *statement_edits()]
    edits.sort(key=unlikeliness)

    seen = {SOURCE.decode()}
    with open("edits", "w", encoding="utf-8") as file:
        for edit in edits[:MOST_EDITS]:
            source = applied(edit)
            if source not in seen:
                seen.add(source)
                file.write(record(edit, source))
    return "null"


def unlikeliness(edit: Edit) -> tuple[int, int]:
    length = sum(len(splice.new) for splice in edit.splices)
    return edit.rank, length // LENGTH_THAT_COUNTS


def record(edit: Edit, source: str) -> str:
    old = SOURCE.decode().split("\n")
    new = source.split("\n")
    first = common_start(old, new)
    kept_at_end = common_start(old[first:][::-1], new[first:][::-1])
    header = f"{edit.slip} {edit.rank} {edit.line} {first} {len(old) - kept_at_end}"
    return "\n".join([header, *new[first : len(new) - kept_at_end]]) + "\0"


def common_start(old: list[str], new: list[str]) -> int:
    for at, (old_line, new_line) in enumerate(zip(old, new)):
        if old_line != new_line:
            return at
    return min(len(old), len(new))

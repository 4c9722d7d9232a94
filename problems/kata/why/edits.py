"""A tool: writes the candidate edits to the file `edits`, the likeliest first.

A record is the line `slip rank lines first end reason`, then the new lines, then a NUL. The new
lines take the place of those from `first` up to `end`, which count from 0.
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
    edits = list(all_slips(is_for_naming=not wants_every_edit))
    if wants_every_edit:
        edits = every_edit(edits)
    else:
        edits.sort(key=unlikeliness)

    seen = {SOURCE.decode()}
    with open("edits", "w", encoding="utf-8") as file:
        for edit in edits[:MOST_EDITS]:
            source = applied(edit)
            if source not in seen:
                seen.add(source)
                file.write(record(edit, source))
    return "null"


def every_edit(slips: list[Edit]) -> list[Edit]:
    # These are imported late, since each failed check asks for the slips alone.
    from branches import deletions
    from expressions import expression_edits
    from misuses import misuse_edits
    from repeats import repeat_edits
    from results import result_edits
    from scopes import scope_edits
    from speedups import speed_edits
    from statements import statement_edits

    leading = [*speed_edits(), *scope_edits(), *result_edits(), *deletions()]
    others = [*slips, *misuse_edits(), *expression_edits(), *repeat_edits()]
    others += statement_edits()
    others.sort(key=unlikeliness)
    return sorted(leading + others, key=lambda edit: edit.rank)


def unlikeliness(edit: Edit) -> tuple[int, int]:
    length = sum(len(splice.new) for splice in edit.splices)
    return edit.rank, length // LENGTH_THAT_COUNTS


def record(edit: Edit, source: str) -> str:
    old = SOURCE.decode().split("\n")
    new = source.split("\n")
    first = common_start(old, new)
    kept_at_end = common_start(old[first:][::-1], new[first:][::-1])
    lines = ",".join(map(str, [edit.line, *edit.other_lines]))
    end = len(old) - kept_at_end
    header = f"{edit.slip} {edit.rank} {lines} {first} {end} {edit.reason}"
    return "\n".join([header, *new[first : len(new) - kept_at_end]]) + "\0"


def common_start(old: list[str], new: list[str]) -> int:
    for at, (old_line, new_line) in enumerate(zip(old, new)):
        if old_line != new_line:
            return at
    return min(len(old), len(new))

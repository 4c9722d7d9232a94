"""A tool: answers a case with the attempt's tables of numbers, as they stood at the end.

Each is [name, is flat, cells], and each cell is [row, column, value, step, line] of its last write.
"""

from __future__ import annotations

import json
from typing import Any

from recorder import Recorder


def answer(case: list[Any]) -> str:
    recorder = Recorder()
    recorder.run(case)
    found = []
    for name, cells in recorder.tables.items():
        writes, entries = recorder.writes[name], []
        for at, cell in cells.items():
            place = (
                at if len(at) == 2 else at[0] if isinstance(at[0], tuple) else (0, *at)
            )
            if list(map(type, place)) == [int, int]:
                text = str(int(cell) if isinstance(cell, bool) else cell)
                entries.append([*place, text, *writes[at]])
        is_flat = all(len(at) == 1 and not isinstance(at[0], tuple) for at in cells)
        found.append([name, is_flat, entries])
    return json.dumps([] if recorder.is_cut_short else found)

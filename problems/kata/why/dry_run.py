"""A tool: lays out a recording as an interviewer would ask for it, in the file `dry_run`.

It takes [an earlier case to run first, or None, then the arguments of the case].
"""

from __future__ import annotations

from typing import Any

from recorder import MOST_LINES, Cells, Event, Kind, Recorder

WIDTH = 78
MOST_ROWS = 26
MOST_COLUMNS = 7
MOST_TABLE_ROWS = 8
MOST_TABLE_COLUMNS = 12
MOST_INDENTS = 16
# What a call's line leaves free for its answer.
ROOM_FOR_ANSWER = 14


class Changes:
    """One row of the steps: what some lines that ran in order have changed."""

    def __init__(self, line: int) -> None:
        self.first_line = line
        self.last_line = line
        self.values: dict[str, str] = {}

    def place(self) -> str:
        if self.first_line == self.last_line:
            return str(self.first_line)
        return f"{self.first_line}-{self.last_line}"


def answer(case: list[Any]) -> str:
    earlier, *args = case
    recorder = Recorder()
    recorder.run(args, earlier)
    events = recorder.events
    recursive = {event.function for event in events if event.is_recursive}
    parts = []
    if earlier is not None:
        parts.append(["After that earlier case:"])
    parts.append(steps(events, recursive))
    parts.append(call_tree(events, recursive))
    changed = {event.name for event in events}
    for name, cells in recorder.tables.items():
        if name in changed:
            parts.append(table(name, cells))
    if recorder.is_cut_short:
        parts.append([why_it_stops(recorder)])
    with open("dry_run", "w", encoding="utf-8", errors="replace") as file:
        file.write("\n\n".join("\n".join(part) for part in parts if part))
    return "null"


def why_it_stops(recorder: Recorder) -> str:
    if len(recorder.idle_lines) > MOST_LINES // 2:
        lines = ", ".join(map(str, sorted(set(recorder.idle_lines[-500:]))))
        return f"Then no variable changes, and these lines repeat: {lines}."
    return f"The dry run stops here, after {min(recorder.steps, MOST_LINES)} steps."


def shorten(text: str, width: int = WIDTH) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def abridged(rows: list[Any], noun: str) -> list[Any]:
    if len(rows) <= MOST_ROWS:
        return rows
    head = MOST_ROWS * 2 // 3
    tail = MOST_ROWS // 3
    return [*rows[:head], f"⋮ {len(rows) - head - tail} {noun} left out", *rows[-tail:]]


def called(function: str, args: list[str]) -> str:
    return f"{function}({', '.join(args)})"


def step_rows(events: list[Event], recursive: set[str]) -> list[Changes | str]:
    """The outermost calls and returns as text, and the changes between them.

    A row of changes ends where a loop goes round.
    """
    rows: list[Changes | str] = []
    stack: list[str] = []
    for event in events:
        if event.kind is Kind.CALL:
            if not stack:
                rows.append(called(event.function, event.value.splitlines()))
            stack.append(event.function)
        elif event.kind is Kind.RETURN:
            stack.pop()
            is_telling = event.value != "None" or event is events[-1]
            if not stack and event.function not in recursive and is_telling:
                verb = "" if event.value == "raises" else "returns "
                rows.append(f"{event.line:<4}  {verb}{event.value}")
        elif recursive.isdisjoint(stack):
            row = rows[-1]
            if (
                isinstance(row, str)
                or event.name in row.values
                or event.line < row.last_line
            ):
                row = Changes(event.line)
                rows.append(row)
            row.values[event.name] = event.value
            row.last_line = event.line
    return rows


def steps(events: list[Event], recursive: set[str]) -> list[str]:
    """The variables of all but the recursive calls."""
    rows = step_rows(events, recursive)
    changes = [row.values for row in rows if isinstance(row, Changes)]
    texts = [row for row in rows if isinstance(row, str)]
    if not changes:
        return [] if recursive else abridged(list(map(shorten, texts)), "steps")

    names = list({name: None for row in changes for name in row})
    counts = {name: sum(name in row for row in changes) for name in names}
    busiest = sorted(names, key=lambda name: -counts[name])[:MOST_COLUMNS]
    # What is set once takes a line, and leaves the columns to what changes.
    set_once = []
    if len(names) > 4:
        set_once = [name for name in changes[0] if counts[name] == 1]
    columns = [name for name in names if name in busiest and name not in set_once]
    hidden = [name for name in names if name not in columns + set_once]

    grid: list[Any] = []
    for row in rows:
        if isinstance(row, str):
            grid.append(row)
        elif any(name in row.values for name in columns):
            grid.append([row.place(), *(row.values.get(name, "") for name in columns)])

    lines = []
    # A lone call heads the steps. The text of a return starts with its line's number.
    if sum(not text[0].isdigit() for text in texts) == 1:
        lines.append(grid.pop(0))
    if set_once:
        settings = [f"{name} = {changes[0][name]}" for name in set_once]
        lines.append(f"with {', '.join(settings)}")
    lines += aligned([["line", *columns], *abridged(grid, "steps")])
    if hidden:
        lines.append(f"Not shown: {', '.join(hidden)}.")
    return list(map(shorten, lines))


def aligned(rows: list[Any]) -> list[str]:
    """A row that is a string stands as it is."""
    cells = [row for row in rows if isinstance(row, list)]
    widths = [max(map(len, column)) for column in zip(*cells)]
    while sum(widths) + 2 * len(widths) > WIDTH + 2:
        widths[widths.index(max(widths))] -= 1
    lines = []
    for row in rows:
        if isinstance(row, list):
            pairs = zip(row, widths)
            row = "  ".join(shorten(cell, width).ljust(width) for cell, width in pairs)
        lines.append(shorten(row.rstrip()))
    return lines


def constant_arguments(events: list[Event], recursive: set[str]) -> set[str]:
    """Those that are the same in every recursive call, and so not worth repeating."""
    calls = []
    for event in events:
        if event.kind is Kind.CALL and event.function in recursive:
            calls.append(set(event.value.splitlines()))
    return set.intersection(*calls) if len(calls) > 1 else set()


def call_tree(events: list[Event], recursive: set[str]) -> list[str]:
    """The recursive calls as a tree, with what they change outside themselves."""
    constant = constant_arguments(events, recursive)
    lines: list[str] = []
    # For each call that has not returned, its place in `lines`, if it has one.
    open_calls: list[int | None] = []
    for event in events:
        depth = sum(at is not None for at in open_calls)
        margin = "│ " * min(depth, MOST_INDENTS)
        if event.kind is Kind.CALL and event.function in recursive:
            open_calls.append(len(lines))
            args = event.value.splitlines()
            varying = [arg for arg in args if arg not in constant]
            call = called(event.function, varying or args)
            lines.append(shorten(margin + call, WIDTH - ROOM_FOR_ANSWER))
        elif event.kind is Kind.CALL:
            open_calls.append(None)
        elif event.kind is Kind.RETURN:
            at = open_calls.pop()
            if at is not None and event.value != "None":
                lines[at] += f" → {event.value}"
        elif depth and event.is_shared:
            names_cells = event.value.startswith("[") and "]=" in event.value
            equals = "" if names_cells else " = "
            change = f"{event.name}{equals}{event.value}"
            lines.append(f"{margin}line {event.line}: {change}")
    return abridged(list(map(shorten, lines)), "lines")


def is_row_and_column(place: Any) -> bool:
    return isinstance(place, tuple) and list(map(type, place)) == [int, int]


def table(name: str, cells: Cells) -> list[str]:
    """A list of lists, or a dict whose keys are pairs, as it stood at the end."""
    places = {(at if len(at) == 2 else at[0]): cell for at, cell in cells.items()}
    if not places or not all(map(is_row_and_column, places)):
        return []
    rows = sorted({row for row, _ in places})
    columns = sorted({column for _, column in places})
    if len(next(iter(cells))) == 2:
        rows = list(range(rows[-1] + 1))  # An empty row has no cell to show it.

    title = f"{name} at the end"
    if len(rows) > MOST_TABLE_ROWS or len(columns) > MOST_TABLE_COLUMNS:
        title += ", its top left corner"
    columns = columns[:MOST_TABLE_COLUMNS]
    grid = [["", *(f"[{column}]" for column in columns)]]
    for row in rows[:MOST_TABLE_ROWS]:
        shown = [str(places.get((row, column), "")) for column in columns]
        grid.append([f"[{row}]", *shown])
    return [title, *aligned(grid)]

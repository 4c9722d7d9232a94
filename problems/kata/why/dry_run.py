"""A tool: lays out a recording as an interviewer would ask for it, in the file `dry_run`."""

from __future__ import annotations

from typing import Any

from recorder import MOST_LINES, Event, Recorder

WIDTH = 78
MOST_ROWS = 26
MOST_COLUMNS = 7
MOST_TABLE_ROWS = 8


def answer(case: list[Any]) -> str:
    recorder = Recorder()
    recorder.run(case[1:], earlier=case[0])
    events = recorder.events
    recursive = {
        event.function for event in events if event.kind == "call" and event.is_shared
    }
    parts = [steps(events, recursive), calls(events, recursive)]
    if case[0] is not None:
        parts.insert(0, ["After that earlier case:"])
    changed = {event.name for event in events if event.kind == "change"}
    parts += [
        table(name, cells) for name, cells in recorder.tables.items() if name in changed
    ]
    if recorder.is_cut_short and len(recorder.idle_lines) > MOST_LINES // 2:
        again = ", ".join(map(str, sorted(set(recorder.idle_lines[-500:]))))
        parts.append([f"Then no variable changes, and these lines repeat: {again}."])
    elif recorder.is_cut_short:
        parts.append(
            [f"The dry run stops here, after {min(recorder.steps, MOST_LINES)} steps."]
        )
    with open("dry_run", "w", encoding="utf-8", errors="replace") as file:
        file.write("\n\n".join("\n".join(part) for part in parts if part))
    return "null"


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def abridged(rows: list[Any], noun: str) -> list[Any]:
    if len(rows) <= MOST_ROWS:
        return rows
    head, tail = MOST_ROWS * 2 // 3, MOST_ROWS // 3
    return [*rows[:head], f"⋮ {len(rows) - head - tail} {noun} left out", *rows[-tail:]]


def called(event: Event) -> str:
    return f"{event.function}({', '.join(event.value.splitlines())})"


def steps(events: list[Event], recursive: set[str]) -> list[str]:
    """The variables of all but the recursive calls. A row ends where a loop goes round."""
    rows: list[Any] = []
    stack: list[str] = []
    last_line = 0
    for event in events:
        if event.kind == "call":
            if not stack:
                rows.append(called(event))
            stack.append(event.function)
        elif event.kind == "return":
            stack.pop()
            if not stack and event.function not in recursive:
                verb = "" if event.value == "raises" else "returns "
                if event.value != "None" or event is events[-1]:
                    rows.append(f"{event.line:<4}  {verb}{event.value}")
        elif recursive.isdisjoint(stack):
            if (
                isinstance(rows[-1], str)
                or event.name in rows[-1]
                or event.line < last_line
            ):
                rows.append({"": [event.line]})
            rows[-1][event.name] = event.value
            rows[-1][""].append(event.line)
            last_line = event.line
    changes = [row for row in rows if isinstance(row, dict)]
    if not changes:
        return (
            []
            if recursive
            else abridged([shorten(row, WIDTH) for row in rows], "steps")
        )

    names = list({name: None for row in changes for name in row if name})
    counts = {name: sum(name in row for row in changes) for name in names}
    busiest = sorted(names, key=lambda name: -counts[name])[:MOST_COLUMNS]
    # What is set once takes a line, and leaves the columns to what changes.
    once = [
        name
        for name in names
        if counts[name] == 1 and len(names) > 4 and name in changes[0]
    ]
    columns = [name for name in names if name in busiest and name not in once]
    lines = []
    if once:
        lines.append(
            shorten(
                "with " + ", ".join(f"{name} = {changes[0][name]}" for name in once),
                WIDTH,
            )
        )
    grid: list[Any] = []
    for row in rows:
        if isinstance(row, str):
            grid.append(row)
        elif any(name in row for name in columns):
            first, last = row[""][0], row[""][-1]
            place = str(first) if first == last else f"{first}-{last}"
            grid.append([place, *(row.get(name, "") for name in columns)])
    if sum(isinstance(row, str) and not row[0].isdigit() for row in rows) == 1:
        lines.insert(0, shorten(grid.pop(0), WIDTH))
    lines += aligned([["line", *columns], *abridged(grid, "steps")])
    hidden = [name for name in names if name not in columns + once]
    return lines + [shorten(f"Not shown: {', '.join(hidden)}.", WIDTH)] * bool(hidden)


def aligned(rows: list[Any]) -> list[str]:
    """A row that is a string stands as it is."""
    cells = [row for row in rows if isinstance(row, list)]
    widths = [max(map(len, column)) for column in zip(*cells)]
    while sum(widths) + 2 * len(widths) > WIDTH + 2:
        widths[widths.index(max(widths))] -= 1
    lines = []
    for row in rows:
        if isinstance(row, list):
            row = "  ".join(
                shorten(cell, wide).ljust(wide) for cell, wide in zip(row, widths)
            )
        lines.append(shorten(row.rstrip(), WIDTH))
    return lines


def calls(events: list[Event], recursive: set[str]) -> list[str]:
    """The recursive calls as a tree, with what they change outside themselves."""
    lines: list[str] = []
    open_calls: list[int | None] = []
    arguments = [
        set(e.value.splitlines())
        for e in events
        if e.kind == "call" and e.function in recursive
    ]
    constant = set.intersection(*arguments) if len(arguments) > 1 else set()
    for event in events:
        depth = sum(at is not None for at in open_calls)
        margin = "│ " * min(depth, 16)
        if event.kind == "call":
            open_calls.append(len(lines) if event.function in recursive else None)
            if event.function in recursive:
                varying = [
                    arg for arg in event.value.splitlines() if arg not in constant
                ]
                lines.append(
                    shorten(
                        margin
                        + called(
                            event._replace(
                                value="\n".join(varying or event.value.splitlines())
                            )
                        ),
                        WIDTH - 14,
                    )
                )
        elif event.kind == "return":
            at = open_calls.pop()
            if at is not None and event.value != "None":
                lines[at] += f" → {event.value}"
        elif depth and event.is_shared:
            equals = (
                "" if event.value.startswith("[") and "]=" in event.value else " = "
            )
            lines.append(
                f"{margin}line {event.line}: {event.name}{equals}{event.value}"
            )
    return abridged([shorten(line, WIDTH) for line in lines], "lines")


def table(name: str, cells: dict[tuple[Any, ...], Any]) -> list[str]:
    """A list of lists, or a dict whose keys are pairs, as it stood at the end."""
    places = {(at if len(at) == 2 else at[0]): cell for at, cell in cells.items()}
    if not places or not all(
        isinstance(at, tuple) and list(map(type, at)) == [int, int] for at in places
    ):
        return []
    rows, cols = (sorted({at[axis] for at in places}) for axis in (0, 1))
    if len(next(iter(cells))) == 2:
        rows = list(range(rows[-1] + 1))  # An empty row has no cell to show it.
    shown_rows, shown_cols = rows[:MOST_TABLE_ROWS], cols[:12]
    grid = [
        [f"[{r}]", *(str(places.get((r, c), "")) for c in shown_cols)]
        for r in shown_rows
    ]
    is_cropped = (shown_rows, shown_cols) != (rows, cols)
    title = f"{name} at the end" + ", its top left corner" * is_cropped
    return [title, *aligned([["", *(f"[{c}]" for c in shown_cols)], *grid])]

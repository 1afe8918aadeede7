"""Tables side by side, as books print the two fleets of a battle, or one long list. Each is made a sheet of its own."""

from dataclasses import replace
from itertools import pairwise

from weathergage.loading.nations import known_nation, nations_in
from weathergage.loading.tables.grid import SheetRow, Worksheet, trimmed
from weathergage.loading.tables.headings import key_of, repeats_at
from weathergage.loading.tables.phrases.sections import section

_HEADER_WITHIN = 50


def set_apart(sheet: Worksheet) -> list[Worksheet]:
    """The sheet itself, unless a row has the same run of headings more than once."""
    for at, header in enumerate(sheet.rows[:_HEADER_WITHIN]):
        if edges := _edges(header):
            titled = [
                *sheet.rows[:at],
                replace(header, cells=[cell if nations_in(cell) else "" for cell in header.cells]),
            ]
            header.cells = list(map(_as_heading, header.cells))
            parts = [range(*pair) for pair in pairwise([0, *edges, max(len(row.cells) for row in sheet.rows)])]
            titles = _titles(titled, len(parts))
            places = ("left", "right") if len(parts) == 2 else [f"part {at + 1}" for at in range(len(parts))]
            names = titles or [f"{sheet.name} {place}".strip().capitalize() for place in places]
            runs_on = not titles and len(parts) > 2
            return [_part(sheet, name, columns, header, runs_on) for name, columns in zip(names, parts, strict=True)]
    return [sheet]


def _edges(header: SheetRow) -> list[int]:
    """The columns at which the second table and any others start."""
    if len(header.filled) > 1 and all(
        key_of(header[at]) == "guns" and at and not header[at - 1] for at in header.filled
    ):
        return [at - 1 for at in header.filled[1:]]  # their names have no headings
    return [header.filled[at] for at in repeats_at([_as_heading(cell) for cell in header.cells if cell])]


def _as_heading(cell: str) -> str:
    """Each column of names may be headed by its nation."""
    return "Ship" if nations_in(cell) and len(cell) < 30 else cell


def _titles(above: list[SheetRow], tables: int) -> list[str]:
    """The sides that are named over them. Pasted as text, the titles slide together, but keep their order."""
    for row in reversed(above):
        titles = [_side_named(cell) for cell in row.cells if cell]
        if len(titles) == tables and all(titles):
            names = ["-".join(title) for title in titles]
            return names if len(set(names)) == tables else []
    return []


def _side_named(title: str) -> list[str]:
    """Its nations, or else its part in the game, as in "Red team"."""
    if nation := known_nation(title.partition(" (")[0]):
        return [nation]
    return nations_in(title) or ([said.name] if (said := section(title)).level == "fleet" else [])


def _part(sheet: Worksheet, name: str, columns: range, header: SheetRow, runs_on: bool) -> Worksheet:
    rows = []
    for row in sheet.rows:
        cells = [cell if column in columns else "" for column, cell in enumerate(row.cells)]
        if columns.start and row.line > header.line and _heads_both(row):
            cells = [""] * columns.start + [row.cells[-1]]
        if cells := trimmed(cells):
            rows.append(replace(row, sheet=name, cells=cells, overflows=False))
    merged = [each for each in sheet.merged if each[0] in columns]
    return replace(sheet, name=name, rows=rows, merged=merged, is_half=True, runs_on=runs_on)


def _heads_both(row: SheetRow) -> bool:
    return len(row.filled) == 1 and section(row.cells[-1]).level in ("squadron", "class")

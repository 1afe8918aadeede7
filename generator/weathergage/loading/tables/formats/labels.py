"""A form may have "Nation:" in one cell and "French" in the next, above its table."""

from weathergage.loading.nations import known_nation
from weathergage.loading.tables.grid import Worksheet
from weathergage.loading.tables.headings import key_of, plain, recognised

_NEAR_THE_TOP = 12  # rows


def unlabel_title(sheet: Worksheet) -> None:
    """The nation is left alone on its row, where it is read as any title is."""
    top = sheet.rows[:_NEAR_THE_TOP]
    header = next((at for at, row in enumerate(top) if {"name", "guns"} <= recognised(row.cells)), 0)
    for row in top[:header]:
        label = row[row.filled[0]]
        says_whose = key_of(label) in ("nation", "side") or plain(label) == "fleet"
        if len(row.filled) == 2 and says_whose and known_nation(row.cells[-1]):
            row.cells = [""] * row.filled[1] + [row.cells[-1]]

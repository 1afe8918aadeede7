"""In a list whose figures stand in straight columns, a blank under the guns must not let the next figure in."""

import re
from collections import Counter
from collections.abc import Sequence

from weathergage.loading.tables.formats.text.cutting import LINE_COLUMNS
from weathergage.loading.tables.formats.text.style import ANY_FIGURE
from weathergage.loading.tables.grid import SheetRow

_GUNS = LINE_COLUMNS["guns"]
_FEWEST = 4  # lines that make a column


def mark_blank_guns(rows: Sequence[SheetRow], lines: dict[int, str]) -> None:
    """`lines` are as they were written, by their numbers."""
    ships = [row for row in rows if row[_GUNS].isdigit() and not row.piece and not row.cutting]
    ends = {row.line: _ends(row[_GUNS], lines[row.line][:300]) for row in ships if "  " in lines[row.line]}
    counts = Counter(end for each in ends.values() for end in each)
    if not counts:
        return
    [(column, straight)] = counts.most_common(1)
    if straight < max(_FEWEST, 0.7 * len(ships)):
        return
    others = Counter(found.end() for number in ends for found in ANY_FIGURE.finditer(lines[number][:300]))
    for row in ships:
        is_blank = not lines[row.line][max(0, column - 3) : column + 1].strip()
        if is_blank and any(others[end] >= _FEWEST for end in ends.get(row.line, ())):
            row.cells[_GUNS], row.cutting = "", "gunless"


def _ends(figure: str, line: str) -> list[int]:
    return [found.end() for found in re.finditer(rf"(?<!\d){figure}(?!\d)", line)]

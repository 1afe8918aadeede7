"""A vessel that is known only by her kind and her guns: "Frigate (32)", "and a patache of 20 guns"."""

import re
from collections.abc import Sequence

from weathergage.loading.tables.formats.text.cutting import LINE_COLUMNS
from weathergage.loading.tables.formats.text.figures import gun_figure
from weathergage.loading.tables.formats.text.style import ListStyle
from weathergage.loading.tables.grid import SheetRow
from weathergage.loading.tables.phrases.vessels import is_vessel

_HOW_MANY = re.compile(r"\(?\b(?:x ?\d+|\d+ ?x)\b\)?|^\d\d?[.)] ")
_SAYS_NOTHING = re.compile(r"\b(?:and|an?|one|of|unnamed|unknown|generic|[A-Z]\w+[ -]class)\b", re.IGNORECASE)
_PARTS = re.compile(r"\s\s|[,;(]| [-–—] | (?=\d|[A-Z])")


def mark_idle_groups(rows: Sequence[SheetRow]) -> None:
    """A line such as "Brig 18" that turns out to give its guns to no ship is a vessel itself."""
    guns = LINE_COLUMNS["guns"]
    for above, row, below in zip([None, *rows], rows, [*rows[1:], None], strict=False):
        figure = str(nameless_guns(row.cells[-1]) or "") if row.cutting == "group" else ""
        if figure and all(each[guns] != figure for each in (above, below) if each):
            row.cells, row.cutting = row.cells[-1:], "nameless"


def nameless_guns(line: str) -> int:
    """Her guns, or 0 if it is not such a line. "Frigates 32" is the heading of several."""
    words = _HOW_MANY.sub("", line[:200]).strip()
    if not (figure := gun_figure(words, ListStyle())):
        return 0
    kind = words[: figure.start]
    if not kind:
        kind, *others = _PARTS.split(words[figure.end :].strip())
        if others and others[0].strip().istitle() and words.count(f"{kind} {others[0]}"):
            return 0  # as in "38 frigate Naiad"
    kind = _SAYS_NOTHING.sub("", kind).strip(" ,:(–—-")
    return figure.guns if is_vessel(kind) and not kind.endswith("s") else 0

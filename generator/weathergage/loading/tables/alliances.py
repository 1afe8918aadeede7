"""A heading such as "Allies" that stands over the headings of several nations, and makes one side of them."""

import re
from collections import Counter
from itertools import pairwise

from weathergage.loading.tables.options import Said
from weathergage.loading.tables.phrases.sections import Caption
from weathergage.loading.tables.rows import Record


def alliances(records: list[Record], headings: dict[Record, Caption]) -> dict[Record, Said]:
    """The side of each nation's heading that stands under one."""
    fleets = {each: said for each, said in headings.items() if said.level == "fleet"}
    dresses = Counter(map(_dress, fleets))
    found: dict[Record, Said] = {}
    over, is_set_apart = None, False
    for above, record in pairwise(each for each in records if each in fleets or each.kind == "ship"):
        if record not in fleets:
            continue
        if above in fleets and not fleets[above].nation:
            # With no rival that is set as it is, it may be a title, as "BRITISH AND FRENCH FLEETS" is.
            is_set_apart = _dress(above) != _dress(record) and dresses[_dress(above)] > 1
            over = above if is_set_apart or above.is_side else None
        if not over or record.is_side or not fleets[record].nation or (is_set_apart and _dress(record) == _dress(over)):
            over = None
        else:
            found[record] = fleets[over].name, over.row.place(over.row.filled[0])
    return found


def _dress(heading: Record) -> tuple[str, bool]:
    """The marks before it, and whether it is in capitals."""
    text = heading.row.written or heading.first_cell
    return re.split(r"\w", text, maxsplit=1)[0], text.isupper()

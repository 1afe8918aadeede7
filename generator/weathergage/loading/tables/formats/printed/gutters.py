"""Lists that are printed side by side, with a strip of white between them. Each is cut out, to be read by itself."""

import re

from weathergage.loading.nations import known_nation
from weathergage.loading.tables.cells import is_ditto
from weathergage.loading.tables.formats.printed.chunks import TextChunk, chunks_of, is_rule
from weathergage.loading.tables.headings import MOST_ABREAST, plain, recognised, repeats_at
from weathergage.loading.tables.phrases.guns import USUAL_GUNS, ships_named_in
from weathergage.loading.tables.phrases.officers import FATES, is_ranked
from weathergage.loading.tables.phrases.sections import ALSO_SHIPS, is_heading, is_sentence, section
from weathergage.loading.tables.phrases.vessels import is_vessel

_SAMPLE_LINES = 100
_NO_BARS = str.maketrans("|│", "  ")
_NAME = r"(?P<name>\W?[A-ZÀ-Þ][^\d]{1,30}?)(?:\[\w+\])?"
_GUNS = r"\(?(?P<guns>\d{1,3}(?!\d|,\d)|[\"”„»](?!\w))"
_ORDERS = (re.compile(rf"(?:\d\d?\. )?{_NAME}(?<!\s) +{_GUNS}"), re.compile(rf"{_GUNS} +{_NAME}(?:  |$)"))


def lists_abreast(lines: dict[int, str]) -> list[dict[int, str]]:
    """The lines of each, from the left. Nothing, if there is only one. A line that runs across goes with the first."""
    sample = [
        chunks for line in list(lines.values())[:_SAMPLE_LINES] if "  " in line.strip() and (chunks := chunks_of(line))
    ]
    edges = _headed_edges(sample) or _edges(sample)
    if not edges:
        return []
    lists: list[dict[int, str]] = [{} for _ in range(len(edges) + 1)]
    for number, line in lines.items():
        for at, part in _cut(line, edges).items():
            lists[at][number] = part
    return lists


def _headed_edges(sample: list[list[TextChunk]]) -> list[int]:
    """Where the same run of headings starts again, or the cells under it do."""
    for at, line in enumerate(sample):
        if starts := repeats_at([chunk.text for chunk in line]):
            below = [chunk for each in sample[at:] if len(each) == len(line) for chunk in each]
            under = ([chunk.start for chunk in below if chunk.distance(line[start]) < 0] for start in starts)
            return list(map(min, under))
    return []


def _edges(sample: list[list[TextChunk]]) -> list[int]:
    """Where each list but the first starts."""
    readings = ([starts for line in sample if (starts := _ships_on(line, order))] for order in _ORDERS)
    rows = max(readings, key=lambda reading: sum(map(len, reading)))
    is_titled = any(sum(bool(known_nation(chunk.text)) for chunk in line) > 1 for line in sample)
    edges: list[int] = []
    for start in sorted({start for starts in rows for start, _ in starts[1:]}):
        near = [guns for starts in rows for at, guns in starts[1:] if 0 <= at - start < 4]
        figures = [int(guns) for guns in near if guns.isdigit()]
        # A captain and his losses look much like a ship and her guns, but half of such figures are odd.
        are_guns = sum(figure in USUAL_GUNS for figure in figures) >= 0.8 * len(figures) > 0 and max(figures) > 16
        if are_guns and len(near) >= max(2 if is_titled else 3, len(rows) / 3) and (not edges or start > edges[-1] + 8):
            edges.append(start)
    headed = [[each.text for each in line if "guns" in recognised([each.text])] for line in sample]
    has_one_heading = max(map(len, headed), default=0) == 1
    return edges if len(edges) < MOST_ABREAST and not has_one_heading else []


def _ships_on(line: list[TextChunk], order: re.Pattern[str]) -> list[tuple[int, str]]:
    """Where each starts, and her guns."""
    found = []
    for at, chunk in enumerate(line):
        ship = order.match("  ".join(each.text for each in line[at : at + 2]))
        name = ship["name"].strip(" .,") if ship else ""
        if ship and not (
            is_ranked(name.replace(":", "")) or is_vessel(name) or FATES.match(name) or is_ditto(name) or "  " in name
        ):
            found.append((chunk.start, ship["guns"]))
    return found


def _cut(line: str, edges: list[int]) -> dict[int, str]:
    """By the list that each part is in. A title may start a little to the left of its list."""
    chunks = chunks_of(line)
    if is_rule(line) or (len(chunks) == 1 and _heads_all(chunks[0].text)):
        return dict.fromkeys(range(len(edges) + 1), line)
    if not chunks or (len(chunks) == 1 and (is_sentence(chunks[0].text) or _runs_across(chunks[0], edges))):
        return {0: line}
    starts: dict[int, int] = {}
    for at, chunk in enumerate(chunks):
        if not (at == 1 and _is_pushed_over(chunks)):
            starts.setdefault(sum((chunk.start + chunk.end) / 2 >= edge - 1 for edge in edges), chunk.start)
    places = [start - (line[max(0, start - 2) : start] == "{ ") * 2 if at else 0 for at, start in starts.items()]
    ends = [*places[1:], len(line)]
    parts = zip(starts, places, ends, strict=True)
    return {at: (" " * place + line[place:end]).translate(_NO_BARS).rstrip() for at, place, end in parts}


def _is_pushed_over(chunks: list[TextChunk]) -> bool:
    """A long name may push her guns into the next list's room."""
    return [each.text.isdigit() for each in chunks[:4]] == [False, True, False, True]


def _heads_all(words: str) -> bool:
    return (
        not ships_named_in(words)
        and is_heading(words)
        and section(words).level in ("squadron", "class")
        and plain(words) not in ALSO_SHIPS
    )


def _runs_across(chunk: TextChunk, edges: list[int]) -> bool:
    return any(chunk.start < edge - 6 and chunk.end > edge for edge in edges)

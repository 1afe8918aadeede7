"""Pouring blocks through columns and on to pages, or the faces of cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from weathergage.documents.blocks import Block, Columns, Figure, Heading, PageBreak, Table, Together
from weathergage.documents.drawing import Drawing, Shape
from weathergage.documents.sheets import GUTTER
from weathergage.render import tables
from weathergage.render.geometry import SLACK, put
from weathergage.render.spacing import SPACINGS, Spacing
from weathergage.render.strips import Cutter, Strip, Tie, column

Run = Columns | PageBreak
_FEATHER = 2.5  # the most that is added above a heading


def column_width(width: float, count: int, gutter: float = GUTTER) -> float:
    return (width - gutter * (count - 1)) / count


def _too_wide(block: Block, room: float) -> bool:
    match block:
        case Figure():
            return block.drawing.width > room + SLACK
        case Table():
            return tables.narrowest(block, SPACINGS[0]) > room
        case Together():
            return any(_too_wide(each, room) for each in block.blocks)
        case _:
            return False


def _counted(blocks: Sequence[Block], count: int, width: float, gutter: float) -> Iterator[tuple[int, Block]]:
    """Each block with the number of columns it is set in: none for a page break."""
    for block in blocks:
        if isinstance(block, Columns):
            yield from _counted(block.blocks, max(1, block.count), width, gutter)
        elif isinstance(block, Together) and any(isinstance(each, Columns | PageBreak) for each in block.blocks):
            yield from _counted(block.blocks, count, width, gutter)
        elif isinstance(block, PageBreak):
            yield 0, block
        else:
            yield (1 if count == 1 or _too_wide(block, column_width(width, count, gutter)) else count), block


def runs(blocks: Sequence[Block], width: float, gutter: float = GUTTER) -> list[Run]:
    """The blocks in runs of so many columns. What is too wide for one is set across the page, with its heading."""
    counted = list(_counted(blocks, 1, width, gutter))
    for index in reversed(range(len(counted) - 1)):
        if isinstance(counted[index][1], Heading) and counted[index + 1][0] == 1:
            counted[index] = 1, counted[index][1]
    found: list[Run] = []
    for count, group in groupby(counted, key=lambda pair: pair[0]):
        found.append(Columns(tuple(block for _, block in group), count) if count else PageBreak())
    while found and isinstance(found[-1], PageBreak):
        found.pop()
    return found[1:] if found and isinstance(found[0], PageBreak) else found


def _end(strips: list[Strip], start: int, room: float, firmest: Tie) -> int:
    """Where a column that begins at `start` ends. With no good place, it parts ties up to `firmest`."""
    first = strips[start]
    y = (first.header.height if first.header else 0) - first.above
    end = start
    while end < len(strips) and (y := y + strips[end].above + strips[end].drawing.height) <= room + SLACK:
        end += 1
    if end == len(strips):
        return end
    for tie in Tie:
        if tie <= firmest:
            for place in range(end, start, -1):
                if strips[place - 1].tie <= tie:
                    return place
    return start + 1 if firmest == Tie.FIRM else start


def _fill(strips: list[Strip], count: int, room: float, firmest: Tie) -> list[list[Strip]]:
    columns: list[list[Strip]] = []
    start = 0
    while start < len(strips) and len(columns) < count:
        end = _end(strips, start, room, firmest)
        if end == start:
            break
        columns.append(strips[start:end])
        start = end
    return columns


def _balanced(strips: list[Strip], count: int, room: float, filled: list[list[Strip]]) -> list[list[Strip]]:
    """The same strips in the shallowest columns that hold them."""
    low, high = 0.0, room
    while high - low > 0.25:
        middle = (low + high) / 2
        columns = _fill(strips, count, middle, Tie.FREE)
        if sum(map(len, columns)) == len(strips):
            filled, high = columns, middle
        else:
            low = middle
    return filled


def _feather(strips: list[Strip], height: float) -> None:
    """Open the spaces above headings a little, so that columns end more nearly level."""
    openings = [strip for before, strip in pairwise(strips) if strip.heading and not before.heading]
    spare = height - column(strips).height
    for strip in openings:
        strip.above += max(0, min(_FEATHER, spare / len(openings)))


@dataclass(frozen=True)
class Band:
    """Columns side by side."""

    above: float
    column_width: float
    columns: list[list[Strip]]


@dataclass(frozen=True)
class Page:
    bands: list[Band]
    drawing: Drawing  # as deep as what it holds


class _Galley:
    def __init__(self, width: float, room: Callable[[int], float], gutter: float) -> None:
        self.width, self.room, self.gutter = width, room, gutter
        self.pages: list[Page] = []
        self.bands: list[Band] = []
        self.shapes: list[Shape] = []
        self.y = 0.0

    def turn(self) -> None:
        self.pages.append(Page(self.bands, Drawing(self.width, self.y, tuple(self.shapes))))
        self.bands, self.shapes, self.y = [], [], 0.0

    def _add(self, above: float, count: int, columns: list[list[Strip]]) -> None:
        if drawings := [column(each) for each in columns if each]:
            width = column_width(self.width, count, self.gutter)
            self.bands.append(Band(above, width, columns))
            self.shapes += [put(n * (width + self.gutter), self.y + above, each) for n, each in enumerate(drawings)]
            self.y += above + max(each.height for each in drawings)

    def pour(self, strips: list[Strip], count: int, lead_in: list[Strip]) -> None:
        """Set the strips in columns, under headings that run across them all."""
        while strips or lead_in:
            above = (lead_in or strips)[0].above if self.bands else 0
            under = 1 if lead_in and strips else 0
            room = self.room(len(self.pages)) - self.y - above - column(lead_in).height - under
            # A group too tall for any column must part somewhere, and only on a fresh page is that worth it.
            columns = _fill(strips, count, room, Tie.FREE if self.bands else Tie.FIRM)
            if self.bands and (room < 0 or (strips and not columns)):
                self.turn()
                continue
            taken = sum(map(len, columns))
            if count > 1:
                columns = _balanced(strips[:taken], count, room, columns)
                level = room - 1.5 if taken < len(strips) else max(column(each).height for each in columns)
                for each in columns:
                    _feather(each, level)
            self._add(above, 1, [lead_in])
            self._add(under if lead_in else above, count, columns)
            strips, lead_in = strips[taken:], []
            if strips:
                self.turn()


def pour(
    parts: Sequence[Run], spacing: Spacing, width: float, tallest: float, room: Callable[[int], float], gutter: float
) -> list[Page]:
    """`room` gives the height of the page with each index, and no one strip is over `tallest`."""
    galley = _Galley(width, room, gutter)
    lead_in: list[Strip] = []
    for part in parts:
        if isinstance(part, PageBreak):
            galley.turn()
            continue
        cutter = Cutter(spacing, column_width(width, part.count, gutter), tallest)
        strips = cutter.cut(part.blocks)
        trailing: list[Strip] = []
        while part.count == 1 and strips and strips[-1].heading:
            trailing.insert(0, strips.pop())
        if strips:
            galley.pour(strips, part.count, lead_in)
            lead_in = []
        lead_in += trailing
    galley.pour([], 1, lead_in)
    galley.turn()
    return galley.pages

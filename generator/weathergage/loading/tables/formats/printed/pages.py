"""Reads a printed table that has headings. One page may have several, each with its columns in other places."""

import re
from collections.abc import Iterable
from itertools import groupby, islice, pairwise

from weathergage.loading.tables.cells import is_ditto
from weathergage.loading.tables.formats.printed.chunks import TextChunk, bars_in, chunks_of, has_bars, is_rule
from weathergage.loading.tables.formats.printed.headers import headers_in
from weathergage.loading.tables.formats.printed.tables import PrintedPage, PrintedTable
from weathergage.loading.tables.formats.printed.wrapping import Cells
from weathergage.loading.tables.formats.prose.paragraphs import joined, titles
from weathergage.loading.tables.grid import MOST_CELLS, Workbook, Worksheet
from weathergage.loading.tables.phrases.guns import BATTERY, gun_count
from weathergage.loading.tables.phrases.sections import is_heading, is_total

_HEADER_WITHIN = 50  # lines
_SHIP = re.compile(r"\D{2,30} \d{2,3}(?!\S)")
_DITTO_INSIDE = re.compile(r'\w (?:[„”"]|,,) [A-Z]')  # so that her captain has run into her name
_FIGURE = re.compile(r"(?<!\S)\d{1,3}(?!\S)")


def is_boxed(text: str) -> bool:
    """Whether it is ruled down with bars that stand one under another, and across as Markdown is not."""
    lines = text[:20_000].split("\n")
    barred = [bars for line in lines if len(bars := set(bars_in(line))) > 1]
    straight = sum(above <= below or below <= above for above, below in pairwise(barred))
    rules = [line for line in lines if is_rule(line)]
    return straight > 0.6 * len(barred) and any("+" in rule or not has_bars(rule) or "─" in rule for rule in rules)


def read_printed(lines: dict[int, str], file: str, format: str, *, is_ruled: bool, name: str = "") -> Workbook | None:
    """Nothing, unless names and guns stand under headings that say so."""

    def cut(numbers: Iterable[int]) -> dict[int, list[TextChunk]]:
        return {at: [] if is_rule(lines[at]) else chunks_of(lines[at], is_ruled=is_ruled) for at in numbers}

    if not headers_in(cut(islice(lines, _HEADER_WITHIN))):
        return None
    page = PrintedPage(lines, cut(lines), is_ruled)
    if sum(map(len, page.chunks.values())) > MOST_CELLS:
        raise Workbook(file, format).over(MOST_CELLS, "cells", max(lines))
    headers = headers_in(page.chunks)
    ends = [*(header.lines[0] for header in headers[1:]), max(lines) + 1]
    tables = [PrintedTable(page, header, end) for header, end in zip(headers, ends, strict=True)]
    if not _are_straight(page, tables):
        return None
    grid = Workbook(file, format)
    grid.sheets.append(Worksheet(name, is_printed=True, is_pasted=True))
    _add_words(grid, page, [number for number in lines if number < headers[0].lines[0]], 0)
    # The first column is kept for what stands to the left of every heading.
    margin = 0 if any(0 in cells for table in tables for cells in table.rows.values()) else 1
    for table in tables:
        _add_table(grid, page, table, margin)
    return grid


def _add_table(grid: Workbook, page: PrintedPage, table: PrintedTable, margin: int) -> None:
    def texts(cells: Cells) -> list[str]:
        return [cells[column].text if column in cells else "" for column in range(margin, max(cells) + 1)]

    first, *others = table.header.lines
    grid.add_row(first, enumerate((each.text for each in table.header.headings), 1 - margin))
    for number in others:
        if row := grid.add_row(number, enumerate(chunk.text for chunk in page.chunks[number])):
            row.cutting = "heading"
    for is_row, numbers in groupby(table.numbers, table.rows.__contains__):
        if not is_row:
            _add_words(grid, page, list(numbers), table.name - margin)
            continue
        for number in numbers:
            if row := grid.add_row(number, enumerate(texts(table.rows[number]))):
                row.written = page.lines[number]
                if number in table.before_joining:
                    row.cutting, row.above_unjoined = "joined", texts(table.before_joining[number])
                elif table.is_more(number):
                    row.cutting = "more"
                elif table.is_gunless(number):
                    row.cutting = "gunless"


def _add_words(grid: Workbook, page: PrintedPage, numbers: list[int], column: int) -> None:
    """Titles, headings and remarks, which keep to no column. One of several lines is read whole, on its first."""
    words = {number: "  ".join(chunk.text for chunk in page.chunks[number]) for number in numbers}
    for first, *others in titles(words):
        if len(page.chunks[first]) > 1 and not others:  # it may name two fleets, side by side
            grid.add_row(first, enumerate((chunk.text for chunk in page.chunks[first]), column))
        else:
            grid.add_row(first, [(column, joined([words[each] for each in (first, *others)]) or page.lines[first])])
        for number in others:
            if row := grid.add_row(number, [(column, words[number])]):
                row.cutting = "story"


def _are_straight(page: PrintedPage, tables: list[PrintedTable]) -> bool:
    """A list may have headings, and yet only one space between each name and her guns."""
    figured = straight = 0
    for table in tables:
        alone = (
            page.chunks[number][0].text for number in table.numbers if number not in table.rows and page.chunks[number]
        )
        figured += sum(bool(_SHIP.match(words)) for words in alone)
        for row in table.rows.values():
            name, guns = (row[column].text if column in row else "" for column in (table.name, table.guns))
            if not guns and _has_own_figure(name):
                return False
            if _DITTO_INSIDE.search(name) or (not name and BATTERY.search(guns)):
                return False  # the reader of lines knows these
            if not name and guns and any(_SHIP.match(chunk.text) for chunk in row.values()):
                figured += 1
            if name and any(_FIGURE.search(chunk.text) for column, chunk in row.items() if column != table.name):
                figured += 1
                straight += bool(gun_count(guns)) or is_ditto(guns)
    return straight > 0.5 * figured


def _has_own_figure(name: str) -> bool:
    has_figure = len(name) < 40 and re.search(r"[^\W\d][\s.,]+\d{1,3}(?!\S)", name)
    return bool(has_figure) and not is_heading(name) and not is_total(name)

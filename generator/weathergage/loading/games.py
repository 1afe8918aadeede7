"""Loads a game, with all the files that it names."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from weathergage.diagnostics import Findings, InputError, did_you_mean
from weathergage.language.compass import POINTS, parse_point
from weathergage.language.dates import DateError, parse_date
from weathergage.language.lengths import parse_scale
from weathergage.language.values import Fault
from weathergage.loading.books import STANDARD, load_book, standard_reserved
from weathergage.loading.commands import load_players
from weathergage.loading.fleets import side_fleet
from weathergage.loading.locate import bundled, locate
from weathergage.loading.located import Map
from weathergage.loading.reader import Reader
from weathergage.loading.rules import load_rules, load_rules_named
from weathergage.loading.rules.switches import Choice
from weathergage.model.fleet import Fleet
from weathergage.model.game import Game, Setup, Side
from weathergage.model.printing import CHOICES, Printing
from weathergage.model.rules import RuleSet


def load_game(path: Path, reader: Reader, other_rules: str | None = None) -> Game:
    """`other_rules` are used in place of the game's own."""
    content, findings = reader.document(path, "game"), reader.findings
    rules = _rules(content, path.parent, reader, other_rules)
    sides = tuple(_side(entry, path.parent, rules, reader) for entry in content.seq("sides"))
    return Game(
        title=content.get("title", ""),
        rules=rules,
        sides=sides,
        date=_date(content, findings),
        seed=content.get("seed"),
        briefing=content.get("briefing", ""),
        victory=content.get("victory", ""),
        credit=content.get("credit", ""),
        common_book=load_book(bundled("signal-book")[STANDARD], reader) if any(side.book for side in sides) else None,
        setup=_setup(content.map("setup"), findings),
        printing=_printing(content.map("print")),
        place=content.at("title"),
    )


@contextmanager
def carrying_on(findings: Findings) -> Iterator[None]:
    """One file that cannot be read does not hide the faults of the others."""
    try:
        yield
    except InputError as error:
        findings.add(*error.diagnostics)


def _rules(content: Map, folder: Path, reader: Reader, other_rules: str | None) -> RuleSet:
    settings = [content.map("rulings"), content.map("options")]
    choices = [
        Choice(name, each[name], each.key_at(name), each.at(name), not other_rules)
        for each in settings
        for name in each
    ]
    rules = RuleSet("")
    with carrying_on(reader.findings):
        if other_rules:
            rules = load_rules_named(other_rules, reader, choices)
        elif content.seq("rules"):
            rules = load_rules(content.seq("rules").placed(), folder, reader, choices)
    try:
        return replace(rules, scale=parse_scale(content["scale"])) if "scale" in content else rules
    except Fault as fault:
        reader.findings.add(fault.at(content.at("scale")).diagnostic)
        return rules


def _side(entry: Map, folder: Path, rules: RuleSet, reader: Reader) -> Side:
    name = entry.get("name", "")
    book = None
    if "signal_book" in entry:
        with carrying_on(reader.findings):
            path = locate(entry["signal_book"], ("signal-book",), folder, entry.at("signal_book"))
            reader.document(path, "signal-book", entry.at("signal_book"))
            book = load_book(path, reader)
    fleet = Fleet(name, (), whole=False, place=entry.place, names_known=False)
    with carrying_on(reader.findings):
        reserved = book.reserved_numbers if book else standard_reserved()
        fleet = side_fleet(entry, folder, reader, reserved, stat_names=rules.stats)
    return Side(name, fleet, load_players(entry, fleet, reader), book, entry.get("briefing", ""), entry.at("name"))


def _date(content: Map, findings: Findings) -> datetime.date | None:
    try:
        return parse_date(content["date"]) if "date" in content else None
    except DateError as error:
        findings.error(error.code, content.at("date"), error.message, error.hint)
        return None


def _setup(entry: Map, findings: Findings) -> Setup:
    wind = parse_point(entry.get("wind", ""))
    if "wind" in entry and not wind:
        message = f'"{entry["wind"]}" is not a compass point.'
        findings.error("unknown-value", entry.at("wind"), message, did_you_mean(entry["wind"], POINTS))
    return Setup(wind or "", entry.get("visibility", ""), entry.get("turns"), entry.get("notes", ""))


def _printing(entry: Map) -> Printing:
    given = {key: entry[key] for key in CHOICES if key in entry}
    offset = tuple(map(float, entry.seq("offset")))
    return Printing().changed(**given, offset=(offset[0], offset[1]) if len(offset) == 2 else None)

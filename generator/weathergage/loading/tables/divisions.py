"""Gives each ship the side, nation and squadron that the headings above her say."""

import re
from collections import Counter
from itertools import groupby
from operator import itemgetter

from weathergage.diagnostics import Findings, Place, fold
from weathergage.loading.fleets.naming import each_of
from weathergage.loading.nations import known_nation, nations_in
from weathergage.loading.tables.grid import SheetRow
from weathergage.loading.tables.options import Said, TableOptions, how_to_overrule, how_to_say_whose
from weathergage.loading.tables.phrases.guns import gun_count
from weathergage.loading.tables.phrases.officers import is_ranked, names_officer, officer
from weathergage.loading.tables.phrases.sections import Caption, is_heading, is_sentence
from weathergage.loading.tables.rows import GROUPS, Record

_OF_LEADER = re.compile(r"['’]s? (?:squadron|fleet|force)$", re.IGNORECASE)
_ALL_OF_IT = re.compile(r"(?:(?:his|the|our|this) )?(?:whole )?squadron(?: sent| \w+ed)?")


def apply_headings(records: list[Record], options: TableOptions, findings: Findings) -> None:
    headings = {record: record.section for record in records if record.kind == "heading" and record.section}
    if not headings:
        return
    walk = _Walk(records, headings, options)
    for record in records:
        if record in headings:
            walk.head(record, headings[record])
        elif record.kind == "ship":
            walk.enrol(record)
    ships = [record for record in records if record.kind == "ship"]
    _tell_divisions_apart(records)
    given = options.given_nation
    _report(ships, given, list(headings), findings)
    _report_fleet_commanders(headings, findings)
    _report_rivals(ships, headings, findings)
    _report_nationless_sides(ships, headings, given, findings)
    _report_overruled(walk.titles, ships, given, findings)


class _Walk:
    def __init__(self, records: list[Record], headings: dict[Record, Caption], options: TableOptions) -> None:
        first_ship = next((record.row.line for record in records if record.kind == "ship"), 0)
        self._fleets = {fold(said.name) for said in headings.values() if said.level == "fleet"}
        self._squadrons = [each for each, said in headings.items() if said.level in ("squadron", "unknown")]
        self._last_squadron = max((each.row.line for each in self._squadrons if not _is_officer(each)), default=0)
        last_fleet = max((each.row.line for each, said in headings.items() if said.level == "fleet"), default=0)
        self._is_divided = max(self._last_squadron, last_fleet) > first_ship
        self._names = Counter(fold(headings[each].name) for each in self._squadrons)
        self._classes = Counter(fold(said.name) for said in headings.values() if said.level == "class")
        self._given_nation = options.given_nation
        self._first_ship = first_ship
        self.titles: list[Record] = []  # that name a nation, and are not read
        self._given: dict[str, Said] = {}
        self._fleet = _first_side(records, options.given_nation) if len(self._fleets) > 1 else {}
        self._has_ships = False  # under the last fleet's heading
        self._outer = ""  # the heading over a run of smaller ones
        self._open: Record | None = None  # the squadron's heading, while no ship stands under it

    def enrol(self, ship: Record) -> None:
        for key in GROUPS:
            if ship.own(key):  # the column takes over from the heading
                self._given.pop(key, None)
        ship.headed, self._open, self._has_ships = self._fleet | self._given, None, True

    def head(self, record: Record, said: Caption) -> None:
        row, header = record.row, record.layout.header
        place = row.place(row.filled[0])
        is_title = row.line < self._first_ship and (row.line < header.line or not header.cells) and not record.chosen
        in_columns = [key for key in GROUPS if record.own(key)] if row.line > header.line else []
        if in_columns and not record.own("name") and not _is_out_of_place(record, said):
            if "side" in in_columns:
                self._given = {}
            elif "squadron" in in_columns:
                self._given.pop("commander", None)
            self._given |= {key: (record.text(key), record.place(key)) for key in in_columns}
            record.why = f"it gives the {in_columns[0]} of the ships below"
        elif _is_officer(record) and not record.chosen:
            if self._open:
                self._given["commander"] = officer(row[row.filled[0]]), place
        elif said.level == "fleet" and self._only_tells_role(record, said):
            record.take_as("skipped", "it is a remark on the heading above")
        elif said.level == "fleet":
            self._head_fleet(record, said, is_title=is_title)
        elif said.level == "class":
            self._head_class(record, said)
        elif is_title and self._titles_the_list(said, has_columns=bool(header.cells)):
            record.take_as("skipped", "it is a title")
        else:
            self._head_squadron(record, said)

    def _only_tells_role(self, record: Record, said: Caption) -> bool:
        """As "Attackers" does, straight under "French fleet"."""
        return "nation" in self._fleet and not (self._has_ships or record.chosen or nations_in(said.name))

    def _titles_the_list(self, said: Caption, *, has_columns: bool) -> bool:
        """Rather than its first squadron."""
        is_no_squadron = has_columns or said.level != "squadron" or said.name.count(" ") > 2
        return bool(_ALL_OF_IT.fullmatch(fold(said.name))) or (is_no_squadron and not self._is_divided)

    def _head_fleet(self, record: Record, said: Caption, *, is_title: bool) -> None:
        place = record.row.place(record.row.filled[0])
        # A plain list has a cell for the nation whether or not any line gives one.
        has_column = "nation" in record.layout.columns and not record.row.written
        if is_title and len(self._fleets) == 1 and (self._given_nation or not said.nation or has_column):
            record.take_as("skipped", "it is a title")
            self.titles += [record] if said.nation else []
            if self._given_nation in ("", *nations_in(said.name)):  # any other outranks the title
                self._fleet = _allies(said, place)
            return
        self._outer, self._open, self._has_ships = "", None, False
        self._fleet = {"nation": (said.nation, place)} if said.nation else _allies(said, place)
        self._fleet["fleet"] = said.name, place
        if len(self._fleets) > 1 and "side" not in record.layout.columns:
            self._fleet["side"] = said.name, place
        of_squadron = {"squadron": said.squadron, "commander": said.commander} if said.squadron else {}
        self._given = {key: (value, place) for key, value in of_squadron.items() if value}
        record.why = f"it heads the {said.name} ships" if nations_in(said.name) else f"it heads the side {said.name}"

    def _head_class(self, record: Record, said: Caption) -> None:
        record.why = "it heads a kind of ship"
        self._given.pop("guns", None)
        if count := gun_count(said.name):
            self._given["guns"] = str(count.guns), record.row.place(record.row.filled[0])
        # The frigates that follow the last squadron are not part of it, unless each squadron has had its own.
        if not self._open and self._classes[fold(said.name)] <= max(1, len(self._fleets)):
            self._given = {key: value for key, value in self._given.items() if key == "guns"}

    def _head_squadron(self, record: Record, said: Caption) -> None:
        place, name = record.row.place(record.row.filled[0]), said.name
        if self._open and self._open.section:
            self._outer, self._open.why = self._open.section.name, "it heads the headings below"
        if self._outer and self._names[fold(name)] > max(1, len(self._fleets)):
            name = f"{self._outer}, {name}"
        officers = [cell for cell in record.row.cells[record.row.filled[0] + 1 :] if is_ranked(cell)]
        commander = said.commander or officer(
            officers[0] if officers else record.own("captain") if record.own("name") else ""
        )
        given = {
            "squadron": name,
            "commander": commander,
            "nation": said.nation or known_nation(record.own("nation")) or "",
        }
        self._given = {key: (value, place) for key, value in given.items() if value}
        self._open, record.why = record, f"it heads the squadron {name}"


def _tell_divisions_apart(records: list[Record]) -> None:
    """Each headed squadron may have its own "1st Division" in a column."""
    under: dict[Record, str] = {}
    outer = ""
    for record in records:
        if record.kind == "heading" and record.section:
            is_squadron = record.section.level == "squadron" and record.own("squadron") in ("", record.first_cell)
            outer = record.section.name if is_squadron and record.section.commander else ""
        elif record.kind == "ship" and outer and "squadron" in record.layout.columns:
            under[record] = outer
    pairs = {(fold(ship.own("squadron")), outer) for ship, outer in under.items() if ship.own("squadron")}
    if len(pairs) > len(dict(pairs)):
        for ship, outer in under.items():
            ship.within = outer


def _first_side(records: list[Record], given: str) -> dict[str, Said]:
    """Ships that stand above the first fleet's heading are the side of the nation that the user gives."""
    for record in records:
        if record.kind == "heading" and record.section and record.section.level == "fleet":
            break
        if record.kind == "ship" and given and "side" not in record.layout.columns:
            return {"side": (given, record.place("name"))}
    return {}


def _allies(said: Caption, place: Place) -> dict[str, Said]:
    return {"allies": (said.name, place)} if len(nations_in(said.name)) > 1 else {}


def _is_officer(record: Record) -> bool:
    return bool(record.section and record.section.level == "unknown" and names_officer(record.first_cell))


def _is_out_of_place(record: Record, said: Caption) -> bool:
    """A heading that runs across the table is kept in its first column, whatever that column is for."""
    if record.row.filled != [0]:
        return False
    return (
        bool(said.commander)
        or said.level == "class"
        or (said.level == "fleet" and record.layout.is_copied and bool(record.own("squadron")))
        or (said.level == "squadron" and not record.own("squadron") and not record.own("side"))
    )


def _report(ships: list[Record], given: str, headings: list[Record], findings: Findings) -> None:
    """A squadron is plain to see in the result. A side, a nation or guns from a heading are said."""
    rows = {each.row.place(each.row.filled[0]): each.row for each in headings}
    chosen = {each.row.place(each.row.filled[0]) for each in headings if each.chosen}
    for key in ("side", "nation", "guns"):
        taken = [ship for ship in ships if key in ship.headed and not ship.cell(ship.layout.columns.get(key))]
        taken = [ship for ship in taken if key != "nation" or not ship.told_nation]
        for (value, place), members in groupby(((ship.headed[key], ship) for ship in taken), itemgetter(0)):
            under = [ship for _, ship in members]
            both = key != "guns" and under[0].headed.get("side") == under[0].headed.get("nation")
            if both and key == "nation":
                continue
            what = "side and nation" if both else key
            message = f'This heading gives "{value}" as the {what} of {each_of(ship.label for ship in under)}.'
            row = rows.get(place)
            ref = row.ref if row else f"{under[0].row.sheet}!{place.line}".lstrip("!")
            hint = f"If that is wrong, {how_to_overrule(ref, 'skipped')}."
            # Where the first ships have no such heading, this one may be only a remark.
            doubtful = key != "guns" and key not in ships[0].headed and (key, value) != ("nation", given)
            doubtful |= (
                key != "guns" and (is_sentence(place.excerpt) or bool(row and _is_roundabout(row))) and value != given
            )
            findings.guess("heading-row", place, message, hint, doubtful=doubtful and place not in chosen)


def _is_roundabout(heading: SheetRow) -> bool:
    first = heading[heading.filled[0]]
    return heading.cutting == "nation" or (
        len(heading.filled) == 1 and bool(nations_in(first)) and not is_heading(first)
    )


def _report_rivals(ships: list[Record], headings: dict[Record, Caption], findings: Findings) -> None:
    """Two squadrons that are known only by their leaders may well have fought each other."""
    rows = [record.row for record, said in headings.items() if _OF_LEADER.search(said.name)]
    if len(rows) != 2 or any(ship.nation or ship.text("side") for ship in ships):
        return
    under = [ship for ship in ships if ship.row.line >= rows[1].line]
    if 0 < len(under) < len(ships):
        names = each_of(ship.label for ship in under)
        message = f"No nation is named for either squadron, so these are read as on the side of those above: {names}."
        hint = f"If they are another side, put its nation in the heading, or {how_to_say_whose(rows[1].ref)}."
        findings.guess("heading-row", rows[1].place(rows[1].filled[0]), message, hint, doubtful=True)


def _report_nationless_sides(
    ships: list[Record], headings: dict[Record, Caption], given: str, findings: Findings
) -> None:
    """The nation that the user gives is likely to be meant for the first side alone."""
    for record, said in headings.items():
        if said.level != "fleet" or said.nation or nations_in(said.name) or not given or not ships:
            continue
        place = record.row.place(record.row.filled[0])
        under = [ship for ship in ships if ship.headed.get("fleet") == (said.name, place) and not ship.nation]
        if under and ships[0].row.line < record.row.line:
            names = each_of(ship.label for ship in under)
            message = f'The heading "{said.name}" names no nation, so these are read as {given}: {names}.'
            hint = f"If they are not, put their nation in the heading, or {how_to_say_whose(record.row.ref)}."
            findings.guess("heading-row", place, message, hint, doubtful=True)


def _report_overruled(titles: list[Record], ships: list[Record], given: str, findings: Findings) -> None:
    """The nation that the user gives outranks a title's, but one of the two must be wrong."""
    for title in titles[:1]:
        said = title.section.nation if title.section else ""
        if (
            given
            and said not in (given, known_nation(given))
            and (taking := [ship for ship in ships if not ship.nation])
        ):
            names = each_of(ship.label for ship in taking)
            message = f"This title says {said}, but you have given {given}, and that is used for {names}."
            hint = f'If the title is right, pass --nation "{said}" (in a game file, nation: {said}).'
            findings.guess("heading-row", title.row.place(title.row.filled[0]), message, hint, doubtful=True)


def _report_fleet_commanders(headings: dict[Record, Caption], findings: Findings) -> None:
    fleets = {record: said for record, said in headings.items() if said.level == "fleet" and not said.squadron}
    if led := {record: said.commander for record, said in fleets.items() if said.commander}:
        row = next(iter(led)).row
        message = f"Not read, as a squadron can have a commander but a whole fleet cannot: {each_of(led.values())}."
        findings.note("ignored-words", row.place(row.filled[0]), message, "Name each as the admiral of his flagship.")

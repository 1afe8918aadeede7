"""Loads a fleet: from YAML, from a table, or from where a game file writes it in place."""

from collections.abc import Iterable
from pathlib import Path

from weathergage.diagnostics import refusal
from weathergage.loading.locate import locate
from weathergage.loading.located import Map
from weathergage.loading.nations import known_nation
from weathergage.loading.reader import Reader
from weathergage.loading.ships import Group, assemble
from weathergage.model.fleet import Fleet


def load_fleet(path: Path, reader: Reader, reserved: frozenset[int], *, stat_names: Iterable[str] = ()) -> Fleet:
    """The fleet in a file. `reserved` holds the numbers that cannot be signalled."""
    head = reader.document(path, "fleet")
    return assemble(head, _groups(head, reader), path.stem, "", reserved, reader.findings)


def side_fleet(
    side: Map, folder: Path, reader: Reader, reserved: frozenset[int], *, stat_names: Iterable[str] = ()
) -> Fleet:
    """The fleet of a game's side."""
    name, given = side.get("name", ""), side.map("fleet")
    if "fleet" not in side:
        return Fleet(name, (), whole=False, names_known=False, place=side.place)
    head = given
    if isinstance(side["fleet"], str) or "file" in given:
        place = given.at("file")
        head = reader.document(locate(given.get("file", side["fleet"]), (), folder, place), "fleet", place)
    return assemble(head, _groups(head, reader), name, known_nation(name) or "", reserved, reader.findings)


def _groups(head: Map, reader: Reader) -> list[Group]:
    groups: list[Group] = []
    for key in head:
        if key == "squadrons":
            groups += [Group(squadron, squadron.seq("ships")) for squadron in head.seq(key)]
        elif key == "ships":
            groups.append(Group(Map(head.at(key)), head.seq(key)))
    if not groups and not head.faulty:
        raise refusal("no-ships", head.place, "This fleet has no ships.", "List them under ships: or squadrons:")
    return groups

"""Ship rosters: a sheet for each player's command, bound into one file for the side."""

import itertools
from collections.abc import Sequence

from weathergage.diagnostics import counted, listed
from weathergage.documents import captions
from weathergage.documents.audience import Audience
from weathergage.documents.footnotes import footnotes
from weathergage.documents.panels import ShipGroup, ShipLine
from weathergage.documents.sheets import Cutouts, Document, Piece, Roster, Sheet
from weathergage.documents.ship_lines import ShipLines, remarks
from weathergage.model.fleet import Ship, Squadron
from weathergage.model.game import Game, Player, Side
from weathergage.model.provenance import HOUSE

_CARD = (93.0, 62.0)
_LONGEST_TITLE = 42  # characters


def documents(game: Game) -> list[Document]:
    lines = ShipLines(game)
    made = []
    for side in game.sides:
        commanded = {id(ship) for player in side.players for ship in player.ships}
        rest = Player("", ships=tuple(ship for ship in side.fleet.ships if id(ship) not in commanded))
        sheets = tuple(_sheet(game, side, player, lines) for player in (*side.players, rest) if player.ships)
        made.append(Document("rosters", f"{side.name}: rosters", "rosters", Audience(side.name), sheets, packed=True))
    return made


def own_sheet(rosters: Document, side: Side, player: Player) -> tuple[Sheet, ...]:
    """A player's part of the side's rosters, which have a sheet for each player with ships, in order."""
    commanding = [each for each in side.players if each.ships]
    return tuple(sheet for sheet, each in zip(rosters.sheets, commanding, strict=False) if each is player)


def ship_cards(game: Game) -> list[Document]:
    """The rosters again, as one card a ship."""
    lines = ShipLines(game)
    made = []
    for side in game.sides:
        lines.writer.marks.clear()
        ships = _lines(_named_nations(side), [ship for ship in side.fleet.ships if not ship.status], lines)
        audience = Audience(side.name)
        body = Cutouts(*_CARD, tuple(map(Piece, ships)))
        notes = footnotes(lines.writer, set(map(_wording, ships)), credits=False)
        sheet = Sheet("Ship cards", captions.occasion(game), audience.eyes, captions.footer(game), body, notes)
        if ships:
            made.append(
                Document("ship-cards", f"{side.name}: ship cards", "cards", audience, (sheet,), "card", spare=True)
            )
    return made


def _sheet(game: Game, side: Side, player: Player, lines: ShipLines) -> Sheet:
    lines.writer.marks.clear()
    squadron_of = {id(ship): squadron for squadron in side.fleet.squadrons for ship in squadron.ships}
    parts = [list(run) for _, run in itertools.groupby(player.ships, key=lambda ship: id(squadron_of[id(ship)]))]
    squadrons = [squadron_of[id(part[0])] for part in parts]
    alone, named = len(parts) == 1, _named_nations(side)
    groups = tuple(
        ShipGroup(
            "" if alone else squadron.name or "Other ships",
            "" if alone else _about(squadron, part),
            _lines(named, part, lines),
        )
        for squadron, part in zip(squadrons, parts, strict=True)
    )
    title = listed(squadron.name for squadron in squadrons if squadron.name)
    if not title or len(title) > _LONGEST_TITLE or len(player.ships) == len(side.fleet.ships):
        title = side.fleet.name if len(side.players) == 1 or not player.name else f"{player.name}’s command"
    who = "" if player.name in (side.name, "") else player.name
    about = _about(squadrons[0], parts[0]) if alone and squadrons[0].name else ""
    subtitle = captions.dotted(
        captions.occasion(game) if game.title != title else game.rules.name, "" if who in about else who, about
    )
    if alone and squadrons[0].name not in (title, ""):
        subtitle = captions.dotted(subtitle, squadrons[0].name)
    key = " ".join(remarks(lines.writer, game.rules.roster.key, {}))
    notes = (
        key,
        " ".join(
            footnotes(lines.writer, (key, {_wording(ship) for each in groups for ship in each.ships}), credits=False)
        ),
    )
    body = Roster(groups)
    return Sheet(title, subtitle, Audience(side.name).eyes, captions.footer(game), body, tuple(filter(None, notes)))


def _about(squadron: Squadron, ships: Sequence[Ship]) -> str:
    part = f"{len(ships)} of its {counted(len(squadron.ships), 'ship')}" if len(ships) < len(squadron.ships) else ""
    return captions.dotted(squadron.commander, f"Squadron no. {squadron.number}" if squadron.name else "", part)


def _named_nations(side: Side) -> set[str]:
    """A ship's nation is worth its room only in a fleet of several, and if the side is not named for it."""
    nations = {ship.nation for ship in side.fleet.ships}
    return nations - {side.name} if len(nations) > 1 else set()


def _lines(named: set[str], ships: Sequence[Ship], lines: ShipLines) -> tuple[ShipLine, ...]:
    return tuple(lines.line(ship, with_nation=ship.nation in named) for ship in ships)


def _wording(line: ShipLine) -> tuple[object, ...]:
    """The part of a line in which the rules may have put a dagger."""
    return line.facts, HOUSE * any(HOUSE in each for each in line.people), line.stacks

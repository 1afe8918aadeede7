"""One file for each person at the table, holding every plain-paper sheet that is theirs to see."""

from collections.abc import Iterator, Sequence

from weathergage.documents.audience import UMPIRE, Audience, Person
from weathergage.documents.briefings import briefing
from weathergage.documents.rosters import own_sheet
from weathergage.documents.sheets import Document
from weathergage.documents.signals.private import gathered
from weathergage.model.game import Game, Player, Side


def packs(game: Game, documents: Sequence[Document]) -> Iterator[Document]:
    packed = [document for document in documents if document.packed]
    for side in game.sides:
        for player in side.players:
            yield _player_pack(game, side, player, packed)
    # The umpire may see everything, but has the sides' books in the master book and needs none of their stationery.
    wanted = [each for each in packed if each.audience == UMPIRE or each.material in ("rosters", "reference")]
    sheets = tuple(sheet for document in wanted for sheet in document.sheets)
    yield Document("pack", f"{game.title}: the umpire's pack", "packs", UMPIRE, sheets)


def _player_pack(game: Game, side: Side, player: Player, packed: Sequence[Document]) -> Document:
    # An admiral signals to every squadron, so holds the private signals of each.
    ships = side.fleet.ships if player.admiral else player.ships
    person = Person(side.name, player.name, frozenset(ship.squadron for ship in ships))
    sheets = list(briefing(game, side, player))
    audience = Audience(side.name, player=player.name)
    for document in gathered([each for each in packed if each.audience.includes(person)], audience.eyes):
        sheets += own_sheet(document, side, player) if document.material == "rosters" else document.sheets
    name = "pack" if player.name == side.name else f"pack {player.name}"
    return Document(name, f"{game.title}: {player.name}", "packs", audience, tuple(sheets))

"""Play aids: gauges at true scale, status markers and base labels."""

from weathergage.documents.aids.counters import base_labels, markers
from weathergage.documents.aids.gauges import gauges
from weathergage.documents.sheets import Document
from weathergage.model.game import Game


def documents(game: Game) -> list[Document]:
    duel = bool(game.sides) and all(len(side.fleet.ships) == 1 for side in game.sides)
    # In a duel one set of gauges is within reach of both players, and nobody mistakes one ship for another.
    return [*gauges(game, 1 if duel else max(1, len(game.sides))), *markers(game), *([] if duel else base_labels(game))]

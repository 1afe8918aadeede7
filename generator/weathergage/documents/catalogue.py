"""Everything that is printed for a game, a fleet, a signal book or a rule set."""

import importlib
from collections.abc import Collection
from typing import TYPE_CHECKING

from weathergage.model.fleet import Fleet
from weathergage.model.game import Game, Player, Side
from weathergage.model.printing import Material, Printing
from weathergage.model.rules import RuleSet
from weathergage.model.signals import SignalBook

if TYPE_CHECKING:
    from weathergage.documents.sheets import Document

# Each maker with the materials that it can give, in the order of a pack. It is imported only if one of them is wanted.
_MAKERS: dict[str, tuple[Material, ...]] = {
    "umpire.documents": ("forms",),
    "rosters.documents": ("rosters",),
    "signals.for_game": ("signals",),
    "reference.documents": ("reference",),
    "weather.documents": ("weather",),
    "friction.documents": ("reference", "cards", "forms"),
    "campaign.documents": ("cards", "forms"),
    "aids.documents": ("aids",),
    "decks.documents": ("cards",),
    "rosters.ship_cards": ("cards",),
}
_FOR_A_FLEET: tuple[Material, ...] = ("rosters", "reference")


def as_game(subject: Game | Fleet | RuleSet, rules: RuleSet, printing: Printing) -> Game:
    """A lone fleet is a game of one side, and a lone rule set a game of none."""
    if isinstance(subject, Game):
        return subject
    fleets = subject.by_side() if isinstance(subject, Fleet) else []
    sides = tuple(Side(fleet.name, fleet, (Player(fleet.name, ships=fleet.ships),)) for fleet in fleets)
    return Game(subject.name, rules, sides, printing=printing, place=subject.place)


def usual_materials(subject: object, every: Collection[Material]) -> Collection[Material]:
    return _FOR_A_FLEET if isinstance(subject, Fleet) else every


def game_documents(game: Game, materials: Collection[Material]) -> "list[Document]":
    packing = "packs" in materials and bool(game.sides)
    made: list[Document] = []
    for maker, gives in _MAKERS.items():
        if packing or any(material in materials for material in gives):
            module, function = maker.split(".")
            made += getattr(importlib.import_module(f"weathergage.documents.{module}"), function)(game)
    if packing:
        from weathergage.documents.packs import packs

        made = [*packs(game, made), *made]
    return [document for document in made if document.material in materials and document.sheets]


def book_documents(book: SignalBook, printing: Printing, materials: Collection[Material]) -> "list[Document]":
    from weathergage.documents.signals import for_book

    return [document for document in for_book(book, printing) if document.material in materials]

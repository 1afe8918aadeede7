"""Ships to try a lone rule set's roster on, since it has no fleet of its own."""

from dataclasses import replace

from weathergage.model.fleet import Fleet, Ship, Squadron
from weathergage.model.game import Game, Player, Side

_GUNS = (120, 74, 36, 10)


def trial_game(game: Game) -> Game:
    if game.sides:
        return game
    ships = tuple(Ship(at, "Trial", "any other", guns, flagship=at == 1) for at, guns in enumerate(_GUNS, 1))
    fleet = Fleet("Trial", (Squadron(1, "", ships),))
    return replace(game, sides=(Side(fleet.name, fleet, (Player(fleet.name, ships=ships),)),))

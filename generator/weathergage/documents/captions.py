"""The lines that head and foot a game's sheets."""

from weathergage.language.dates import long_date
from weathergage.model.game import Game


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def occasion(game: Game) -> str:
    """The title, with the date if there is one."""
    return f"{game.title}, {long_date(game.date)}" if game.date else game.title


def footer(game: Game) -> str:
    return game.title if game.title == game.rules.name else dotted(game.title, game.rules.name)

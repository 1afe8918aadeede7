"""The sixteen points of the compass."""

from fractions import Fraction

POINTS = ("N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE", "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW")

_WORDS = {"north": "N", "east": "E", "south": "S", "west": "W"}


def parse_point(text: str) -> str | None:
    """NNE from "nne", "N.N.E." or "north north-east"; None if it is no point."""
    letters = "".join(char for char in text.lower() if char.isalnum())
    for word, letter in _WORDS.items():
        letters = letters.replace(word, letter)
    return letters.upper() if letters.upper() in POINTS else None


def bearing(point: str) -> Fraction:
    """Degrees clockwise from north."""
    return Fraction(360 * POINTS.index(point), len(POINTS))

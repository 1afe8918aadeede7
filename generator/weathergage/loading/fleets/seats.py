"""Names in a Player column that are nobody in particular."""

from weathergage.diagnostics import fold

_ANYBODY = frozenset(
    ("", "tba", "tbc", "tbd", "spare", "open", "free", "vacant", "unassigned", "available", "anyone", "umpire", "gm")
)


def is_one_player(name: str) -> bool:
    """Whether the same name on two sides would give one player the secrets of both. The umpire has them already."""
    return fold(name).strip("()?. ") not in _ANYBODY

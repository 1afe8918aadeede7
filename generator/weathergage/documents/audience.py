"""Who may see what. Every document has an audience, and only this module compares them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Audience:
    """Everyone, the umpire, a side, or within a side one squadron or one player."""

    side: str = ""
    squadron: str = ""
    player: str = ""
    umpire: bool = False

    @property
    def name(self) -> str:
        return "umpire" if self.umpire else self.side or "everyone"

    @property
    def eyes(self) -> str:
        """The words in the box at the top of a sheet."""
        if self.umpire:
            return "Umpire only"
        if self.player or self.squadron:
            return f"{self.player or self.squadron} only"
        return f"{self.side} eyes only" if self.side else "For all to see"


EVERYONE = Audience()
UMPIRE = Audience(umpire=True)

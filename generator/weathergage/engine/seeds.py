"""Seeded dice that fall the same on every machine and every version of Python.

Each face comes from SHA-256 of the seed, the stream's name and the die's position, so that streams do not disturb one
another. Changing anything here changes every umpire's weather: it must not be done.
"""

import hashlib


class SeededDice:
    def __init__(self, seed: int, stream: str = "") -> None:
        self._prefix = f"{seed}/{stream}/"
        self._thrown = 0

    def __call__(self, sides: int) -> int:
        digest = hashlib.sha256(f"{self._prefix}{self._thrown}".encode()).digest()
        self._thrown += 1
        return int.from_bytes(digest, "big") % sides + 1

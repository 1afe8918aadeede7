"""Recognises a bundled rule set that is just as it was shipped.

The tests check each of those in full, so a game that merely uses one need not wait for that again. Change one character
of it, lay anything over it or throw any switch, and it is checked like a user's own.
"""

import hashlib
from collections.abc import Iterable
from functools import cache

from weathergage.data import CONTENT
from weathergage.loading.rules.layers import Layer

LIST = CONTENT / "rules" / "proven.txt"


def digest(layers: Iterable[Layer]) -> str:
    return hashlib.sha256(repr([layer.content for layer in layers]).encode()).hexdigest()


def is_proven(layers: Iterable[Layer]) -> bool:
    return digest(layers) in _digests()


@cache
def _digests() -> frozenset[str]:
    return frozenset(LIST.read_text(encoding="utf-8").split())

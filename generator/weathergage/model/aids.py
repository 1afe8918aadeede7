"""The play aids that a rule set declares: gauges, markers and decks of cards."""

from dataclasses import dataclass
from typing import Literal

from weathergage.language.expressions import Expression
from weathergage.language.phrases import Phrase
from weathergage.model.layout import Situation
from weathergage.model.provenance import Provenance


@dataclass(frozen=True)
class Distance:
    """A length or an angle to mark on a gauge, once for each situation."""

    label: Phrase
    at: Expression
    each: tuple[Situation, ...]


@dataclass(frozen=True)
class Wheel:
    """Points of sail. The lines cite `angle`, and a sector ends wherever they change."""

    lines: tuple[Phrase, ...]
    zero: Literal["wind's eye", "downwind"]


@dataclass(frozen=True)
class Turns:
    angles: tuple[Distance, ...]
    run: Expression | None  # how far she sails for each turn, if the rules say


@dataclass(frozen=True)
class Arcs:
    spread: Expression  # degrees to each side
    along: Literal["beam", "keel"]
    ranges: tuple[Distance, ...]


@dataclass(frozen=True)
class Ruler:
    marks: tuple[Distance, ...]


@dataclass(frozen=True)
class Rings:
    radii: tuple[Distance, ...]


@dataclass(frozen=True)
class Clock:
    pips: Expression


@dataclass(frozen=True)
class Gauge:
    title: Phrase
    note: Phrase
    shape: Wheel | Turns | Arcs | Ruler | Rings | Clock
    provenance: Provenance


@dataclass(frozen=True)
class Marker:
    text: Phrase
    note: Phrase
    count: int
    provenance: Provenance


@dataclass(frozen=True)
class CardSpec:
    title: str
    text: Phrase
    cost: Phrase
    count: Expression
    count_provenance: Provenance
    provenance: Provenance


@dataclass(frozen=True)
class Deck:
    title: str
    cards: tuple[CardSpec, ...]

"""The play aids that a rule set declares: gauges, markers and decks of cards."""

from dataclasses import dataclass
from typing import Literal

from weathergage.language.expressions import Expression
from weathergage.language.phrases import Phrase, Slot
from weathergage.model.layout import Situation
from weathergage.model.provenance import Provenance


@dataclass(frozen=True)
class Measure:
    """A length or an angle, with the unit that its formula is in."""

    slot: Slot
    provenance: Provenance


@dataclass(frozen=True)
class Distance:
    """A measure to mark on a gauge, once for each situation."""

    label: Phrase
    at: Measure
    each: tuple[Situation, ...]


@dataclass(frozen=True)
class Wheel:
    """Points of sail. The lines cite `angle`, and a sector ends wherever they change."""

    lines: tuple[Phrase, ...]
    zero: Literal["wind's eye", "downwind"]


@dataclass(frozen=True)
class Turns:
    marks: tuple[Distance, ...]
    run: Measure | None  # how far she sails for each turn, if the rules say


@dataclass(frozen=True)
class Arcs:
    spread: Measure  # degrees to each side
    along: Literal["beam", "keel"]
    marks: tuple[Distance, ...]


@dataclass(frozen=True)
class Ruler:
    marks: tuple[Distance, ...]


@dataclass(frozen=True)
class Rings:
    marks: tuple[Distance, ...]


@dataclass(frozen=True)
class Clock:
    pips: Expression


Instrument = Wheel | Turns | Arcs | Ruler | Rings | Clock


@dataclass(frozen=True)
class Gauge:
    title: Phrase
    note: Phrase
    shape: Instrument
    provenance: Provenance

    @property
    def distances(self) -> tuple[Distance, ...]:
        return () if isinstance(self.shape, Wheel | Clock) else self.shape.marks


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

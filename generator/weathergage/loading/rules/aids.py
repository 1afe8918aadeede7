"""Reads gauges, markers and decks."""

from weathergage.diagnostics import listed
from weathergage.language.values import Fault
from weathergage.loading.located import Map, has_faults
from weathergage.loading.rules.grids import read_axis
from weathergage.loading.rules.linker import Linker
from weathergage.loading.rules.procedures import title_of
from weathergage.model.aids import Arcs, CardSpec, Clock, Deck, Distance, Gauge, Marker, Rings, Ruler, Turns, Wheel

_KINDS = ("wheel", "turns", "arcs", "ruler", "rings", "clock")


def read_gauges(entries: Map, linker: Linker) -> tuple[Gauge, ...]:
    gauges = []
    for name, entry in entries.items():
        linker.subject = title_of(name, entry)
        with linker.reporting(entry.place):
            if not has_faults(entry):
                title, note = linker.phrase(entry, "title", default=linker.subject), linker.phrase(entry, "note")
                gauges.append(Gauge(title, note, _shape(entry, linker), linker.provenance(entry)))
    return tuple(gauges)


def _shape(entry: Map, linker: Linker) -> Wheel | Turns | Arcs | Ruler | Rings | Clock:
    kinds = [kind for kind in _KINDS if entry.get(kind)]
    if len(kinds) != 1:
        raise Fault("bad-layout", "A gauge is of one kind.", f"Give it one of {listed(_KINDS, 'or')}.")
    match kinds[0]:
        case "wheel":
            lines = tuple(linker.phrase_of(text, place, {"angle": None}) for text, place in entry.seq("wheel").placed())
            return Wheel(lines, entry.get("zero", "wind's eye"))
        case "turns":
            return Turns(_distances(entry["turns"], linker), linker.optional(entry, "run", {}))
        case "arcs":
            linker.require(entry, "spread")
            return Arcs(
                linker.expression(entry, "spread", {}), entry.get("along", "beam"), _distances(entry["arcs"], linker)
            )
        case "ruler":
            return Ruler(_distances(entry["ruler"], linker))
        case "rings":
            return Rings(_distances(entry["rings"], linker))
    return Clock(linker.expression(entry, "clock", {}))


def _distances(entries: Map, linker: Linker) -> tuple[Distance, ...]:
    distances = []
    for label, written in entries.items():
        long = entries.map(label)
        each, names = read_axis(long, "each", "", {}, linker)
        if isinstance(written, Map):
            linker.require(long, "at")
        at = (
            linker.expression(long, "at", names)
            if isinstance(written, Map)
            else linker.expression(entries, label, names)
        )
        distances.append(Distance(linker.phrase_of(label, entries.key_at(label), names), at, each))
    return tuple(distances)


def read_markers(entries: Map, linker: Linker) -> tuple[Marker, ...]:
    return tuple(
        Marker(
            linker.phrase(entry, "title", default=title_of(name, entry)),
            linker.phrase(entry, "note"),
            entry.get("count", 6),
            linker.provenance(entry),
        )
        for name, entry in entries.items()
    )


def read_decks(entries: Map, linker: Linker) -> dict[str, Deck]:
    decks = {}
    for name, entry in entries.items():
        cards = []
        for key, card in entry.map("cards").items():
            linker.subject = f"{title_of(name, entry)}: how many of each card"
            if linker.require(card, "text", "count"):
                text, cost = linker.phrase(card, "text"), linker.phrase(card, "cost")
                count, counted_by = linker.expression(card, "count", {}), linker.provenance(card, "count")
                cards.append(
                    CardSpec(title_of(key, card), text, cost, count, counted_by, linker.provenance(card, apart="count"))
                )
        decks[name] = Deck(title_of(name, entry), tuple(cards))
    return decks

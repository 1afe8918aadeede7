"""Reads the command friction that a game names, with the parameters that it sets."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from weathergage.diagnostics import Findings, InputError, Place, did_you_mean, matching
from weathergage.language.domains import Range, read_value
from weathergage.language.expressions import Constant, Expression
from weathergage.language.lengths import MILLIMETRES, convert
from weathergage.language.values import Fault, as_number
from weathergage.loading.campaigns import folder_of
from weathergage.loading.defaults import default_rules
from weathergage.loading.located import Map, Seq
from weathergage.loading.reader import Reader
from weathergage.loading.rules import load_rules
from weathergage.loading.rules.layers import find_layers
from weathergage.loading.rules.switches import Choice
from weathergage.model.campaign import Friction
from weathergage.model.forms import Mechanism
from weathergage.model.provenance import Provenance
from weathergage.model.rules import Quantity, RuleSet


def friction_overlays(content: Map, reader: Reader) -> list[tuple[str, Place]]:
    """Those of a game's `rules` that are about friction alone.

    They are read apart, since friction keeps its own unit and names whatever system it is played with.
    """
    found = []
    for reference in content.seq("rules").placed()[1:]:
        with suppress(InputError):  # reported when it is read among the game's own rules
            layers = find_layers([reference], folder_of(content, "rules"), reader)
            if "friction" in layers[0].content and not any("roster" in layer.content for layer in layers):
                found.append(reference)
    return found


def load_friction(content: Map, own: RuleSet, choices: Sequence[Choice], reader: Reader) -> Friction | None:
    """`own` are the game's rules, which serve if they have mechanisms."""
    named, findings = list(_named(content.seq("friction"))), reader.findings
    overlays = friction_overlays(content, reader)
    if not named:
        for _, place in overlays:
            message = "This changes command friction, but the game names no mechanism."
            findings.warning("unused-rules", place, message, "List those that you want under friction:")
        return None
    rules = own
    if overlays or not own.mechanisms:
        references = [(default_rules("friction"), content.at("friction")), *overlays]
        rules = load_rules(references, folder_of(content, "rules"), reader, choices)
    chosen: dict[str, Mechanism] = {}
    changed: dict[str, Quantity] = {}
    for written, place, parameters in named:
        if (name := matching(written, rules.mechanisms)) is None:
            message = f'There is no friction mechanism "{written}".'
            findings.error("unknown-name", place, message, did_you_mean(written, rules.mechanisms))
        elif name in chosen:
            findings.error("duplicate-key", place, f'"{name}" is named twice.', "Keep one.")
        else:
            chosen[name] = rules.mechanisms[name]
            changed |= {each.name: each for each in _parameters(parameters, chosen[name], rules, findings)}
    # What is missing matters only if a mechanism in use needs it, and the game has not supplied it.
    wanting = {rules.values[name].title for each in chosen.values() for name in each.parameters.keys() - changed.keys()}
    rules = replace(
        rules,
        values={**rules.values, **changed},
        gaps=tuple(gap for gap in rules.gaps if gap.what in wanting),
        # Worked examples assume the usual values.
        overlaid=rules.overlaid | {rules.values[name].provenance.place.file for name in changed},
    )
    return Friction(rules, tuple(chosen.values()))


def _named(entries: Seq) -> Iterator[tuple[str, Place, Map]]:
    for entry, place in entries.placed():
        if isinstance(entry, Map):
            yield from ((name, entry.key_at(name), entry.map(name)) for name in entry)
        else:
            yield entry, place, Map()


def _parameters(written: Map, mechanism: Mechanism, rules: RuleSet, findings: Findings) -> Iterator[Quantity]:
    for key, text in written.items():
        if (name := matching(key, mechanism.parameters)) is None:
            hint = did_you_mean(key, mechanism.parameters) or "It has none."
            findings.error("unknown-name", written.key_at(key), f'{mechanism.name} has no parameter "{key}".', hint)
            continue
        place, domain, usual = written.at(key), mechanism.parameters[name], rules.values[name]
        try:
            value = read_value(domain, text, name)
        except Fault as fault:
            findings.add(fault.at(place).diagnostic)
            continue
        if isinstance(domain, Range) and {domain.unit, usual.unit} <= MILLIMETRES.keys():
            value = convert(as_number(value), domain.unit, usual.unit)
        yield replace(usual, value=Expression(Constant(value), place), provenance=Provenance("house", place=place))

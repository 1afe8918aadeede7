"""What the command line and other programs call. The package itself offers `check`, `load`, `odds` and `build`."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from weathergage.checks.rules import check_rules
from weathergage.checks.subjects import check_loaded, faults_of_rules
from weathergage.diagnostics import NOWHERE, Diagnostic, Findings, InputError, did_you_mean, matching, refusal
from weathergage.documents import captions, catalogue
from weathergage.documents.trial import trial_game
from weathergage.engine import odds as engine_odds
from weathergage.engine.interpreter import Interpreter
from weathergage.engine.odds import Odds
from weathergage.language.lengths import Scale
from weathergage.language.values import Fault, Value
from weathergage.loading.reader import Reader
from weathergage.loading.rules import load_rules_named
from weathergage.loading.rules.switches import Choice, report_unknown
from weathergage.loading.subjects import Loaded, Subject, files_named, load_subject
from weathergage.model.game import Game
from weathergage.model.printing import CHOICES, MATERIALS, Material, Printing
from weathergage.model.rules import RuleSet
from weathergage.model.signals import SignalBook

if TYPE_CHECKING:
    from weathergage.documents.sheets import Document
    from weathergage.press.edition import Build, Plan
    from weathergage.press.setting import Progress

Reference = str | os.PathLike[str]
Given = bool | int | float | Fraction | str

# Where a rule set's own formulas are printed. Making these pages is part of checking it.
_FROM_RULES: tuple[Material, ...] = ("rosters", "reference", "weather", "aids", "cards", "forms")


@dataclass(frozen=True)
class Examined:
    name: str
    subject: Subject
    rules: RuleSet | None
    diagnostics: tuple[Diagnostic, ...]


def check(*paths: Reference, rules: Reference | None = None) -> tuple[Diagnostic, ...]:
    """Every finding in these games, fleets, signal books, rule sets or folders."""
    reader = Reader()
    for loaded in _examine_all(paths, rules, reader):
        if loaded.rules and not isinstance(loaded.subject, SignalBook | None) and not reader.findings.has_errors:
            game = catalogue.as_game(loaded.subject, loaded.rules, Printing())
            if not all(each.proven and each.scale == Scale() for each in game.rule_sets):
                _compose(trial_game(game), _FROM_RULES, reader.findings)
    return tuple(reader.findings)


def load(path: Reference, *, rules: Reference | None = None) -> Subject:
    """One game, fleet, signal book or rule set. Raises InputError if it has errors."""
    return examine(path, rules).subject


def odds(
    rules: Reference,
    procedure: str,
    inputs: Mapping[str, Given] | None = None,
    *,
    rulings: Mapping[str, Given] | None = None,
) -> Odds:
    """The exact chance of each value of each result. Raises InputError if the rules or the inputs are wrong."""
    in_use = rules_for_play(rules, rulings or {})
    try:
        found = engine_odds.find_procedure(in_use, procedure)
        given = engine_odds.read_inputs(found, {name: _value(each) for name, each in (inputs or {}).items()})
        engine_odds.require_inputs(found, given)
        return engine_odds.odds_of(Interpreter(in_use), found, given)
    except Fault as fault:
        raise InputError([fault.diagnostic]) from None


def build(
    *paths: Reference,
    output: Reference = "output",
    rules: Reference | None = None,
    only: str | Iterable[str] | None = None,
    paper: str | None = None,
    ink: str | None = None,
    seed: int | None = None,
    force: bool = False,
) -> "tuple[Build, ...]":
    """Print each into its own folder under `output`. If any has errors, raises InputError and writes nothing."""
    settings = {name: _choice(value, CHOICES[name], name) for name, value in (("paper", paper), ("ink", ink)) if value}
    return build_with(Reader(), paths, Path(output), rules, materials_named(only), settings, seed, force)


def build_with(
    reader: Reader,
    paths: Sequence[Reference],
    output: Path,
    rules: Reference | None,
    only: Collection[Material],
    settings: Mapping[str, object],
    seed: int | None,
    force: bool,
    progress: "Progress | None" = None,
) -> "tuple[Build, ...]":
    from weathergage.press.edition import publish

    findings = reader.findings
    loaded = _examine_all(paths, rules, reader)
    plans = (
        [] if findings.has_errors else [_plan(each, only, settings, seed, findings) for each in loaded if each.subject]
    )
    if not plans and not findings.has_errors:
        findings.error(
            "wrong-kind", NOWHERE, "There is nothing here to print.", "Name a game, fleet, signal book or rule set."
        )
    for at, plan in enumerate(plans):
        if matching(plan.name, (other.name for other in plans[:at])):
            message = f'Two of these would both be written to the folder "{plan.name}".'
            findings.error("name-collision", NOWHERE, message, "Rename one, or build them apart with -o.")
    if findings.has_errors:
        raise InputError(findings)
    return tuple(publish(plan, output, findings, force=force, progress=progress) for plan in plans)


def examine(path: Reference, rules: Reference | None = None) -> Examined:
    reader = Reader()
    found = _examine_all([path], rules, reader)
    if reader.findings.has_errors:
        raise InputError(reader.findings)
    if len(found) != 1 or found[0].subject is None:
        raise refusal(
            "wrong-kind", NOWHERE, f"{os.fspath(path)} is not one game, fleet, signal book or rule set.", "Name one."
        )
    return Examined(found[0].name, found[0].subject, found[0].rules, tuple(reader.findings))


def rules_for_play(reference: Reference, rulings: Mapping[str, Given], findings: Findings | None = None) -> RuleSet:
    """Rules to roll under, with no error in them."""
    reader = Reader(findings)
    choices = [Choice(name, _value(each)) for name, each in rulings.items()]
    rules = load_rules_named(os.fspath(reference), reader, choices)
    report_unknown(choices, [rules], reader.findings)
    if not rules.proven:
        check_rules(rules, reader.findings)
    if reader.findings.has_errors:
        raise InputError(reader.findings)
    return rules


def materials_named(only: str | Iterable[str] | None) -> tuple[Material, ...]:
    names = [name.strip() for each in ([only] if isinstance(only, str) else only or ()) for name in each.split(",")]
    chosen = {_choice(name, MATERIALS, "a material") for name in names}
    return tuple(material for material in MATERIALS if material in chosen)


def _choice(word: str, choices: Sequence[str], what: str) -> str:
    if found := matching(word, choices):
        return found
    raise refusal("unknown-value", NOWHERE, f'"{word}" is not a choice for {what}.', did_you_mean(word, choices))


def _value(given: Given) -> Value:
    return str(given) if isinstance(given, float) else given


def _examine_all(paths: Sequence[Reference], rules: Reference | None, reader: Reader) -> list[Loaded]:
    found: dict[Path, Loaded] = {}
    for reference in paths:
        files: list[Path] = []
        with reader.findings.carrying_on():
            files = files_named(os.fspath(reference), reader)
        for path in files:
            with reader.findings.carrying_on():
                found[path.resolve()] = load_subject(path, reader, os.fspath(rules) if rules else None)
                check_loaded(found[path.resolve()], reader.findings)
    return list(found.values())


def _plan(
    loaded: Loaded, only: Collection[Material], settings: Mapping[str, object], seed: int | None, findings: Findings
) -> "Plan":
    from weathergage.press.edition import Plan

    subject, renewed = loaded.subject, only or MATERIALS
    printing = (subject.printing if isinstance(subject, Game) else Printing()).changed(**settings)
    if isinstance(subject, SignalBook):
        return Plan(loaded.name, catalogue.book_documents(subject, printing, renewed), renewed, printing)
    assert subject and loaded.rules
    game = catalogue.as_game(subject, loaded.rules, printing)
    game = replace(game, printing=printing, seed=game.seed if seed is None else seed)
    documents = _compose(game, only or catalogue.usual_materials(subject, MATERIALS), findings)
    heading = (captions.occasion(game), captions.footer(game)) if isinstance(subject, Game) else None
    return Plan(loaded.name, documents, renewed, printing, heading)


def _compose(game: Game, materials: Collection[Material], findings: Findings) -> "list[Document]":
    with faults_of_rules(game.rules.place, findings):
        return catalogue.game_documents(game, materials)
    return []

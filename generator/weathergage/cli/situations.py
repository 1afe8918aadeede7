"""What `odds` and `roll` share: naming rules, a procedure, its inputs and rulings on the command line."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from typing import TYPE_CHECKING

import click

from weathergage.cli import report
from weathergage.diagnostics import NOWHERE, Findings, InputError
from weathergage.language.values import Fault, Gap, Value, spelled

if TYPE_CHECKING:
    from weathergage.engine.wording import Writer
    from weathergage.model.rules import RuleSet

ruling_option = click.option(
    "--ruling", "rulings", multiple=True, metavar="NAME=VALUE", help="Set a ruling, or switch an option on or off."
)


def pairs(written: Iterable[str]) -> dict[str, str]:
    """NAME=VALUE arguments. A bare name is a flag that is true."""
    found: dict[str, str] = {}
    for each in written:
        name, equals, value = each.partition("=")
        if name in found:
            raise click.UsageError(report.harmless(f"{name} is given twice."))
        found[name] = value if equals else "true"
    return found


def rules_named(reference: str, rulings: Iterable[str]) -> "RuleSet":
    from weathergage.api import rules_for_play

    findings = Findings()
    try:
        rules = rules_for_play(reference, pairs(rulings), findings)
    except InputError as error:
        errors = [each for each in error.diagnostics if each.severity == "error"]
        if all(each.place == NOWHERE and each.code != "not-found" for each in errors):
            raise click.UsageError(
                report.harmless(" ".join(f"{each.message} {each.hint}" for each in errors))
            ) from None
        raise
    report.side_warnings(findings)
    return rules


@contextmanager
def blaming_fairly() -> Iterator[None]:
    """A fault in a file is the input's (exit 1). One with no place is the call's (exit 2)."""
    try:
        yield
    except Fault as fault:
        if fault.code == "wrong-dice" or (
            fault.place == NOWHERE and fault.code not in ("missing-value", "too-much-work")
        ):
            raise click.UsageError(report.harmless(f"{fault.message} {fault.hint}")) from None
        raise InputError([fault.diagnostic]) from None


def as_json(value: Value) -> object:
    if isinstance(value, Fraction):
        return float(value)
    return None if isinstance(value, Gap) else [as_json(each) for each in value] if isinstance(value, tuple) else value


def typed(given: Mapping[str, Value]) -> str:
    """Inputs as they are typed, less the flags that are false."""
    return " ".join(
        name if value is True else f"{name}={spelled(value)}" for name, value in given.items() if value is not False
    )


def say_footnotes(writer: "Writer", marks: Iterable[str]) -> None:
    from weathergage.model.provenance import HOUSE

    marks = set(marks)
    notes = [f"{HOUSE} This rests on house values, which are not in the published rules."] if HOUSE in marks else []
    for name, ruling in writer.rules.rulings.items():
        if name in marks:
            setting = f" ({name}={spelled(ruling.chosen)})" if len(ruling.readings) > 1 else ""
            notes.append(f"Ruling on {ruling.title.lower()}{setting}: {writer.phrase(ruling.readings[ruling.chosen])}")
    for line in ["", *notes] if notes else ():
        report.say(line)

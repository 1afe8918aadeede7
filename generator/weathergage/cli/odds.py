"""weathergage odds"""

import itertools
from collections.abc import Mapping, Sequence
from fractions import Fraction

import click

from weathergage.cli import report, situations
from weathergage.engine.interpreter import BUDGET, Interpreter
from weathergage.engine.odds import Odds, find_procedure, in_order, odds_across, odds_of, read_inputs
from weathergage.engine.wording import Writer
from weathergage.language.domains import is_flag
from weathergage.language.phrases import percent
from weathergage.language.values import Value, spelled
from weathergage.model.procedures import Procedure
from weathergage.model.rules import RuleSet

_BAR = 30


@click.command("odds")
@click.argument("rules", metavar="R")
@click.argument("procedure", required=False)
@click.argument("inputs", nargs=-1, metavar="[INPUT=VALUE]...")
@situations.ruling_option
@report.format_option
def command(
    rules: str, procedure: str | None, inputs: tuple[str, ...], rulings: tuple[str, ...], as_json: bool
) -> None:
    """Give the exact odds of a procedure.

    R is a rule set's id or file, or several joined by commas. With inputs left out you get a table across them, and
    with no procedure a list of the procedures.

    \b
    Examples:
      weathergage odds noli
      weathergage odds noli broadside decks=3 skill=1 range=short
    """
    in_use = situations.rules_named(rules, rulings)
    if procedure is None:
        _say_procedures(in_use, as_json)
        return
    writer = Writer(Interpreter(in_use, 2 * BUDGET))
    with situations.blaming_fairly():
        found = find_procedure(in_use, procedure)
        given = read_inputs(found, situations.pairs(inputs))
        free = [name for name in found.inputs if name not in given]
        table = odds_across(writer.interpreter, found, given) if free else [odds_of(writer.interpreter, found, given)]
        if as_json:
            report.say_json({"table": [_as_json(each) for each in table]} if free else _as_json(table[0]))
            return
        report.say(f"{found.title}: {situations.typed(given)}".rstrip(": "), bold=True)
        if free:
            _say_table(found, free, table)
        else:
            _say_bars(writer, found, table[0])
        situations.say_footnotes(writer, (mark for each in table for mark in each.marks))


def _as_json(odds: Odds) -> dict[str, object]:
    results = {
        name: {spelled(value): str(chance) for value, chance in each.items()} for name, each in odds.results.items()
    }
    return {"inputs": {name: situations.as_json(value) for name, value in odds.inputs.items()}, "results": results}


def _say_procedures(rules: RuleSet, as_json: bool) -> None:
    entries = [
        {
            "name": name,
            "title": each.title,
            "inputs": {key: str(one.domain) for key, one in each.inputs.items()},
            "results": list(each.results),
        }
        for name, each in rules.procedures.items()
    ]
    if as_json:
        report.say_json({"procedures": entries})
        return
    for name, procedure in rules.procedures.items():
        report.say(f"{name}: {procedure.title}", bold=True)
        for key, each in procedure.inputs.items():
            default = "" if each.default is None or each.default is False else f"; {spelled(each.default)} unless given"
            report.say(f"    {key:<18} {'flag' if is_flag(each.domain) else each.domain}{default}")
        report.say(f"    gives {', '.join(procedure.results)}")
    if not entries:
        report.say("These rules have no procedures.")
    for name, switch in rules.switches.items():
        if len(switch.readings) > 1:
            report.say(f"--ruling {name}= {switch.domain}; now {spelled(switch.chosen)}")


def _mean(chances: Mapping[Value, Fraction]) -> Fraction | None:
    numbers = [
        value * chance
        for value, chance in chances.items()
        if isinstance(value, int | Fraction) and not isinstance(value, bool)
    ]
    return sum(numbers, Fraction()) if len(numbers) == len(chances) else None


def _exactly(number: Fraction) -> str:
    """A fraction, if it is short enough to read."""
    return str(number) if number.denominator < 10**7 else ""


def _say_bars(writer: Writer, procedure: Procedure, odds: Odds) -> None:
    for name, chances in odds.results.items():
        result, mean = procedure.results[name], _mean(chances)
        report.say()
        if len(chances) == 1:
            report.say(f"{result.title}: {writer.words(next(iter(chances)), unit=result.unit)} (100%)")
            continue
        rows = [
            [
                writer.words(value, unit=result.unit),
                percent(chance, 1),
                _exactly(chance),
                "█" * round(chance * _BAR) or "▏",
            ]
            for value, chance in chances.items()
        ]
        report.say_table([result.title, "Chance", "Exactly", ""], rows, right=(1, 2))
        if mean is not None:
            exactly = f" ({_exactly(mean)})" if mean.denominator > 1 and _exactly(mean) else ""
            report.say(f"Mean {float(mean):.2f}{exactly}")


def _say_table(procedure: Procedure, free: Sequence[str], table: Sequence[Odds]) -> None:
    header, columns = list(free), list[list[str]]()
    for name in procedure.results:
        chances = [each.results[name] for each in table]
        values = in_order(procedure, list(dict.fromkeys(value for each in chances for value in each)))
        if all(len(each) == 1 for each in chances):
            header.append(name)
            columns.append([spelled(next(iter(each))) for each in chances])
        elif _mean(dict.fromkeys(values, Fraction())) is not None:
            header.append(f"mean {name}")
            columns.append([f"{float(_mean(each) or 0):.2f}" for each in chances])
        else:
            for value in [True] if isinstance(values[0], bool) else values:
                header.append(name if value is True else spelled(value))
                columns.append([percent(each.get(value, 0), 1) for each in chances])
    lines = [
        ([spelled(each.inputs[name]) for name in free], cells) for each, *cells in zip(table, *columns, strict=True)
    ]
    rows = []
    # Neighbours that differ only in a wide last input, and come to the same, are one line.
    tried = {each.inputs[free[-1]] for each in table}
    wide = 8 < len(tried) == len(procedure.inputs[free[-1]].domain.values)
    for _, run in itertools.groupby(lines, key=lambda line: (line[0][: -1 if wide else None], line[1])):
        (first, cells), *rest = run
        rows.append([*first[:-1], f"{first[-1]} to {rest[-1][0][-1]}" if rest else first[-1], *cells])
    report.say()
    report.say_table(header, rows, right=range(len(free), len(header)))

"""weathergage roll"""

import re
import secrets
from collections.abc import Iterator, Sequence

import click

from weathergage.cli import report, situations
from weathergage.engine.adjudication import Event, adjudicate
from weathergage.engine.evaluation import present
from weathergage.engine.interpreter import Interpreter
from weathergage.engine.odds import find_procedure, read_inputs, require_inputs
from weathergage.engine.seeds import SeededDice
from weathergage.engine.wording import Writer
from weathergage.language.values import spelled
from weathergage.model.procedures import Case, Modifier, Procedure, Row
from weathergage.model.provenance import READING


def _faces(ctx: click.Context, parameter: click.Parameter, text: str | None) -> list[int] | None:
    if text is not None and not re.fullmatch(r"[\s,]*([0-9]{1,6}([\s,]+|$))*", text):
        raise click.BadParameter("give the faces thrown, such as 6,3,1")
    return None if text is None else [int(face) for face in re.findall(r"[0-9]+", text)]


@click.command("roll")
@click.argument("rules", metavar="R")
@click.argument("procedure")
@click.argument("inputs", nargs=-1, metavar="[INPUT=VALUE]...")
@situations.ruling_option
@click.option("--dice", callback=_faces, metavar="6,3,1", help="The faces that were thrown, in order.")
@click.option("--seed", type=int, metavar="N", help="Throw the dice from this number, the same way every time.")
@report.format_option
def command(
    rules: str, procedure: str, inputs: tuple[str, ...], rulings: tuple[str, ...],
    dice: list[int] | None, seed: int | None, as_json: bool,
) -> None:  # fmt: skip
    """Give the verdict on a roll, and explain each step.

    Without --dice or --seed, the dice are thrown for you.

    \b
    Example:
      weathergage roll noli broadside decks=3 skill=1 range=short --dice 6,3,1
    """
    if dice is not None and seed is not None:
        raise click.UsageError("Give --dice or --seed, not both.")
    writer = Writer(Interpreter(situations.rules_named(rules, rulings)))
    seed = secrets.randbelow(10**6) if seed is None and dice is None else seed
    with situations.blaming_fairly():
        found = find_procedure(writer.rules, procedure)
        given = read_inputs(found, situations.pairs(inputs))
        require_inputs(found, given)
        verdict = adjudicate(writer.interpreter, found, given, SeededDice(seed or 0) if dice is None else dice)
        results = {name: present(value) for name, value in verdict.results.items()}
        steps = list(_explained(writer, verdict.events))
        if as_json:
            results_json = {name: situations.as_json(value) for name, value in results.items()}
            entries = [{"step": name, "depth": depth, "text": text} for name, depth, text in steps]
            report.say_json({"dice": verdict.dice, "results": results_json, "steps": entries, "seed": seed})
            return
        report.say(f"{found.title}: {situations.typed(given)}".rstrip(": "), bold=True)
        for _, depth, text in steps:
            report.say("  " * (depth + 1) + text)
        report.say()
        for name, value in results.items():
            report.say(f"{found.results[name].title}: {writer.words(value, unit=found.results[name].unit)}", bold=True)
        if dice is None and verdict.dice:
            report.say(f"The dice were {','.join(map(str, verdict.dice))}, from seed {seed}.")
        situations.say_footnotes(writer, verdict.marks)


def _explained(writer: Writer, events: Sequence[Event]) -> Iterator[tuple[str, int, str]]:
    for event, after in zip(events, [*events[1:], None], strict=False):
        part, values = event.part, event.values
        gives = ", ".join(f"{name.replace('_', ' ')} {writer.words(value)}".strip() for name, value in values.items())
        if isinstance(part, Procedure):
            yield part.name, event.depth, f"{part.title}:"
            continue
        assert event.step
        title = event.step.title
        if event.dice:
            total = (
                f", making {spelled(values[''])}"
                if len(event.faces) > 1 or event.dice.plus or event.dice.hits_on
                else ""
            )
            text = f"{title}: {event.dice} shows {', '.join(map(str, event.faces)) or 'nothing'}{total}"
        elif isinstance(part, Modifier):
            text = f"  {writer.words(values['add'], '+')} {writer.phrase(part.text)}, making {writer.words(values[''])}"
        elif isinstance(part, Row):
            text = f"{title}: {part.label} gives {writer.phrase(part.text) or gives}"
        elif isinstance(part, Case):
            text = f"{title}: {writer.phrase(part.text) or part.name.replace('_', ' ')}, so {gives}"
        elif values:
            text = (
                f"{title}:" if values[""] == 0 and after and isinstance(after.part, Modifier) else f"{title}: {gives}"
            )
        else:
            continue
        yield event.step.name, event.depth, writer.daggered(text, part.provenance.marks - {READING})

"""`weathergage signal`: read and write hoists."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from weathergage.checks.signals import check_book
from weathergage.cli import report
from weathergage.diagnostics import NOWHERE, InputError, did_you_mean, listed, matching, refusal
from weathergage.engine.signals.decoding import Hoist, decode
from weathergage.engine.signals.encoding import encode
from weathergage.engine.signals.orders import NO_NAMES, Names, flag_for
from weathergage.loading.books import STANDARD, load_book
from weathergage.loading.locate import BUILTIN, locate
from weathergage.loading.reader import Reader
from weathergage.model.game import Side
from weathergage.model.signals import SignalBook

_Action = Callable[..., None]


@click.group()
def command() -> None:
    """Read a hoist of numbers, or write one.

    \b
    Examples:
      weathergage signal decode 63-5-01
      weathergage signal encode "line ahead, ship 5, NNE"
    """


class _TakesText(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A hoist may open with a dash, as when it is pasted from a list. That is no option.
        return super().parse_args(ctx, [f" {arg}" if _is_dashed_text(arg) else arg for arg in args])


def _is_dashed_text(argument: str) -> bool:
    return argument != "--" and argument.startswith("-") and not argument.lstrip("-")[:1].isalpha()


def _options(action: _Action) -> _Action:
    for option in (
        report.format_option,
        click.option("--squadron", default="", metavar="NAME", help="Use that squadron's own signals too."),
        click.option("--side", default="", metavar="NAME", help="Whose hoist it is, if --fleet holds several sides."),
        click.option("--fleet", metavar="FILE", help="A fleet or a game, so that ships and squadrons go by name."),
        click.option("--book", metavar="BOOK", help=f"A book's id or file. The default is the side's, or {STANDARD}."),
    ):
        action = option(action)
    return action


@command.command("decode", cls=_TakesText)
@click.argument("hoist", nargs=-1, required=True)
@_options
def decode_command(
    hoist: tuple[str, ...], book: str | None, fleet: str | None, side: str, squadron: str, as_json: bool
) -> None:
    """Say what a hoist means. Put dashes, spaces or commas between its numbers.

    \b
    Example:
      weathergage signal decode 63-99-12 --book french
    """
    read = decode(" ".join(hoist), *_open(book, fleet, side, squadron))
    if as_json:
        report.say_json(_as_json(read))
    else:
        report.say(read.text)


@command.command("encode", cls=_TakesText)
@click.argument("text", nargs=-1, required=True)
@_options
def encode_command(
    text: tuple[str, ...], book: str | None, fleet: str | None, side: str, squadron: str, as_json: bool
) -> None:
    """Give the hoist for an order, and read it back.

    \b
    Example:
      weathergage signal encode "line abreast, port, ship 1, west"
    """
    written = encode(" ".join(text), *_open(book, fleet, side, squadron))
    if as_json:
        report.say_json({"hoist": written.numbers, **_as_json(written)})
    else:
        report.say(written.numbers, bold=True)
        report.say(written.text)


def _open(book_name: str | None, fleet_name: str | None, side_name: str, squadron: str) -> tuple[SignalBook, Names]:
    if side_name and fleet_name is None:
        raise click.UsageError("--side needs --fleet, with a game or a table of ships.")
    reader, names = Reader(), NO_NAMES
    book = load_book(locate(book_name or BUILTIN + STANDARD, ("signal-book",), Path(), NOWHERE), reader)
    if fleet_name is not None and (sides := _sides(fleet_name, book, reader)) and not reader.findings.has_errors:
        side = _chosen(sides, side_name, fleet_name)
        names = Names.of(side.fleet, [other.fleet for other in sides if other is not side])
        book = book if book_name else side.book or book
    # The fleet is only for names: it need not be the one that the book's own hoists were written for.
    check_book(book, None, (), reader.findings)
    if reader.findings.has_errors:
        raise InputError(reader.findings)
    report.side_warnings(reader.findings)
    known = dict.fromkeys(
        filter(None, [*(each.name for each in book.squadrons), *names.known.get("squadron", {}).values()])
    )
    if squadron and not matching(squadron, known):
        hint = did_you_mean(squadron, known) or "This book gives no squadron signals of its own."
        raise refusal("unknown-squadron", NOWHERE, f'There is no squadron "{squadron}".', hint)
    return book.read_by(squadron), names


def _sides(reference: str, book: SignalBook, reader: Reader) -> Sequence[Side]:
    from weathergage.loading.fleets import is_table, load_fleet
    from weathergage.loading.games import load_game
    from weathergage.loading.subjects import files_named

    path, *others = files_named(reference, reader)
    if others:
        raise refusal("not-found", NOWHERE, f'"{reference}" is a folder with no game.yaml.', "Name one file in it.")
    if not is_table(path) and reader.kind_of(path) == "game":
        return load_game(path, reader).sides
    return [Side(each.name, each, ()) for each in load_fleet(path, reader, book.reserved_numbers).by_side()]


def _chosen(sides: Sequence[Side], name: str, reference: str) -> Side:
    """Each side has a ship no. 1, so a guess would name the enemy's."""
    by_name = {side.name: side for side in sides}
    if not name and len(sides) > 1:
        hint = f"Say whose hoist this is: add {listed((flag_for('--side', each) for each in by_name), 'or')}."
        raise refusal("which-side", NOWHERE, f"{reference} holds the ships of {len(sides)} sides.", hint)
    if name and not matching(name, by_name):
        hint = did_you_mean(name, by_name) if len(sides) > 1 else f"It holds {sides[0].name} alone: leave out --side."
        raise refusal("which-side", NOWHERE, f'{reference} has no side "{name}".', hint)
    return by_name.get(matching(name, by_name) or "", sides[0])


def _as_json(hoist: Hoist) -> dict[str, object]:
    elements = [
        {"value": element.value, "role": element.role} | ({"meaning": element.meaning} if element.meaning else {})
        for element in hoist.elements
    ]
    return {"text": hoist.text, "elements": elements}

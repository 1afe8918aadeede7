"""`weathergage signal`: read and write hoists."""

from collections.abc import Callable
from pathlib import Path

import click

from weathergage.checks.signals import check_book
from weathergage.cli import report
from weathergage.diagnostics import NOWHERE, InputError, did_you_mean, matching, refusal
from weathergage.engine.signals.decoding import Hoist, decode
from weathergage.engine.signals.encoding import encode
from weathergage.engine.signals.orders import Names
from weathergage.loading.books import STANDARD, load_book
from weathergage.loading.locate import BUILTIN, locate
from weathergage.loading.reader import Reader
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
        click.option("--fleet", metavar="FILE", help="A fleet, so that ships and squadrons go by name."),
        click.option("--book", metavar="BOOK", help=f"A signal book's id or file. The default is {STANDARD}."),
    ):
        action = option(action)
    return action


@command.command("decode", cls=_TakesText)
@click.argument("hoist", nargs=-1, required=True)
@_options
def decode_command(hoist: tuple[str, ...], book: str | None, fleet: str | None, squadron: str, as_json: bool) -> None:
    """Say what a hoist means. Put dashes, spaces or commas between its numbers.

    \b
    Example:
      weathergage signal decode 63-99-12 --book french
    """
    read = decode(" ".join(hoist), *_open(book, fleet, squadron))
    if as_json:
        report.say_json(_as_json(read))
    else:
        report.say(read.text)


@command.command("encode", cls=_TakesText)
@click.argument("text", nargs=-1, required=True)
@_options
def encode_command(text: tuple[str, ...], book: str | None, fleet: str | None, squadron: str, as_json: bool) -> None:
    """Give the hoist for an order, and read it back.

    \b
    Example:
      weathergage signal encode "line abreast, port, ship 1, west"
    """
    written = encode(" ".join(text), *_open(book, fleet, squadron))
    if as_json:
        report.say_json({"hoist": written.numbers, **_as_json(written)})
    else:
        report.say(written.numbers, bold=True)
        report.say(written.text)


def _open(book_name: str | None, fleet_name: str | None, squadron: str) -> tuple[SignalBook, Names]:
    reader = Reader()
    book = load_book(locate(book_name or BUILTIN + STANDARD, ("signal-book",), Path(), NOWHERE), reader)
    fleet = None
    if fleet_name is not None:
        from weathergage.loading.fleets import load_fleet

        fleet = load_fleet(locate(fleet_name, ("fleet",), Path(), NOWHERE), reader, book.reserved_numbers)
    # The fleet is only for names: it need not be the one that the book's own hoists were written for.
    check_book(book, None, (), reader.findings)
    if reader.findings.has_errors:
        raise InputError(reader.findings)
    report.side_warnings(reader.findings)
    names = Names.of(fleet)
    known = dict.fromkeys(
        filter(None, [*(each.name for each in book.squadrons), *names.known.get("squadron", {}).values()])
    )
    if squadron and not matching(squadron, known):
        hint = did_you_mean(squadron, known) or "This book gives no squadron signals of its own."
        raise refusal("unknown-squadron", NOWHERE, f'There is no squadron "{squadron}".', hint)
    return book.read_by(squadron), names


def _as_json(hoist: Hoist) -> dict[str, object]:
    elements = [
        {"value": element.value, "role": element.role} | ({"meaning": element.meaning} if element.meaning else {})
        for element in hoist.elements
    ]
    return {"text": hoist.text, "elements": elements}

"""weathergage show"""

import click

from weathergage.cli import report


@click.command("show")
@click.argument("path", metavar="PATH")
@click.option("--rules", metavar="R", help="Rate the ships under these rules: an id or a file, or several with commas.")
@report.format_option
def command(path: str, rules: str | None, as_json: bool) -> None:
    """Show a fleet or a game as the rules rate it, and where each stat comes from.

    For a game it also compares the sides. For a signal book or a rule set it gives a summary.

    \b
    Example:
      weathergage show trafalgar
      weathergage show ships.xlsx --rules noli
    """
    from weathergage.api import examine
    from weathergage.cli import show_books, show_ships
    from weathergage.model.rules import RuleSet
    from weathergage.model.signals import SignalBook

    examined = examine(path, rules)
    report.side_warnings(examined.diagnostics)
    subject = examined.subject
    if isinstance(subject, SignalBook):
        show_books.signal_book(subject, as_json)
    elif isinstance(subject, RuleSet):
        show_books.rule_set(subject, as_json)
    else:
        assert examined.rules is not None
        show_ships.ships(subject, examined.rules, as_json)

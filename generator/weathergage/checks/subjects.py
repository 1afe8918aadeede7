"""Which checks each kind of file gets."""

from collections.abc import Iterator
from contextlib import contextmanager

from weathergage.checks.file_names import check_file_names
from weathergage.checks.fleets import check_fleet, check_shared_tables
from weathergage.checks.friction import in_use
from weathergage.checks.players import check_players
from weathergage.checks.rules import check_rules
from weathergage.checks.signals import check_book
from weathergage.checks.stats import check_game_limits, check_stats
from weathergage.checks.weather import check_winds
from weathergage.diagnostics import Findings, Place
from weathergage.language.values import Fault
from weathergage.loading.books import standard_reserved
from weathergage.loading.subjects import Loaded
from weathergage.model.fleet import Fleet
from weathergage.model.game import Game
from weathergage.model.rules import RuleSet
from weathergage.model.signals import SignalBook


def check_loaded(loaded: Loaded, findings: Findings) -> None:
    subject, rules = loaded.subject, loaded.rules
    # Whoever checks a lone fleet needs the rules' faults, but not their known holes.
    if rules and not isinstance(subject, Fleet):
        _check_rules(rules, findings)
    elif rules and not rules.proven:
        _check_rules(rules, of_rules := Findings())
        findings.add(*(each for each in of_rules if each.severity != "note"))
    if isinstance(subject, SignalBook):
        check_book(subject, None, (), findings)
    elif isinstance(subject, Fleet) and rules:
        check_fleet(subject, standard_reserved(), findings)
        with faults_of_rules(rules.place, findings):
            check_stats(subject, rules, findings)
    elif isinstance(subject, Game):
        _check_game(subject, findings)


@contextmanager
def faults_of_rules(place: Place, findings: Findings) -> Iterator[None]:
    """Reports a rule that fails in use, unless the checker has reported it already."""
    try:
        yield
    except Fault as fault:
        reported = {(each.code, each.place) for each in findings}
        if (fault.code, fault.place) not in reported and not (fault.code == "unknown-name" and findings.has_errors):
            findings.add(fault.at(place).diagnostic)


def _check_rules(rules: RuleSet, findings: Findings) -> None:
    check_rules(rules, findings)
    with faults_of_rules(rules.place, findings):
        check_winds(rules, findings)


def _check_game(game: Game, findings: Findings) -> None:
    if game.weather and game.weather.rules is not game.rules:
        _check_rules(game.weather.rules, findings)
    if game.friction:
        check_rules(in_use(game.friction), findings)
    fleets = [side.fleet for side in game.sides]
    for side in game.sides:
        check_fleet(side.fleet, side.book.reserved_numbers if side.book else standard_reserved(), findings)
        check_players(side, findings)
        with faults_of_rules(game.rules.place, findings):
            check_stats(side.fleet, game.rules, findings)
        if side.book:
            check_book(side.book, side.fleet, tuple(other.fleet for other in game.sides if other is not side), findings)
    check_file_names(game, findings)
    check_shared_tables(fleets, findings)
    with faults_of_rules(game.rules.place, findings):
        check_game_limits(fleets, game.rules, game.place, findings)

"""What `show` says of a fleet or a game: its ships as the rules rate them."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from weathergage.checks.fleets import some_of
from weathergage.cli import report
from weathergage.diagnostics import counted
from weathergage.engine.stats import ShipStat, ship_stats, stated_stats, strength
from weathergage.language.dates import long_date
from weathergage.language.values import Value, literal, spelled
from weathergage.model.fleet import Fleet, Ship
from weathergage.model.game import Game
from weathergage.model.provenance import HOUSE
from weathergage.model.rules import RuleSet


class _Rated(NamedTuple):
    ship: Ship
    player: str
    stats: Mapping[str, ShipStat]


def ships(subject: Game | Fleet, rules: RuleSet, as_json: bool) -> None:
    name = subject.title if isinstance(subject, Game) else subject.name
    sides = _sides(subject, rules)
    totals = {side: _strength(rules, rated) for side, rated in sides.items()}
    if as_json:
        every = [_ship_json(each, side) for side, rated in sides.items() for each in rated]
        compared = [{"name": side, "strength": _figures(totals[side])} for side in sides if side]
        report.say_json({"name": name, "rules": rules.name, "ships": every} | ({"sides": compared} if compared else {}))
        return
    report.say(f"{name}, under {rules.name}", bold=True)
    for side, rated in sides.items():
        report.say()
        if side:
            report.say(f"{side}: {counted(len(rated), 'ship')}", bold=True)
        _say_ships(rules, rated)
    _say_sources(rules, [each for rated in sides.values() for each in rated])
    report.say()
    titles = dict.fromkeys(title for each in totals.values() for title in each)
    rows = [(title, *(each.get(title, "") for each in totals.values())) for title in titles]
    report.say_table(["Strength", *sides], rows, right=range(1, len(sides) + 1))


def _sides(subject: Game | Fleet, rules: RuleSet) -> dict[str, list[_Rated]]:
    sides: dict[str, list[_Rated]] = {}
    if isinstance(subject, Fleet):
        for ship in subject.ships:
            sides.setdefault(ship.side, []).append(_Rated(ship, ship.player, ship_stats(rules, ship)))
        return sides
    for side in subject.sides:
        players = {ship.number: player.name for player in side.players for ship in player.ships}
        sides[side.name] = [
            _Rated(ship, players.get(ship.number, ""), ship_stats(rules, ship)) for ship in side.fleet.ships
        ]
    return sides


def _strength(rules: RuleSet, rated: list[_Rated]) -> dict[str, str]:
    """Of the ships that are still afloat under their own colours."""
    afloat = [each.ship for each in rated if not each.ship.status]
    basic = {"Ships": f"{len(afloat)}", "Guns": f"{sum(ship.guns for ship in afloat)}"}
    return basic | dict(strength(rules, afloat))


def _figures(totals: Mapping[str, str]) -> dict[str, object]:
    return {title: _json_value(literal(total.replace(",", ""))) for title, total in totals.items()}


def _ship_json(rated: _Rated, side: str) -> dict[str, object]:
    ship = rated.ship
    return {
        "number": ship.number,
        "name": ship.name,
        "nation": ship.nation,
        "guns": ship.guns,
        "side": side or None,
        "squadron": ship.squadron or None,
        "player": rated.player or None,
        "captain": ship.captain or None,
        "admiral": ship.admiral or None,
        "flagship": ship.flagship,
        "repeats": ship.repeats or None,
        "notes": ship.notes or None,
        "damage": dict(ship.damage),
        "status": ship.status or None,
        "repairing_until": ship.repairing_until and ship.repairing_until.isoformat(),
        "stats": {name: _json_value(stat.value) for name, stat in rated.stats.items()},
        "sources": {name: _source(stat) for name, stat in rated.stats.items()},
    }


def _json_value(value: Value | None) -> object:
    if isinstance(value, tuple):
        return list(map(_json_value, value))
    return float(value) if isinstance(value, Fraction) else value


def _say_ships(rules: RuleSet, rated: list[_Rated]) -> None:
    columns = {
        "No.": [str(each.ship.number) for each in rated],
        "Ship": [each.ship.name for each in rated],
        "Guns": [str(each.ship.guns) for each in rated],
        "Nation": [each.ship.nation for each in rated],
    }
    stated = [stated_stats(rules, each.ship) for each in rated]
    stats = [
        (stat.title, [_cell(each.stats[name], name in given) for each, given in zip(rated, stated, strict=True)])
        for name, stat in rules.stats.items()
    ]
    others = {
        "Squadron": [each.ship.squadron for each in rated],
        "Player": [each.player for each in rated],
        "Remarks": [_remarks(each.ship) for each in rated],
    }
    shown = [*columns.items(), *stats, *((title, cells) for title, cells in others.items() if any(cells))]
    report.say_table([title for title, _ in shown], zip(*(cells for _, cells in shown), strict=True), right=[0, 2])


def _cell(stat: ShipStat, stated: bool) -> str:
    value = stat.value
    text = "?" if value is None else ("yes" if value else "no") if isinstance(value, bool) else spelled(value)
    return text + "*" * stated + HOUSE * stat.house


def _remarks(ship: Ship) -> str:
    remarks = [
        "flagship" if ship.flagship else "",
        ship.repeats and f"repeats for {ship.repeats}",
        ship.status,
        f"repairing until {long_date(ship.repairing_until)}" if ship.repairing_until else "",
        *(f"{track.replace('_', ' ')} damage {boxes}" for track, boxes in ship.damage.items() if boxes),
    ]
    return ", ".join(filter(None, remarks))


def _source(stat: ShipStat) -> str:
    return stat.source + (", by a house rule" if stat.house else "")


def _say_sources(rules: RuleSet, rated: list[_Rated]) -> None:
    rows = []
    for name, stat in rules.stats.items():
        by_source: dict[str, list[str]] = {}
        for each in rated:
            by_source.setdefault(_source(each.stats[name]), []).append(each.ship.name)
        usual, *others = sorted(by_source, key=lambda source: -len(by_source[source]))
        rows.append((stat.title, "; ".join([usual, *(f"{each} for {some_of(by_source[each])}" for each in others)])))
    if rows:
        report.say()
        report.say_table(["Stat", "Where it comes from (* set in the fleet's file, † house rule, ? missing)"], rows)

"""A ship's stats under a rule set: what her file states, and what the rules derive for the rest."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from weathergage.diagnostics import matching
from weathergage.engine.interpreter import Interpreter
from weathergage.engine.lowering import result_name
from weathergage.language.domains import read_value
from weathergage.language.phrases import figure
from weathergage.language.values import Fault, Gap, Missing, Number, Value, as_number, spelled
from weathergage.model.fleet import Ship, Stated
from weathergage.model.provenance import HOUSE, Marks
from weathergage.model.rules import RuleSet, Stat


@dataclass(frozen=True)
class ShipStat:
    value: Value | None  # None if the rules lack it
    source: str
    house: bool = False


@dataclass(frozen=True, eq=False)
class Rating:
    """All that the rules know of a ship but her name. Sister ships share one."""

    scope: Mapping[str, Value]
    marks: Mapping[str, Marks]
    sources: Mapping[str, str]


def stated_stats(rules: RuleSet, ship: Ship) -> dict[str, Stated]:
    """What her file says of the stats that these rules read."""
    stated = dict(ship.stated)
    if ship.decks is not None:
        stated.setdefault("decks", Stated(ship.decks, "ship", ship.at("decks")))
    return {
        name: each
        for key, each in stated.items()
        if (name := key if key in rules.stats else matching(key, rules.stats))
    }


def rating(rules: RuleSet, ship: Ship) -> Rating:
    stated = tuple((name, spelled(each.value), each.level) for name, each in stated_stats(rules, ship).items())
    return _rating(rules, ship.guns, ship.nation, ship.flagship, bool(ship.repeats), stated)


def ship_stats(rules: RuleSet, ship: Ship) -> Mapping[str, ShipStat]:
    rated = rating(rules, ship)
    values = {name: None if isinstance(rated.scope[name], Gap) else rated.scope[name] for name in rules.stats}
    return {name: ShipStat(value, rated.sources[name], HOUSE in rated.marks[name]) for name, value in values.items()}


def totals(rules: RuleSet, ships: Iterable[Ship]) -> dict[str, Number | Gap]:
    """The totals that the rules compare sides by. A flag counts the ships of which it is true."""
    sisters = Counter(rating(rules, ship) for ship in ships)
    interpreter = Interpreter(rules)
    found: dict[str, Number | Gap] = {}
    for title, expression in rules.totals.items():
        try:
            values = [(interpreter.evaluate(expression, rated.scope), count) for rated, count in sisters.items()]
            found[title] = sum(
                count * (int(each) if isinstance(each, bool) else as_number(each)) for each, count in values
            )
        except Missing as missing:
            found[title] = missing.gap
        except Fault as fault:
            raise fault.at(expression.place) from None
    return found


def strength(rules: RuleSet, ships: Iterable[Ship]) -> Mapping[str, str]:
    return {title: figure(total) for title, total in totals(rules, ships).items() if not isinstance(total, Gap)}


@lru_cache(maxsize=4)
def _interpreter(rules: RuleSet) -> Interpreter:
    return Interpreter(rules)


@lru_cache(maxsize=4096)
def _rating(
    rules: RuleSet,
    guns: int,
    nation: str,
    flagship: bool,
    repeater: bool,
    stated: tuple[tuple[str, str, str], ...],
) -> Rating:
    scope: dict[str, Value] = {"guns": guns, "nation": nation, "flagship": flagship, "repeater": repeater}
    marks: dict[str, Marks] = {}
    sources: dict[str, str] = {}
    for name, value, level in stated:
        try:
            scope[name] = read_value(rules.stats[name].domain, value, name)
        except Fault:
            continue  # the fleet checker reports it
        marks[name], sources[name] = frozenset(), f"set on the {level}"
    for name, stat in rules.stats.items():
        scope[f"given.{name}"] = name in sources
        if name not in sources:
            scope[name], marks[name] = _derive(_interpreter(rules), stat, scope, marks)
            reads = " and ".join(each.replace("_", " ") for each in stat.procedure.inputs if "." not in each)
            derived = f"from {reads}" if reads else "the rules' default"
            sources[name] = "missing from the rules" if isinstance(scope[name], Gap) else derived
    return Rating(scope, marks, sources)


def _derive(
    interpreter: Interpreter, stat: Stat, scope: Mapping[str, Value], marks: Mapping[str, Marks]
) -> tuple[Value, Marks]:
    given = {name: scope[name] for name in stat.procedure.inputs}
    interpreter.budget += 500  # so that a large fleet never runs out, though one greedy stat does
    found = interpreter.distribution(stat.procedure, given, (result_name("value"),))
    return found.outcomes[0][0][result_name("value")], found.marks.union(*(marks.get(name, ()) for name in given))

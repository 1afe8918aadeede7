"""That a rule set's winds can be put on a calendar."""

from weathergage.diagnostics import Findings, Place
from weathergage.engine.interpreter import Interpreter
from weathergage.engine.odds import odds_of
from weathergage.engine.weather import read_days, read_wind
from weathergage.language.expressions import Constant, walk
from weathergage.language.values import Fault, Value
from weathergage.model.rules import RuleSet


def check_winds(rules: RuleSet, findings: Findings) -> None:
    """Every fall of the dice is tried, so that no seed can come upon a bad row later."""
    if rules.weather is None or findings.has_errors:
        return
    interpreter, procedure = Interpreter(rules), rules.procedures[rules.weather.wind]
    for season in rules.weather.seasons:
        given = {"season": season.name} if "season" in procedure.inputs else {}
        results = odds_of(interpreter, procedure, given, ("wind", "days")).results
        for name, read in (("wind", read_wind), ("days", read_days)):
            for value in results[name]:
                try:
                    read(value)
                except Fault as fault:
                    place = _written_at(rules, value) if isinstance(value, str) else None
                    findings.add(fault.at(place or procedure.provenance.place).diagnostic)


def _written_at(rules: RuleSet, value: Value) -> Place | None:
    expressions = (each for procedure in rules.procedures.values() for each in procedure.expressions())
    return next((each.place for each in expressions if Constant(value) in walk(each.term)), None)

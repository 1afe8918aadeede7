"""Checks a whole rule set."""

from weathergage.checks.examples import check_examples
from weathergage.checks.holes import note_doubts, note_hopeless, note_missing
from weathergage.checks.procedures import check_procedure, check_stat
from weathergage.diagnostics import Findings
from weathergage.engine.interpreter import BUDGET, Interpreter, Unsound
from weathergage.language.values import Fault
from weathergage.model.rules import RuleSet

# One greedy procedure leaves the others their share; many cannot add up to a hang.
_SHARE = BUDGET // 4


def check_rules(rules: RuleSet, findings: Findings) -> None:
    interpreter = Interpreter(rules)
    note_missing(rules, findings)
    note_doubts(rules, findings)
    if rules.proven:
        for procedure in rules.procedures.values():
            note_hopeless(interpreter, procedure, findings)
        return
    for name, quantity in rules.values.items():
        try:
            interpreter.setting(name)
        except Unsound:
            continue
        except Fault as fault:
            findings.add(fault.at(quantity.provenance.place).diagnostic)
    for procedure in rules.procedures.values():
        with interpreter.allowance(_SHARE):
            check_examples(interpreter, procedure, findings)
            if check_procedure(interpreter, procedure, findings):
                note_hopeless(interpreter, procedure, findings)
    for stat in rules.stats.values():
        with interpreter.allowance(_SHARE):
            check_stat(interpreter, stat, findings)

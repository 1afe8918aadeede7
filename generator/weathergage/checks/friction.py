"""Which part of the friction rules a game needs checked."""

from dataclasses import replace

from weathergage.language.expressions import Call, walk
from weathergage.model.campaign import Friction
from weathergage.model.procedures import Use, all_steps
from weathergage.model.rules import RuleSet


def in_use(friction: Friction) -> RuleSet:
    """The rules, with only the procedures that the chosen mechanisms rest on. Exploring a courier takes time."""
    procedures = friction.rules.procedures
    waiting = {name for mechanism in friction.mechanisms for name in mechanism.procedures}
    needed: set[str] = set()
    while fresh := (waiting & procedures.keys()) - needed:
        needed |= fresh
        for procedure in (procedures[name] for name in fresh):
            terms = (term for expression in procedure.expressions() for term in walk(expression.term))
            actions = (step.action for step in all_steps(procedure.steps))
            waiting.update(each.procedure for each in (*terms, *actions) if isinstance(each, Call | Use))
    return replace(friction.rules, procedures={name: each for name, each in procedures.items() if name in needed})

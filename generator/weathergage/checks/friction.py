"""Which part of the friction rules a game needs checked."""

from dataclasses import replace

from weathergage.model.campaign import Friction
from weathergage.model.rules import RuleSet


def in_use(friction: Friction) -> RuleSet:
    """The rules, with only the procedures that the chosen mechanisms rest on. Exploring a courier takes time."""
    procedures = friction.rules.procedures
    waiting = {name for mechanism in friction.mechanisms for name in mechanism.procedures}
    needed: set[str] = set()
    while fresh := (waiting & procedures.keys()) - needed:
        needed |= fresh
        waiting.update(used for name in fresh for used in procedures[name].uses)
    return replace(friction.rules, procedures={name: each for name, each in procedures.items() if name in needed})

"""Steps, lowered to a list of small operations that each read some names and write others.

Odds, adjudication and the checker all run these same operations. Between two of them only the names still needed are
kept, and equal states merge, which is what keeps exact odds and exhaustive checks small.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from weathergage.engine.evaluation import Outcomes, Run, Scope, Weight
from weathergage.language.values import Fault, Missing, Value
from weathergage.model.procedures import Step

MOST_BITS = 12_000  # in a chance's denominator: Python will not print a much longer number


class Exhausted(Fault):
    def __init__(self) -> None:
        hint = "Use fewer dice or turns, or narrower inputs, or split it into smaller procedures."
        super().__init__("too-much-work", "This has too many possibilities to work out.", hint)


@dataclass(frozen=True)
class Operation:
    reads: frozenset[str]
    writes: tuple[str, ...]
    work: Callable[[Scope, Run], Outcomes]
    cost: int = 1
    step: Step | None = None

    def outcomes(self, scope: Scope, run: Run) -> Outcomes:
        try:
            outcomes = self.work(scope, run)
        except Missing as missing:
            outcomes = [(dict.fromkeys(self.writes, missing.gap), 1)]
        except Fault as fault:
            raise (fault.at(self.step.provenance.place) if self.step else fault) from None
        run.spend(self.cost + len(outcomes))
        return outcomes


@dataclass(frozen=True)
class Program:
    """Operations, each with the names to keep after it."""

    stages: tuple[tuple[Operation, tuple[str, ...]], ...]
    needs: tuple[str, ...]
    gives: tuple[str, ...]

    @staticmethod
    def of(operations: Iterable[Operation], gives: tuple[str, ...]) -> "Program":
        stages = []
        live = gives
        for operation in reversed(list(operations)):
            stages.append((operation, live))
            live = tuple(sorted(set(live) - set(operation.writes) | operation.reads))
        return Program(tuple(reversed(stages)), live, gives)

    def outcomes(self, scope: Scope, run: Run) -> Outcomes:
        names = self.needs
        states: dict[tuple[Value, ...], Weight] = {tuple(scope[name] for name in names): 1}
        for operation, kept in self.stages:
            before, states = states, {}
            for state, weight in before.items():
                values = dict(zip(names, state, strict=True))
                for written, chance in operation.outcomes(values, run):
                    after = values | written
                    add(states, tuple([after[name] for name in kept]), weight if chance == 1 else weight * chance, run)
            names = kept
        return [(dict(zip(names, state, strict=True)), weight) for state, weight in states.items()]


def add(states: dict[tuple[Value, ...], Weight], state: tuple[Value, ...], weight: Weight, run: Run) -> None:
    bits = weight.denominator.bit_length()
    if bits > MOST_BITS:
        raise Exhausted
    run.spend(bits // 400 + len(state) // 8)
    states[state] = states[state] + weight if state in states else weight

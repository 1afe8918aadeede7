"""Puts things after what they depend on, and reports those that depend on themselves."""

from collections.abc import Mapping, Set
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush

from weathergage.diagnostics import Findings, Place


def in_order(
    needs: Mapping[str, Set[str]], places: Mapping[str, Place], findings: Findings
) -> tuple[list[str], set[str]]:
    """The names, in their written order as far as their needs allow; and those that are in a circle."""
    circular: set[str] = set()
    while True:
        sorter = TopologicalSorter(
            {name: [] if name in circular else sorted(need & needs.keys()) for name, need in needs.items()}
        )
        try:
            sorter.prepare()
            break
        except CycleError as error:
            circle = error.args[1][::-1]
            names = " → ".join(name.removesuffix("()") for name in circle[:12])
            hint = "Work one of them out from something else."
            findings.error("cycle", places[circle[0]], f"These depend on each other in a circle: {names}.", hint)
            # Past a few circles, one more finding helps nobody and each costs another sort.
            circular |= set(circle) if len(circular) < 50 else set(needs)
    written = {name: position for position, name in enumerate(needs)}
    ready: list[tuple[int, str]] = []
    order: list[str] = []
    while sorter.is_active():
        for name in sorter.get_ready():
            heappush(ready, (written[name], name))
        order.append(heappop(ready)[1])
        sorter.done(order[-1])
    return order, circular

"""The limit on a hoist, and how to fly an order that is over it."""

from weathergage.diagnostics import Findings, Place
from weathergage.engine.signals.orders import Order, addressees, elements_of, hoist_text
from weathergage.engine.signals.sentences import sentence
from weathergage.model.signals import SignalBook


def check_length(count: int, order: Order, book: SignalBook, place: Place, findings: Findings) -> None:
    """`order` is empty if the hoist could not be read."""
    limit = book.max_elements.value
    if count > limit:
        message = f"This hoist has {count} numbers, and the limit in {book.name} is {limit}."
        findings.error(
            "hoist-too-long", place, message, _cure(order, book) if order else "Split it into shorter hoists."
        )


def split(order: Order, book: SignalBook) -> list[Order]:
    """The order as several, each within the limit if it can be. Each repeats the address and any delay."""
    to = addressees(order)
    rest = order[len(to) :]
    delay = tuple(clause for clause in rest if clause.entry.role == "delay" and not clause.qualifiers)[:1]
    parts: list[Order] = []
    for clause in (clause for clause in rest if clause not in delay):
        if parts and _fits((*parts[-1], clause), book):
            parts[-1] += (clause,)
        else:
            parts.append((*to, *delay, clause))
    return parts or [(*to, *delay)]


def _fits(order: Order, book: SignalBook) -> bool:
    return len(elements_of(order, book)) <= book.max_elements.value


def _cure(order: Order, book: SignalBook) -> str:
    parts = split(order, book)
    if stuck := next((part for part in parts if not _fits(part, book)), None):
        needs = len(elements_of(stuck, book))
        return f'Splitting will not do: "{sentence(stuck, book)}" alone takes {needs}. Leave something out.'
    hoists = ", then ".join(hoist_text(elements_of(part, book)) for part in parts)
    return f"Split it over {len(parts)} turns: {hoists}." if len(parts) > 1 else f"It can be said as {hoists}."

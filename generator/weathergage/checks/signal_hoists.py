"""Checks the hoists that are written in a book: ready-coded ones, and worked examples."""

from contextlib import suppress
from dataclasses import replace

from weathergage.diagnostics import Findings, InputError
from weathergage.engine.signals.decoding import Hoist, decode
from weathergage.engine.signals.encoding import encode, read_order
from weathergage.engine.signals.orders import NO_NAMES, Names
from weathergage.model.signals import SignalBook, WrittenHoist


def check_hoists(book: SignalBook, names: Names, findings: Findings) -> None:
    for written in book.hoists:
        _check(written, book.read_by(written.squadron), names, findings)
    # An example that was inherited is printed only if this book can still fly it, so it is no fault here.
    for written in (each for each in book.examples if not each.inherited):
        _check(written, book, names if written.says and _names_ships(written, book) else NO_NAMES, findings)


def _names_ships(written: WrittenHoist, book: SignalBook) -> bool:
    """An example may use any ship's number. It needs the fleet only if its words do."""
    try:
        read_order(written.says, book)
    except InputError:
        return True
    return False


def _check(written: WrittenHoist, book: SignalBook, names: Names, findings: Findings) -> None:
    try:
        hoist = decode(written.hoist, book, names, written.place)
    except InputError as error:
        findings.add(*error.diagnostics)
        return
    if written.says and not written.inherited:
        _compare(written, hoist, book, names, findings)


def _compare(written: WrittenHoist, hoist: Hoist, book: SignalBook, names: Names, findings: Findings) -> None:
    try:
        said = read_order(written.says, book, names, written.says_place)
    except InputError as error:
        for found in error.diagnostics:
            message = f'These words cannot be compared with the numbers, which say "{hoist.text}" {found.message}'
            # Without a fleet, a word that we do not know may be a ship's name.
            unsure = "ship" not in names.known and any(clause.entry.takes for clause in hoist.order)
            findings.add(replace(found, message=message, severity="warning" if unsure else "error"))
        return
    if said != hoist.order:
        hint = "Mend the words or the numbers."
        with suppress(InputError):
            hint = f"For those words, hoist {encode(written.says, book, names).numbers}."
        message = f'{hoist.numbers} reads "{hoist.text}", but it is said to mean "{written.says}".'
        findings.error("hoist-differs", written.place, message, hint)

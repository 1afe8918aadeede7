"""An order as a plain sentence, in the book's own words."""

from weathergage.diagnostics import fold
from weathergage.engine.signals.orders import NO_NAMES, Clause, Names, Order, addressees
from weathergage.model.signals import Entry, SignalBook


def sentence(order: Order, book: SignalBook, names: Names = NO_NAMES) -> str:
    to = addressees(order)
    text = ""
    for index, clause in enumerate(order[len(to) :], len(to)):
        before = order[index - 1].entry if text else None
        steers = clause.entry.role == "course" and not clause.qualifiers
        if steers and before and before.role == "order" and text[-1] not in ".!?":
            text += f", {_clause(clause, book, names, opens=False)}"
        else:
            text = f"{_closed(text)} {_clause(clause, book, names, opens=True)}".lstrip()
    if to:
        text = f"{book.words['to']} {', '.join(_clause(each, book, names, opens=False) for each in to)}: {text}"
    return _closed(text)


def operand_words(entry: Entry, book: SignalBook) -> list[str]:
    """The words before the number that a signal takes, such as "ship no."."""
    if entry.takes in (None, "number"):
        return []
    words = book.words["ship" if entry.takes == "ship" else "squadron"].split()
    # A meaning that ends by naming a squadron has already said whose it is.
    if entry.takes == "enemy-squadron" and not _overlap(entry.meaning, words):
        return book.words["enemy_squadron"].split()
    return words


def overlap(entry: Entry, book: SignalBook) -> int:
    """How many of those words the meaning already ends with, as "Support ship" does with one."""
    return _overlap(entry.meaning, operand_words(entry, book))


def _overlap(meaning: str, following: list[str]) -> int:
    own, words = ([fold(word).rstrip(".") for word in each] for each in (meaning.split(), following))
    return next((count for count in range(len(words), 0, -1) if own[-count:] == words[:count]), 0)


def _clause(clause: Clause, book: SignalBook, names: Names, *, opens: bool) -> str:
    def said(entry: Entry, first: bool) -> str:
        # A private signal may open with the name of a place, so its capital stays.
        return entry.meaning if first or entry.code in book.private_codes else _lowered(entry.meaning)

    entry = clause.entry
    text = ""
    for qualifier in clause.qualifiers:
        text = _joined(text, said(qualifier, opens and not text), qualifier.link)
    opens = opens and not text
    if entry.role == "course":
        course = book.words["course"]
        text = _joined(text, course[0].upper() + course[1:] if opens else course, said(entry, False))
    else:
        text = _joined(text, said(entry, opens))
    side = _joined(book.words["side"], said(clause.side, False)) if clause.side else ""
    if clause.operand is None:
        return _joined(text, side)
    number = f"{clause.operand} ({names.name(clause)})" if names.name(clause) else str(clause.operand)
    words = operand_words(entry, book)
    if said_already := overlap(entry, book):
        return _joined(text, *words[said_already:], number, side)
    return _joined(text, side, entry.link or ("," if entry.optional else ""), *words, number)


def _joined(*pieces: str) -> str:
    return "".join(piece if piece[0] in ",:;" else f" {piece}" for piece in pieces if piece).lstrip()


def _lowered(text: str) -> str:
    """Without its opening capital, unless the first word is all capitals."""
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def _closed(text: str) -> str:
    return text if not text or text[-1] in ".!?" else f"{text}."

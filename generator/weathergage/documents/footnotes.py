"""The notes at the foot of a sheet: what its daggers mean, the rulings that it rests on, and whose rules it prints."""

from weathergage.engine.wording import Writer
from weathergage.model.provenance import HOUSE, READING

HOUSE_NOTE = f"{HOUSE} House value: not in the published rules."
READING_NOTE = f"{READING} Our reading, where the published rules are unclear."


def footnotes(writer: Writer, printed: object, *, credits: bool = True) -> tuple[str, ...]:
    """`printed` is the sheet's content. A dagger is explained only if one shows there."""
    marks, rules, text = set(writer.marks), writer.rules, repr(printed)
    rulings = [
        f"{each.title}: {writer.phrase(each.readings[each.chosen])}"
        for name, each in rules.rulings.items()
        if name in marks
    ]
    daggers = [
        note
        for mark, note in ((HOUSE, HOUSE_NOTE), (READING, READING_NOTE))
        if mark in marks and mark in text + "".join(rulings)
    ]
    lines = [
        " ".join(daggers),
        " ".join(["Rulings in force.", *rulings]) if rulings else "",
        " ".join(rules.credits) if credits else "",
    ]
    return tuple(line for line in lines if line)

"""What `show` says of a signal book or a rule set."""

from weathergage.cli import report
from weathergage.language.values import spelled
from weathergage.model.rules import RuleSet
from weathergage.model.signals import Entry, SignalBook


def signal_book(book: SignalBook, as_json: bool) -> None:
    signals: list[tuple[Entry, str]] = [(entry, "") for entry in book.entries.values()]
    signals += [(entry, squadron.name) for squadron in book.squadrons for entry in squadron.entries.values()]
    if as_json:
        entries = [
            {"code": entry.number, "meaning": entry.meaning, "takes": entry.takes, "squadron": squadron or None}
            for entry, squadron in signals
        ]
        night = [{"guns": each.guns, "lights": each.lights, "meaning": each.meaning} for each in book.night]
        limits = {"max_elements": book.max_elements.value, "max_private": book.max_private.value}
        report.say_json({"name": book.name, **limits, "signals": entries, "night": night})
        return
    report.say(book.name, bold=True)
    report.say(f"At most {book.max_elements.value} numbers in a hoist, and {book.max_private.value} private signals.\n")
    rows = [
        (
            entry.number,
            entry.meaning,
            (entry.takes or "").replace("-", " "),
            squadron or ("the side" if entry.code in book.private_codes else ""),
        )
        for entry, squadron in signals
    ]
    report.say_table(["No.", "Meaning", "Followed by", "Private to"], rows, right=[0])
    if book.night:
        report.say()
        rows_by_night = [(str(each.guns or ""), str(each.lights or ""), each.meaning) for each in book.night]
        report.say_table(["Guns", "Lights", "Meaning"], rows_by_night, right=[0, 1])


def rule_set(rules: RuleSet, as_json: bool) -> None:
    titles = {
        "stats": {name: stat.title for name, stat in rules.stats.items()},
        "procedures": {name: procedure.title for name, procedure in rules.procedures.items()},
    }
    # A ruling with one reading is only a footnote: there is nothing to choose.
    switches = {
        kind: {name: switch for name, switch in every.items() if len(switch.readings) > 1}
        for kind, every in (("rulings", rules.rulings), ("options", rules.options))
    }
    if as_json:
        chosen = {
            kind: {name: spelled(each.chosen) for name, each in every.items()} for kind, every in switches.items()
        }
        report.say_json({"name": rules.name, "credits": rules.credits, **titles, **chosen})
        return
    report.say(rules.name, bold=True)
    for credit in rules.credits:
        report.say(credit)
    for kind, every_title in titles.items():
        if every_title:
            report.say()
            report.say_table([kind.capitalize(), ""], every_title.items())
    for kind, every in switches.items():
        if every:
            report.say()
            rows = [
                (
                    name,
                    spelled(each.chosen),
                    ", ".join(spelled(other) for other in each.readings if other != each.chosen),
                )
                for name, each in every.items()
            ]
            report.say_table([kind.capitalize(), "In force", "Or"], rows)

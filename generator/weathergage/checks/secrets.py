"""Warns of what was probably meant for one side, but is written where the enemy would be given it."""

import re
from collections.abc import Sequence
from itertools import combinations

from weathergage.diagnostics import Findings, Place, listed, some_of
from weathergage.engine.signals.phrases import words_of
from weathergage.files.located import Map
from weathergage.loading.books.book import standard_book
from weathergage.loading.books.entries import run_text
from weathergage.model.game import Game, Side
from weathergage.model.signals import Entry, Rewording, SignalBook

_COMES_LATER = re.compile(r"^reinforcements?\b|\b(?:arriv|enter|comes? on)\w*\b.{0,30}\bturn \d", re.IGNORECASE)
_STEM = 4  # letters that two forms of a word have in common
_A_TRANSLATION = 10  # so many signals reworded in one file are no slip
_COMMONPLACE = ("ship", "squadron", "enemy_squadron", "course", "filler")  # words that prove no likeness


def check_briefing(game: Map, text: str, findings: Findings) -> None:
    """`game` is one file's own keys, and `text` is that file."""
    if "briefing" not in game or not game.seq("sides"):
        return
    place, last, lines = game.key_at("briefing"), game.seq("sides")[-1], text.split("\n")
    line = place.line or 1
    above = [key for key in game if (game.key_at(key).line or 0) < line]
    if max(above, key=lambda key: game.key_at(key).line or 0, default="") != "sides":
        return
    in_braces = re.match(r"\s*(- *|sides: *\[)?\{", _line(lines, last.place.line or 1))
    follows_an_indent = re.match(r"\s+\S", _line(lines, line - 1))
    if follows_an_indent and not in_braces:
        name = last.get("name", "the last side")
        message = (
            f"This briefing stands just below the lines for {name}, but is not indented, so everyone will read it."
        )
        hint = f"If it is for {name} alone, indent it as far as that side's name. If not, move it above sides:"
        findings.warning("stray-briefing", place, message, hint)


def _line(lines: list[str], number: int) -> str:
    return lines[number - 1] if 1 <= number <= len(lines) else ""


def check_none_late(game: Game, findings: Findings) -> None:
    """A fair start puts every ship on the plan that all may see."""
    ships = (ship for side in game.sides for ship in side.fleet.fit_for_sea(game.date))
    late = [ship for ship in ships if _COMES_LATER.search(ship.squadron) or _COMES_LATER.search(ship.notes)]
    if not late:
        return
    from weathergage.engine.table.start import start_of  # few games need it to be checked

    if (start := start_of(game)) and start.is_worked_out:
        names = some_of([ship.name for ship in late])
        message = f"These seem meant to come later, but start on the table plan that everyone sees: {names}."
        hint = (
            "Have them come on to the table in a later turn, and hide them if the enemy is not to know. "
            "In a game file, give their side a group such as deploy: [{ships: [...], edge: N, turn: 3, hidden: true}]."
        )
        findings.warning("early-start", late[0].place, message, hint)


def check_shared_books(sides: Sequence[Side], findings: Findings) -> None:
    """Two books may also come by the same secrets from one that they both extend."""
    held = [(side, _secrets(side.book)) for side in sides if side.book]
    for (first, ours), (second, theirs) in combinations(held, 2):
        if shared := [place for place in theirs if place in ours]:
            kinds = listed(dict.fromkeys(theirs[place] for place in shared))
            message = f"{first.name} and {second.name} will both be given the {kinds} in {shared[0].file}."
            hint = "Unless they are allies, give each side a book of its own."
            findings.warning("shared-secrets", second.book_place, message, hint)


def _secrets(book: SignalBook) -> dict[Place, str]:
    return {
        **{each.place: "private signals" for each in book.private},
        **{each.place: "squadron signals" for each in book.squadrons},
        **{each.place: "night signals" for each in book.night},
        **{each.place: "ready-coded hoists" for each in book.hoists},
    }


def note_new_meanings(book: SignalBook, findings: Findings) -> None:
    if book.language and not book.language.lower().startswith("en"):
        return
    changed = [pair for rewording in book.rewordings for pair in _new_meanings(rewording)]
    if changed:
        each = listed(f'{new.number} is now "{new.meaning}" in place of "{old.meaning}"' for old, new in changed)
        message = f"{each}. That prints in the main book, where the enemy may glimpse it."
        private = run_text(book.private_codes)
        hint = f"For a private signal, use a number from {private}. A renaming or a translation needs no change."
        findings.note("new-meaning", changed[0][1].place, message, hint)


def _new_meanings(rewording: Rewording) -> list[tuple[Entry, Entry]]:
    """Of the open signals that one file rewords, those that keep no word of their meaning."""
    reworded = rewording.entries
    if not reworded or rewording.has_own_words or len(reworded) >= _A_TRANSLATION:
        return []
    if any(old.role == "stop" for old, _ in reworded):
        return []
    commonplace = _stems(*(standard_book().words[key] for key in _COMMONPLACE))
    return [
        (old, new)
        for old, new in reworded
        if re.search("[A-Za-z]", new.meaning)
        and _stems(old.meaning) != _stems(new.meaning)
        and not (_stems(old.meaning, old.point, *old.also) & _stems(new.meaning, *new.also)) - commonplace
    ]


def _stems(*texts: str) -> set[str]:
    return {word.key[:_STEM] for text in texts for word in words_of(text)}

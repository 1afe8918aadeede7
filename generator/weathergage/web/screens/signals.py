"""Signals: a side's book or a lone one, and a box that reads or writes any hoist."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from flask import request, url_for
from markupsafe import Markup

from weathergage.diagnostics import Diagnostic, InputError
from weathergage.services.advice import plain_hint
from weathergage.services.customising import book_changes as changes
from weathergage.services.customising import books
from weathergage.services.customising.book_files import BookFiles
from weathergage.services.customising.flags import FlagSet, flags_svg
from weathergage.services.editing import Change
from weathergage.web.frame import Cure, Form, Opened, Remark, Reply, Screen, Showing
from weathergage.web.revising import as_change, remarks_at, revision_of

screen = Screen(
    "signals",
    "Signals",
    order=40,
    kinds=("game", "signal-book"),
    makers=("signal-books", "private-signals", "signal-slips", "master-signal-book"),
    owns=lambda remark: remark.kind in ("signal-book", "flag-set") or remark.path.endswith(".signal_book"),
)


class _Part(NamedTuple):
    """A part of the screen, with the sheet that it changes."""

    title: str
    maker: str
    sheet: str


_PARTS = {
    "book": _Part("Main signals", "signal-books", "signal-book"),
    "private": _Part("Private", "private-signals", "private-signals"),
    "night": _Part("Night", "private-signals", "private-signals"),
    "hoists": _Part("Prepared orders", "private-signals", "private-signals"),
    "limits": _Part("Limits and flags", "signal-books", "signal-book"),
}
_LIMITS = {
    "max_elements": "Numbers in one hoist",
    "max_private": "Private signals",
    "max_night": "Night signals",
}
# The command line's cures name its flags and the file's keys.
_HINTS = {
    "too-many-private": "Remove one, or allow more under “Limits and flags”.",
    "too-many-night": "Remove one, or allow more under “Limits and flags”.",
    "cannot-fit": "Allow more numbers in a hoist, or strike those signals out.",
    "night-unseen": "Give it some guns or some lights.",
    "no-executive": "Restore the executive signal, or strike out the signal to delay as well.",
    "shared-secrets": "Unless they are allies, choose another book for one of them.",
    "new-meaning": "To keep it secret, add a private signal instead.",
    "bad-hoist": "Put dashes or spaces between the numbers.",
}
_WORDS = (
    (r"[,:]? (here and )?on line \d+", ""),
    (r": this and the one\.", "."),
    (r" in \S+\.ya?ml\.", "."),
    (r" To read numbers, use signal decode\.", ""),
    (r"It is a squadron's own signal: add .*", "It is one squadron’s own signal: choose that squadron."),
    *((rf'"?{key}"?', f"“{title}”") for key, title in _LIMITS.items()),
)


@screen.page("/")
def show(opened: Opened) -> str:
    asked = request.args
    sides = opened.game.sides if opened.kind == "game" else ()
    if opened.kind == "game" and not sides:
        return screen.render("signals/no_sides.html")
    at = next((at for at, side in enumerate(sides) if side.name == asked.get("side")), 0)
    files = BookFiles(revision_of(opened), at)
    part = asked.get("part", "") if asked.get("part") in _PARTS else "book"
    side = files.side.name if files.side else ""
    hoist, faults = None, []
    if files.book and asked.get("hoist", "").strip():
        try:
            hoist = books.translate(files, asked["hoist"], asked.get("squadron", ""))
        except InputError as error:
            faults = [_plain(each.code, each.message, each.hint) for each in error.diagnostics]
    return screen.render(
        f"signals/{part}.html" if files.book else "signals/frame.html",
        showing=Showing(_PARTS[part].maker, side=side, name=_PARTS[part].sheet),
        files=files,
        book=files.book,
        books=books,
        side=side,
        at=at,
        part=part,
        parts={name: each.title for name, each in _PARTS.items()},
        limit_titles=_LIMITS,
        hoist=hoist,
        faults=faults,
        flown=_flown,
        remarks_at=partial(remarks_at, opened),
        way_to=partial(_way_to, opened),
    )


@screen.action
def choose_book(opened: Opened, form: Form) -> Change | None:
    return _do(opened, form, "Choose a signal book", changes.choose_book, form.text("value"))


@screen.action
def take_book_away(opened: Opened, form: Form) -> Change | None:
    return _do(opened, form, "Take a signal book away", changes.take_book_away)


@screen.action
def set_title(opened: Opened, form: Form) -> Change | None:
    return _do(opened, form, "Rename the signal book", changes.set_title, form.text("value"))


@screen.action
def set_limit(opened: Opened, form: Form) -> Change | None:
    return _do(opened, form, "Change a limit", changes.set_limit, form.text("limit"), form.text("value"))


@screen.action
def choose_flags(opened: Opened, form: Form) -> Change | None:
    return _do(opened, form, "Choose the flags", changes.choose_flags, form.text("flags"))


@screen.action
def rename(opened: Opened, form: Form) -> Change | None:
    return _do(opened, form, "Rename a signal", changes.rename, form.number("code"), form.text("value"))


@screen.action
def set_link(opened: Opened, form: Form) -> Change | None:
    return _do(opened, form, "Reword a signal", changes.set_link, form.number("code"), form.text("value"))


@screen.action
def strike_out(opened: Opened, form: Form) -> Change | None:
    return _do(opened, form, "Strike out a signal", changes.strike_out, form.number("code"))


@screen.action
def bring_back(opened: Opened, form: Form) -> Change | None:
    return _do(opened, form, "Restore a signal", changes.bring_back, form.number("code"))


@screen.action
def add_private(opened: Opened, form: Form) -> Reply:
    given = form.text("meaning"), form.text("takes"), form.text("squadron")
    return Reply(_do(opened, form, "Add a private signal", changes.add_private, *given), focus="new-meaning")


@screen.action
def change_private(opened: Opened, form: Form) -> Change | None:
    given = form.number("code"), form.text("squadron"), form.text("part"), form.text("value")
    return _do(opened, form, "Change a private signal", changes.change_private, *given)


@screen.action
def remove_private(opened: Opened, form: Form) -> Reply:
    given = form.number("code"), form.text("squadron")
    return Reply(_do(opened, form, "Remove a private signal", changes.remove_private, *given), focus="new-meaning")


@screen.action
def add_night(opened: Opened, form: Form) -> Reply:
    given = form.text("guns"), form.text("lights"), form.text("meaning")
    return Reply(_do(opened, form, "Add a night signal", changes.add_night, *given), focus="new-guns")


@screen.action
def add_hoist(opened: Opened, form: Form) -> Reply:
    given = form.text("order"), form.text("name"), form.text("squadron")
    return Reply(
        _do(opened, form, "Add a prepared order", changes.add_hoist, *given),
        say="That is now among the prepared orders.",
    )


@screen.action
def change_row(opened: Opened, form: Form) -> Change | None:
    given = form.text("section"), form.number("row"), form.text("part"), form.text("value")
    return _do(opened, form, "Change a signal", changes.change_row, *given)


@screen.action
def remove_row(opened: Opened, form: Form) -> Reply:
    change = _do(opened, form, "Remove a signal", changes.remove_row, form.text("section"), form.number("row"))
    return Reply(change, focus="new-guns" if form.text("section") == "night" else "new-order")


@screen.rewording
def reword(opened: Opened, remark: Remark) -> Remark:
    text, hint = _plain(remark.code, remark.text, remark.diagnostic.hint)
    cures = remark.cures
    if (row := re.match(r"hoists\[(\d+)\]", remark.path)) and (
        remark.code == "hoist-differs" or remark.path.endswith(".says")
    ):
        fields = {"at": _side_of(opened, remark) or 0, "section": "hoists", "row": row[1], "part": "says", "value": ""}
        cures = (Cure("Keep the numbers", url_for("signals.change_row"), fields),)
    return replace(remark, text=text, hint=hint, cures=cures)


def _side_of(opened: Opened, remark: Remark) -> int | None:
    """The place among the sides of the one whose book it is about."""
    sides = opened.game.sides if opened.kind == "game" else ()
    files = [side.book.place.file if side.book else None for side in sides]
    return files.index(remark.diagnostic.file) if remark.diagnostic.file in files else None


def _way_to(opened: Opened, remark: Remark) -> tuple[str, str]:
    """The words and the address of the part of the screen where it can be mended."""
    key, code = (*remark.steps, "", "")[:2]
    at = _side_of(opened, remark)
    side = None if at is None else opened.game.sides[at]
    book = side.book if side else opened.subject
    is_private = str(code).isdecimal() and int(code) in getattr(book, "private_codes", ())
    parts = {"night": "night", "hoists": "hoists", "squadrons": "private", "remove": "book"}
    parts |= {"signals": "private" if is_private else "book", **dict.fromkeys(_LIMITS, "limits")}
    part = parts.get(str(key))
    if part is None or (opened.kind == "game" and side is None):
        return "", ""
    words = f"{side.name}: {_PARTS[part].title}" if side else _PARTS[part].title
    return words, url_for("signals.show", side=side.name if side else None, part=part)


def _do(opened: Opened, form: Form, label: str, change: Callable[..., None], *given: str | int) -> Change | None:
    files = BookFiles(revision_of(opened), form.number("at"))
    try:
        change(files, *given)
    except InputError as error:
        found = (
            Diagnostic("error", each.code, *_plain(each.code, each.message, each.hint)) for each in error.diagnostics
        )
        raise InputError(found) from None
    return as_change(label, files.revision)


def _plain(code: str, message: str, hint: str) -> tuple[str, str]:
    hint = _HINTS.get(code, hint)
    for pattern, words in _WORDS:
        message, hint = re.sub(pattern, words, message), re.sub(pattern, words, hint)
    return message, plain_hint(hint)


def _flown(number: str, flags: FlagSet | None) -> Markup:
    return Markup(flags_svg(number, flags))

"""Answers to a page's posts."""

import errno
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from flask import Response, jsonify, request

from weathergage.diagnostics import InputError
from weathergage.services.advice import plain_hint
from weathergage.services.editing import Change
from weathergage.services.sitting.history import StaleError
from weathergage.web.frame.opened import Opened, open_game

VERSION_HEADER = "Weathergage-Version"
OWN_FAULT = "Something went wrong inside Weathergage. It is nothing that you did, and your files are safe."


@dataclass(frozen=True)
class Reply:
    change: Change | None = None
    go: str = ""  # an address to move to
    say: str = ""  # a passing message
    focus: str = ""  # the id of an element
    data: Mapping[str, Any] = field(default_factory=dict)  # for a screen's own script


Outcome = Change | Reply | None


def answer(work: Callable[[], Outcome]) -> Response:
    """For work that needs no open game."""
    try:
        return _done(_as_reply(work()), "")
    except (InputError, OSError) as error:
        return _refused(error)


def answer_in_game(work: Callable[[Opened], Outcome]) -> Response:
    """The work is not even begun for a page that is out of date, since the rows that it counts by may have moved."""
    opened = open_game()
    try:
        with opened.sitting.changing(request.headers.get(VERSION_HEADER, "")) as standing:
            opened.standing = standing
            reply = _as_reply(work(opened))
            if reply.change:
                opened.sitting.commit(reply.change, standing)
            return _done(reply, opened.sitting.now().version)
    except (InputError, OSError) as error:
        return _refused(error)


def refusal_response(why: str, message: str, status: int) -> Response:
    response = jsonify(ok=False, why=why, message=message)
    response.status_code = status
    return response


def disk_trouble(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "The disk is full. Free some space."
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "The file is read-only, or another program has it open. Close it there."
    return f"The file cannot be written: {(error.strerror or str(error)).lower()}."


def in_words(error: InputError) -> str:
    errors = [each for each in error.diagnostics if each.severity == "error"] or list(error.diagnostics)
    return " ".join(f"{each.message} {plain_hint(each.hint)}".strip() for each in errors[:3])


def _as_reply(outcome: Outcome) -> Reply:
    return outcome if isinstance(outcome, Reply) else Reply(outcome)


def _done(reply: Reply, version: str) -> Response:
    return jsonify(ok=True, version=version, go=reply.go, say=reply.say, focus=reply.focus, data=dict(reply.data))


def _refused(error: InputError | OSError) -> Response:
    if isinstance(error, OSError):
        return refusal_response("disk", disk_trouble(error), 507)
    if isinstance(error, StaleError):
        return refusal_response("stale", in_words(error), 409)
    return refusal_response("refused", in_words(error), 422)

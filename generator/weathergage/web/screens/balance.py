"""Whether the game is fair, and what would even it."""

from collections.abc import Mapping
from typing import Any

from flask import current_app, request

from weathergage.diagnostics import InputError, matching
from weathergage.services import balance as service
from weathergage.services.advice import plain_hint
from weathergage.services.balance import Balance, BalanceOptions, EveningChange
from weathergage.services.balance.applying import edits_for, loose_ends, why_not_applicable
from weathergage.services.balance.runs import BalanceRuns
from weathergage.services.checking import Examined, examine
from weathergage.services.editing import Change
from weathergage.services.requests import wrong_request
from weathergage.web.frame import Form, Opened, Reply, Screen, Showing

screen = Screen("balance", "Balance", order=70, makers=("balance",))

_PATIENCE = 0.7  # seconds: a page that waits this long spares most games a flash of the progress bar
_MORE_BATTLES = (10_000, 50_000)
_ASKED = ("guide", "range", "battles", "first", "second")
_LABELS = {"add": "Add ships", "drop": "Drop ships", "crew": "Improve crews"}


@screen.page("/")
def show(opened: Opened) -> str:
    asked = {name: request.args.get(name, "") for name in _ASKED}
    context: dict[str, Any] = {"asked": asked, "service": service}
    if opened.examined and opened.rules:
        context["lacks_model"] = opened.rules.combat is None or bool(opened.rules.combat.faults)
        context["guide"] = guide = _guide(opened, asked)
        try:
            context |= _figures(opened, _examined(opened, guide), asked, guide)
        except InputError as error:
            context["errors"] = [each for each in error.diagnostics if each.severity == "error"]
    return screen.render("balance/balance.html", Showing("balance"), plain_hint=plain_hint, **context)


@screen.action
def make_change(opened: Opened, form: Form) -> Reply:
    asked = {name: form.text(name) for name in _ASKED}
    guide = _guide(opened, asked)
    examined = _examined(opened, guide)
    found = service.balance(opened.workspace, examined, _options(examined, opened, asked))
    wanted = form.text("side"), form.text("text")
    change = next((each for each in found.changes if (each.side, each.text) == wanted), None)
    if change is None or _obstacle(opened, change, guide):
        raise wrong_request("cannot-edit", "That change is no longer on offer.", "Look again, and choose another.")
    edits = edits_for(opened.workspace, opened.path, change, guide)
    said = "Done. Name the new ships under Fleets." if change.alteration.way == "add" else "Done."
    said = " ".join([said, *loose_ends(opened.workspace, opened.path, opened.game, change, edits)])
    return Reply(Change(_LABELS[change.alteration.way], edits), say=f"{said} Undo takes it back.", focus="verdict")


def _guide(opened: Opened, asked: Mapping[str, str]) -> str | None:
    """The rules to fight under, if the game's own give no figure and a guide has been asked for."""
    return service.guide_rules() if asked["guide"] and opened.rules and service.why_no_figure(opened.rules) else None


def _examined(opened: Opened, guide: str | None) -> Examined:
    if opened.examined is None:
        raise wrong_request("cannot-edit", "The game has errors.", "Mend those first.")
    return examine(opened.workspace, opened.path, guide) if guide else opened.examined


def _options(examined: Examined, opened: Opened, asked: Mapping[str, str]) -> BalanceOptions:
    """An old bookmark may name a range or a side that has gone, and then gets the usual."""
    names = [side.name for side in opened.game.sides]
    sides = tuple(dict.fromkeys(name for name in (asked["first"], asked["second"]) if name in names))
    band = matching(asked["range"], service.bands(examined.rules)) if examined.rules else None
    battles = next((count for count in _MORE_BATTLES if str(count) == asked["battles"]), None)
    return BalanceOptions(band, battles, sides=sides if len(sides) == 2 else ())


def _figures(opened: Opened, examined: Examined, asked: Mapping[str, str], guide: str | None) -> dict[str, Any]:
    runs: BalanceRuns = current_app.extensions.setdefault("balance", BalanceRuns(opened.workspace))
    run = runs.run(examined, _options(examined, opened, asked))
    run.finished.wait(_PATIENCE)
    found: Balance | None = run.result
    obstacles = [_obstacle(opened, change, guide) for change in found.changes] if found else []
    bands = service.bands(examined.rules) if examined.rules else []
    return {
        "run": run,
        "found": found,
        "errors": run.errors,
        "obstacles": obstacles,
        "side_choices": [(side.name, side.name) for side in opened.game.sides],
        "band_choices": [(band, band.replace("_", " ").capitalize()) for band in bands],
        "battle_choices": [("", "The usual number"), *((count, f"{count:,}") for count in _MORE_BATTLES)],
    }


def _obstacle(opened: Opened, change: EveningChange, guide: str | None) -> str:
    if guide and change.alteration.way == "crew":
        return "Your own rules rate crews in another way, so make the nearest change under Fleets."
    return why_not_applicable(opened.workspace, opened.path, change, guide)

"""What every template can call."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any
from urllib.parse import urlencode

from flask import Flask, g, url_for
from markupsafe import Markup

from weathergage.diagnostics import counted, listed
from weathergage.services.advice import plain_hint
from weathergage.services.sitting.fields import Field
from weathergage.services.sitting.paging import Showing
from weathergage.services.sitting.texts import YAML_SUFFIXES
from weathergage.services.systems import with_names
from weathergage.web.frame.opened import open_game
from weathergage.web.frame.remarks import Remark
from weathergage.web.frame.screen import Screen
from weathergage.web.frame.site import site


def equip(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    helpers = (
        take,
        untaken,
        shows,
        query_of,
        address,
        menu,
        screen_title,
        side_of,
        in_names,
        plain_hint,
        system_name,
        text_link,
        counted,
        listed,
    )
    app.jinja_env.globals.update({helper.__name__: helper for helper in helpers})
    app.jinja_env.filters["as_json"] = json.dumps


def take(wanted: Field | Iterable[Remark], deep: bool = False) -> list[Remark]:
    """The remarks at a field, or these remarks. They will not be listed again at the top of the screen."""
    taken: set[int] = g.setdefault("taken", set())
    if isinstance(wanted, Field):
        wanted = _at(wanted, deep)
    found = [each for each in wanted if id(each) not in taken]
    taken.update(map(id, found))
    return found


def _at(field: Field, deep: bool) -> list[Remark]:
    remarks = open_game().remarks
    if not remarks:
        return []
    path, file = field.dotted, field.file.resolve()
    beneath = (f"{path}.", f"{path}[") if path else ("",)
    in_file = (each for each in remarks if each.file == file)
    return [each for each in in_file if each.path == path or (deep and each.path.startswith(beneath))]


def untaken(screen: Screen) -> list[Remark]:
    return take(each for each in open_game().remarks if each.screen == screen.name)


def query_of(showing: Showing) -> str:
    usual = asdict(Showing())
    return urlencode({name: value for name, value in asdict(showing).items() if value != usual[name]})


def shows(maker: str, **traits: Any) -> Markup:
    given = {name: value for name, value in traits.items() if value not in (None, "")}
    return Markup('data-shows="{}"').format(urlencode({"maker": maker, **given}))


def address(field: Field) -> list[Any]:
    return open_game().address(field)


def menu() -> list[tuple[Screen, Counter[str]]]:
    """The open game's screens, each with its count of remarks by severity."""
    opened = open_game()
    screens = [each for each in opened.screens if not each.under]
    return [
        (screen, Counter(each.severity for each in opened.remarks if each.screen == screen.name)) for screen in screens
    ]


def screen_title(name: str) -> str:
    return site().screen_named[name].title


def side_of(remark: Remark) -> str:
    """The side whose tab shows it, if its screen has such tabs."""
    return site().screen_named[remark.screen].side_of(open_game(), remark)


def in_names(about: str) -> str:
    """What a rule set says of itself, with another's id given as its name."""
    return with_names(about, site().system_names)


def system_name(rules: str) -> str:
    return site().system_names[rules]


def text_link(remark: Remark) -> str:
    """The way to its line in the text editor, if its file can be edited there."""
    opened, file = open_game(), remark.file
    if not file or file not in opened.own_files.values() or file.suffix.lower() not in YAML_SUFFIXES:
        return ""
    return url_for("text.show", file=opened.name_of(file), line=remark.line)

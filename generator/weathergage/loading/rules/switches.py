"""Rulings and options: what they are set to, and taking out what an option switches off."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from weathergage.diagnostics import NOWHERE, Findings, Place, did_you_mean, matching
from weathergage.language.domains import read_value
from weathergage.language.phrases import Phrase
from weathergage.language.values import Fault, Value, literal
from weathergage.loading.located import Map
from weathergage.model.rules import Switch


class Choice(NamedTuple):
    """A ruling or an option, as a game or a command sets it."""

    name: str
    value: Value
    name_place: Place = NOWHERE
    place: Place = NOWHERE
    required: bool = True  # not if the game is being tried under other rules than its own


def read_switches(content: Map, choices: Sequence[Choice], findings: Findings) -> tuple[dict[str, Switch], ...]:
    """The rulings and the options. Their footnotes may cite values, so those are filled in later."""
    rulings: dict[str, Switch] = {}
    options: dict[str, Switch] = {}
    for section, switches in (("rulings", rulings), ("options", options)):
        entries = content.map(section)
        for name, entry in entries.items():
            if not entry.keys() & {"title", "text", "choices"}:
                known = [other for other, each in entries.items() if each.keys() & {"title", "text", "choices"}]
                hint = f"{did_you_mean(name, known)} To declare a new one, give it a title.".strip()
                findings.error("unknown-name", entries.key_at(name), f'There is no {section[:-1]} "{name}".', hint)
                continue
            values = [True, False] if switches is options else [*map(literal, entry.map("choices"))] or [True]
            title = entry.get("title", name.replace("_", " ").capitalize())
            switch = Switch(name, title, dict.fromkeys(values, Phrase()), values[0], values[0], entries.key_at(name))
            default = (
                _read(switch, entry["default"], entry.at("default"), findings) if "default" in entry else values[0]
            )
            switches[name] = replace(switch, default=default, chosen=default)
    settable = {name: each for name, each in (rulings | options).items() if len(each.readings) > 1}
    for written, value, name_place, place, required in choices:
        if found := matching(written, settable):
            chosen = replace(settable[found], chosen=_read(settable[found], value, place, findings))
            (options if found in options else rulings)[found] = chosen
        elif required:
            hint = did_you_mean(written, settable) or "These rules have none to set."
            findings.error("unknown-name", name_place, f'There is no ruling or option "{written}" to set.', hint)
    return rulings, options


def _read(switch: Switch, value: Value, place: Place, findings: Findings) -> Value:
    try:
        return read_value(switch.domain, value, switch.name)
    except Fault as fault:
        findings.add(fault.at(place).diagnostic)
        return switch.chosen


def switch_off(content: Map, options: Mapping[str, Switch], findings: Findings) -> None:
    """Take out every entry whose `option` is off, at any depth."""
    for key, entry in list(content.items()):
        if isinstance(entry, Map) and not is_on(entry, options, findings):
            del content[key]
        elif isinstance(entry, Map):
            switch_off(entry, options, findings)


def is_on(entry: Map, options: Mapping[str, Switch], findings: Findings) -> bool:
    if not isinstance(written := entry.get("option"), str):
        return True
    name = written.removeprefix("not ")
    if (found := matching(name, options)) is None:
        findings.error("unknown-name", entry.at("option"), f'There is no option "{name}".', did_you_mean(name, options))
        return True
    return bool(options[found].chosen) == (name == written)

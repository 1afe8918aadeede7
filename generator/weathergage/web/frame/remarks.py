"""Findings, in the app's words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from weathergage.diagnostics import Diagnostic, Severity
from weathergage.services.advice import plain_hint
from weathergage.services.editing import KeyPath
from weathergage.services.sitting.fields import key_path

_MISSING = re.compile(r'"(\w+)" is missing\.$')
_THIS = re.compile(r"^(.*: )?This (?=needs|cannot|has|is )")
_MEANT = re.compile(r'Did you mean "([^"]+)"\?')


@dataclass(frozen=True)
class Cure:
    """A button that posts `fields` to `url`."""

    label: str
    url: str
    fields: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class ScreenRemark:
    diagnostic: Diagnostic
    file: Path | None
    kind: str  # of that file
    path: str
    text: str
    hint: str
    cures: tuple[Cure, ...] = ()
    screen: str = ""  # the name of the one that shows it
    key: str = ""  # what "This" stands for in its text, if anything

    @property
    def text_alone(self) -> str:
        """For where it is shown away from its field, and so must name it."""
        name = self.key.replace("_", " ").capitalize()
        return _THIS.sub(lambda found: f"{found[1] or ''}{name} ", self.text) if name else self.text

    @property
    def severity(self) -> Severity:
        return self.diagnostic.severity

    @property
    def code(self) -> str:
        return self.diagnostic.code

    @property
    def line(self) -> int | None:
        return self.diagnostic.line

    @property
    def steps(self) -> KeyPath:
        return key_path(self.path)

    @property
    def meant(self) -> str:
        """What was probably meant, if the finding has a guess."""
        return found[1] if (found := _MEANT.search(self.diagnostic.hint)) else ""


Remark = ScreenRemark


def remark_of(diagnostic: Diagnostic, file: Path | None, kind: str) -> Remark:
    path, text = diagnostic.path, diagnostic.message
    if diagnostic.code == "missing-key" and (missing := _MISSING.search(text)):
        key = missing[1]
        path = path if path.endswith(key) else f"{path}.{key}".removeprefix(".")
        text = text[: missing.start()] + f"Fill in the {key.replace('_', ' ')}."
    # The schema's findings start with their key, after the name of whatever it belongs to.
    key = path.rpartition(".")[2].partition("[")[0]
    named = re.match(rf"(.*: )?{re.escape(key)} (?=needs|cannot|has|is )", text) if key else None
    if named:
        text = f"{named[1] or ''}This {text[named.end() :]}".replace(", but this is ", ", not ")
    is_said_already = diagnostic.code == "wrong-type" and diagnostic.hint.startswith("Give ")
    hint = "" if is_said_already else plain_hint(diagnostic.hint)
    return Remark(diagnostic, file, kind, path, text, hint, key=key if named else "")

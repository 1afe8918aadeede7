"""Users' names, made fit to be file names on any system."""

import re

from weathergage.diagnostics import fold

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
_MOST_LENGTH = 60


def slug(name: str) -> str:
    """Small letters, digits and hyphens only."""
    words = "".join(char if char.isalnum() else " " for char in fold(name).replace("'", "").replace("’", "")).split()
    text = "-".join(words)[:_MOST_LENGTH].rstrip("-") or "unnamed"
    return f"{text}_" if _WINDOWS_DEVICES.fullmatch(text) else text

"""Signal numbers as people type them: a code, a run of codes, or a whole hoist."""

import re
import unicodedata

_NUMBER = re.compile(r"[0-9]{1,6}")
_QUOTES = "'\"‘’“”[]()"


def split_hoist(text: str) -> list[str]:
    """The pieces between dashes of any kind, spaces, commas and semicolons."""
    text = unicodedata.normalize("NFKC", text).strip().rstrip(".").strip(_QUOTES).rstrip(".")
    return "".join(" " if char in ",;−\u00ad" or unicodedata.category(char) == "Pd" else char for char in text).split()


def parse_number(text: str) -> int | None:
    """Padding never counts, since players call numbers aloud: 7 and 07 are one number."""
    return int(text) if _NUMBER.fullmatch(text) else None


def parse_run(text: str) -> range | None:
    """The numbers of "66" or "66-68"."""
    ends = [number for piece in split_hoist(text) if (number := parse_number(piece)) is not None]
    if len(ends) != len(split_hoist(text)) or len(ends) not in (1, 2) or ends[0] > ends[-1] or "," in text:
        return None
    return range(ends[0], ends[-1] + 1)

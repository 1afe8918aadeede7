"""What is typed in a cell, as the value that a fleet file would give."""

import re

from weathergage.diagnostics import fold
from weathergage.loading.tables.grid import UNWORKED

_NOTHING = {"", "na", "n/a", "n.a.", "#n/a", "nan", "null", "none", "nil", "unknown", "\\n", "?", "-", "--", "–", "—"}
_FAILED = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|ERROR!|#+)|Err:\d+")
_TICKS = {"x", "✓", "✔", "☑", "√", "*", "vrai", "wahr", "verdadero", "oui", "ja", "si", "sí"}
_YES = {*_TICKS, "yes", "y", "true", "t", "1", "1.0", "flag", "flagship"}
_NO = {"no", "n", "false", "0", "0.0", "☐", "faux", "falsch", "falso", "non", "nein"}
_DITTO = {'"', "''", "〃", "”", "″", "ditto", "do."}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_UNITS = {
    "guns": r"[ -]?(guns?( ship)?|gunner|cannons?|canons|cañones|kanonen)",
    "decks": r"[ -]?deck(s|er)?",
    "rate": r"(st|nd|rd|th)?([ -]?rate)?",
    "order": r"(st|nd|rd|th|\.)",
    "number": r"\.",
}
# Three noughts after the point might be a thousand, so that is left for validation to refuse.
_FIGURES = {
    key: re.compile(rf"(?:no\.? ?|[#'])?([0-9]{{1,9}})(?:[.,]00?)?(?:{unit})?", re.IGNORECASE)
    for key, unit in _UNITS.items()
}
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]{1,15})?[Ee]\+?0?[0-4]")
_WIDE_FIGURES = str.maketrans("０１２３４５６７８９", "0123456789")
_GUNS_IN_NAME = re.compile(r"(.+?)(?: ?[(\[] ?([0-9]{1,3})(?:[ -]?guns?)? ?[)\]]|, ([0-9]{1,3})(?: guns)?)", re.I)
_FATE = re.compile(r" ?(?:[†‡✝]|\((?:DOW|KIA|WIA|POW|killed|wounded|mortally wounded|[†‡])\))", re.IGNORECASE)
_FLAG_RANKS = ("commodore", "rear", "vice", "admiral")  # the lowest first
_ADMIRAL = r"(?:(?:rear|vice|contre)[ -]?)?(?:admiral|amiral|almirante|adm)|[rv]\.?adm"
_CAPTAIN = r"(?:flag[ -])?(?:captain|capt|cpt)"
_RANK = rf"(?:{_ADMIRAL}|{_CAPTAIN}|commodore|cdre|commander|cmdr|cdr|lieutenant|lieut|lt|capitaine)\b"
_BETWEEN_OFFICERS = re.compile(rf"(?<=\S)(?: ?[,;/&] ?| and )(?={_RANK})|(?<=\S) (?={_CAPTAIN}\.? \w)", re.IGNORECASE)


def is_nothing(text: str) -> bool:
    """Whether the cell is blank, or says as much with NA or a dash."""
    return text.lower() in _NOTHING


def has_failed(text: str) -> bool:
    """Whether the cell holds what a spreadsheet shows for a formula that it could not work out."""
    return text == UNWORKED or bool(_FAILED.fullmatch(text))


def is_ditto(text: str) -> bool:
    return text.lower() in _DITTO


def flag(text: str) -> bool | None:
    return True if text.lower() in _YES else False if text.lower() in _NO else None


def figure(key: str, text: str) -> int | None:
    """The whole number in "74", "74,0", "74 guns", "2-decker" or "Third rate", as far as `key` allows."""
    if key == "rate" and (word := fold(text).removesuffix(" rate")) in _ORDINALS:
        return _ORDINALS.index(word) + 1
    if key not in _FIGURES:
        return None
    if _SCIENTIFIC.fullmatch(text):
        text = f"{float(text.replace(',', '.')):.9g}"
    # Wide figures are figures, but a raised one is a footnote's mark.
    found = _FIGURES[key].fullmatch(text.translate(_WIDE_FIGURES))
    return int(found[1]) if found else None


def stat(text: str) -> str:
    """A stat's cell as YAML would have it: a tick is true, and a decimal comma a point."""
    if text.lower() in _TICKS:
        return "true"
    return text.replace(",", ".") if re.fullmatch(r"[-+]?[0-9]+,[0-9]{1,2}", text) else text


def guns_in_name(text: str) -> tuple[str, int] | None:
    """The name and the guns of "Victory (100)"."""
    found = _GUNS_IN_NAME.fullmatch(text)
    return (found[1], int(found[2] or found[3])) if found else None


def without_fate(text: str) -> str:
    """A name without the marks that an order of battle uses for the dead and wounded."""
    return _FATE.sub("", text).strip()


def officers(text: str) -> tuple[str, str]:
    """The admiral and the captain in a cell that may name both. A commodore with no captain under him is captain."""
    named = _BETWEEN_OFFICERS.split(text)
    ranks = rf"(?:{_ADMIRAL}{'|commodore|cdre' if len(named) > 1 else ''})\b"
    admirals = [each for each in named if re.match(ranks, each, re.IGNORECASE)]
    captains = ", ".join(each for each in named if each not in admirals) if admirals else text
    return ", ".join(admirals), re.sub(rf"^{_CAPTAIN}\.? ", "", captains, flags=re.IGNORECASE)


def seniority(admiral: str) -> int:
    """Higher for a higher rank. An officer whose rank is not given comes last."""
    words = fold(admiral).replace("contre", "rear").replace("radm", "rear").replace("vadm", "vice")
    return next((at for at, rank in enumerate(_FLAG_RANKS, 1) if rank in words), 0)

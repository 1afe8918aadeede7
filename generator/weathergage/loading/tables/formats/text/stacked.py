"""A table that has been copied with each cell on a line of its own."""

import re
from functools import cached_property
from itertools import pairwise

from weathergage.loading.nations import known_nation
from weathergage.loading.tables.formats.text.cutting import Cut, cut_ship
from weathergage.loading.tables.formats.text.figures import gun_figure
from weathergage.loading.tables.formats.text.naming import is_bare_name, is_name, name_and_rest
from weathergage.loading.tables.formats.text.particulars import is_person
from weathergage.loading.tables.formats.text.style import ListStyle
from weathergage.loading.tables.headings import counts_something_else, key_for
from weathergage.loading.tables.phrases.guns import BATTERY, USUAL_GUNS
from weathergage.loading.tables.phrases.names import is_land
from weathergage.loading.tables.phrases.officers import RANK, is_flag_officer, is_ranked
from weathergage.loading.tables.phrases.sections import is_heading, is_total, may_be_ship, section
from weathergage.loading.tables.phrases.vessels import is_vessel

_LABELLED = re.compile(r"[^\d:]{3,20}: \S")  # as "Built at: Deptford" is
_NUMBERED = re.compile(r"^\d\d?[.)] +(?=[A-ZÀ-Þ])")
_ONE_OF_HER_STATS = re.compile(r"guns\W+[A-Z][a-z]+: ")
_TELLS_OF_HER = re.compile(
    rf"(?:(\D{{3,30}}[^\ds]),? (?:of )?)?(\d{{1,3}}) guns(?:, \d+ (?:men|crew|tons)|[,.] (?i:{RANK})|(?(1)\. |(?!)))"
)
_KIND_AND_GUNS = re.compile(r"(\D{3,30}[^\ds]), (\d{1,3}) guns")
_FARTHEST = 6  # lines from a name to her guns


def guns_alone(line: str) -> str:
    """The figure, if the line gives guns and names no ship: "74", "74 guns, third rate", "74-gun ships"."""
    if guns := _with_nation_and_kind(line):
        return guns
    if (told := _TELLS_OF_HER.match(line)) and (not told[1] or is_vessel(told[1])):
        return told[2]
    figure = gun_figure(line, ListStyle()) if len(line) < 80 and not BATTERY.search(line) else None
    if not figure or (figure.start and not is_vessel(line[: figure.start])):
        return ""
    after = line[figure.end :].strip(" .:")
    return (
        figure.text if not after or ((figure.is_sure or figure.is_shared) and not cut_ship(line, ListStyle())) else ""
    )


class Stack:
    """`lines` are those that are not blank, from the top down."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = [_NUMBERED.sub("", line) for line in lines]
        self._guns = [guns_alone(line) for line in lines]
        self._start, self._keys = _headings(lines)

    @property
    def has_officers(self) -> bool:
        return "captain" in self._keys

    @cached_property
    def figures(self) -> int:
        return sum(guns.isdigit() and int(guns) in USUAL_GUNS for guns in self._guns)

    @property
    def has_names_first(self) -> bool:
        if self._keys:
            return self._keys.index("name") < self._keys.index("guns")
        places = [at for at, guns in enumerate(self._guns) if guns]
        if all(_is_of_one_ship(self._lines[at]) for at in places):
            return True
        if len({below - above for above, below in pairwise(places)}) == 1 and self._likeness(places[0], -1):
            return True  # groups would not all be of one size
        if any(_heads_squadron(line) for at in places for line in self._lines[at + 1 : at + 2]):
            return True  # no group is empty
        above, below = (sum(self._likeness(at, step) for at in places) for step in (-1, 1))
        return above > below or (above == below and not self._likeness(places[-1], 1))

    def headings(self) -> dict[int, Cut]:
        places = range(self._start, self._start + len(self._keys))
        return {at: Cut(self._lines[at], how="heading") for at in places}

    def ships(self) -> dict[int, Cut]:
        """By their places, the lines that are a ship's name, and those that are her other cells."""
        cuts: dict[int, Cut] = {}
        at, last = self._start + len(self._keys), -1
        while at < len(self._lines):
            line = self._lines[at]
            is_captain = at == last + 1 > 0 and is_person(line) and (self.has_officers or not self._guns_of(at))
            is_captain &= self.has_officers or is_ranked(line) or 2 * self._people_under_figures > self.figures
            if not (is_captain and self._officer_follows_guns) and (last_cell := self._guns_of(at)):
                name, rest = name_and_rest(line)
                cuts[at] = Cut(
                    name,
                    self._guns[last_cell],
                    "  ".join([rest, *self._lines[at + 1 : last_cell], *_nation_before(self._lines[last_cell])]),
                )
                cuts |= {each: Cut("", "", self._lines[each], "more") for each in range(at + 1, last_cell + 1)}
                at = last = last_cell
            elif self._is_nameless(at):
                cuts[at] = Cut(f"{line} {self._lines[at + 1]}", how="nameless")
                cuts[at + 1] = Cut(self._lines[at + 1], how="story")
                at += 1
            elif is_captain or (cuts and is_ranked(line) and not is_heading(line)):
                cuts[at] = Cut("", "", line)
            elif self._guns[at] and "gun" in line.lower() and (last < 0 or self._guns[at] != self._guns[last]):
                cuts[at] = Cut(line, how="nameless")
            elif cuts and _is_other_cell(line) and not is_total(line.partition(" ")[0]):
                cuts[at] = Cut("", "", line, "more")
            at += 1
        return cuts

    @property
    def _officer_follows_guns(self) -> bool:
        return "captain" in self._keys[self._keys.index("guns") :] if self._keys else True

    def _guns_of(self, at: int) -> int:
        """The place of her guns, if this line is a ship's name."""
        line = self._lines[at]
        name = name_and_rest(line)[0] if len(line) < 100 else ""
        # A ship may be called United States. Only her guns, just where the headings put them, show that she is one.
        is_nation = bool(self._keys and known_nation(name))
        # Or she may be called Admiral De Vries, but no officer's name is followed by a kind of ship.
        is_admiral = is_flag_officer(name) and is_name(name) and (self._is_kind(at + 1) or self._is_rare_figure(at + 1))
        is_named = is_admiral or is_bare_name(name) or (is_name(name) and self._guns[at + 1 : at + 2] != [""])
        if self._guns[at] or not (is_named or is_nation):
            return 0
        if (is_ranked(name) and not is_admiral) or _LABELLED.match(line) or counts_something_else(name):
            return 0
        between = self._keys[self._keys.index("name") + 1 : self._keys.index("guns")] if self._keys else []
        headed = at + len(between) + 1
        if between and headed < len(self._lines) and self._guns[headed]:
            cells = zip(between, self._lines[at + 1 : headed], strict=True)
            if all(key != "figure" or not any(map(str.isalpha, cell)) for key, cell in cells):
                return headed
        if not is_named:
            return 0
        for each in range(at + 1, min(at + _FARTHEST, len(self._lines))):
            if self._guns[each]:
                return each
            if not _is_particular(self._lines[each]) or self._is_nameless(each):
                break
        return 0

    def _is_kind(self, at: int) -> bool:
        """Of the ship above, and not in place of a name."""
        return any(map(is_vessel, self._lines[at : at + 1])) and not self._is_nameless(at)

    def _is_nameless(self, at: int) -> bool:
        """A kind of ship over guns stands for a name, unless many ships have their kinds."""
        line = self._lines[at]
        is_kind = is_vessel(line) and not line.endswith("s") and not self._guns[at] and any(self._guns[at + 1 : at + 2])
        return is_kind and 2 * self._kinds < self.figures

    def _is_rare_figure(self, at: int) -> bool:
        """Whether it is guns, in a list that does not give losses or men after its officers."""
        is_guns = any(self._guns[at : at + 1]) and self._guns[at].isdigit()
        return is_guns and ("gun" in self._lines[at] or not self._has_captains_over_figures)

    @cached_property
    def _kinds(self) -> int:
        return sum(is_vessel(line) and not guns for line, guns in zip(self._lines, self._guns, strict=True))

    @cached_property
    def _has_captains_over_figures(self) -> bool:
        officers = (above for above, below in pairwise(self._lines) if is_ranked(above) and below.isdigit())
        return not all(map(is_flag_officer, officers))

    @cached_property
    def _people_under_figures(self) -> int:
        """Those that are not the next ship's name."""
        places = (at for at in range(1, len(self._lines)) if self._guns[at - 1] and is_person(self._lines[at]))
        return sum(not self._guns_of(at) for at in places)

    def _likeness(self, at: int, step: int) -> int:
        """How like a ship's name the nearest words are, above or below. A captain's has two words or more."""
        at += step
        while 0 <= at < len(self._lines) and _stands_between(self._lines[at], step):
            at += step
            if 0 <= at < len(self._lines) and self._guns[at]:
                return 0
        if not 0 <= at < len(self._lines):
            return 0
        if not is_bare_name(name := name_and_rest(self._lines[at][:100])[0]):
            return int(is_land(name))
        return 1 if is_person(self._lines[at]) else 2


def _heads_squadron(line: str) -> bool:
    return len(line) < 60 and section(line).level == "squadron" and not is_bare_name(line) and not may_be_ship(line)


def _is_of_one_ship(guns: str) -> bool:
    """Such a line follows a ship's name, and never heads a group."""
    return bool(_ONE_OF_HER_STATS.search(guns) or _TELLS_OF_HER.match(guns) or _with_nation_and_kind(guns))


def _with_nation_and_kind(line: str) -> str:
    """The guns in "British frigate, 32 guns"."""
    rated = _KIND_AND_GUNS.fullmatch(line.partition(" ")[2])
    return rated[2] if rated and _nation_before(line) and is_vessel(rated[1]) else ""


def _nation_before(guns: str) -> list[str]:
    word = guns.partition(" ")[0]
    return [word] if known_nation(word) == word else []


def _stands_between(line: str, step: int) -> bool:
    """Her officer may stand between her name and her guns, but never between the guns and the names of a group."""
    return is_vessel(line) or line.isdigit() or (step < 0 and is_ranked(line) and not is_heading(line))


def _is_other_cell(line: str) -> bool:
    """Whether it is neither a heading nor, perhaps, a ship that has no guns."""
    if is_vessel(line):
        return not line.endswith("s")
    return not is_heading(line) and not is_bare_name(line)


def _is_particular(line: str) -> bool:
    return (
        not any(map(str.isalpha, line))
        or bool(_LABELLED.match(line))
        or is_vessel(line.partition(" (")[0])
        or is_ranked(line)
        or bool(known_nation(line))
    )


def _headings(lines: list[str]) -> tuple[int, list[str]]:
    """Where they start, and their keys. One that we do not know may stand between two that we do."""
    keys = [_key(line) for line in lines[:60]]
    for start in (at for at, key in enumerate(keys) if key):
        end = start + 1
        while end < len(keys) and (keys[end] or (any(keys[end : end + 2]) and "guns" not in keys[start:end])):
            end += 1
        if "name" in keys[start:end] and "guns" in keys[start:end]:
            return start, keys[start:end]
    return 0, []


def _key(line: str) -> str:
    if len(line) > 30 or re.search(r"\d", line):
        return ""
    if found := key_for(line):
        return found[0]
    return "figure" if counts_something_else(line) else ""

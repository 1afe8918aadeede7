"""A line that runs several ships together: "Frigates, Hebe 38, Latona and Niger 32; sloop Ferret"."""

import re
from typing import NamedTuple

from weathergage.diagnostics import fold
from weathergage.loading.nations import known_nation
from weathergage.loading.tables.formats.text.cutting import Cut, cut_gunless, cut_ship
from weathergage.loading.tables.formats.text.figures import GunFigure, gun_figure
from weathergage.loading.tables.formats.text.nameless import nameless_guns
from weathergage.loading.tables.formats.text.naming import is_bare_name, is_name, name_and_rest
from weathergage.loading.tables.formats.text.particulars import is_person, particulars
from weathergage.loading.tables.formats.text.style import ListStyle
from weathergage.loading.tables.grid import LONGEST_RUN
from weathergage.loading.tables.phrases.guns import RATINGS, UNIT, USUAL_GUNS, gun_count, ships_named_in
from weathergage.loading.tables.phrases.names import is_land, is_only_nation, plain_words
from weathergage.loading.tables.phrases.officers import FATES, RANK, is_flag_officer, is_ranked, names_officer
from weathergage.loading.tables.phrases.sections import ALSO_SHIPS, VERSUS, is_heading, is_sentence, section
from weathergage.loading.tables.phrases.vessels import is_vessel

_MOST_GUNLESS = 60  # phrases, beyond those that go with a figure
_CAPITAL = "[A-ZÀ-ÞА-Я«“]"
_COMMONEST = r"(?:1[0-3][02468]|9[08]|8[04]|7[04]|6[046]|50|4[04]|3[268])\b"
_BREAK = re.compile(
    r"(?P<kept>\((?![^()]*-gun [^()]*-gun )[^()]{0,200}\))"
    rf"|[,;]?\s+(?:and|&|et|y|und|и|\+|(?P<versus>{VERSUS}))\s+(?!(?-i:[a-z]{{4,}} [a-z]))"
    rf"|\s?[;:]\s*|,(?!\d{{3}})\s*|\.?\s?(?:—|--)\s?|\s[-–]\s"
    rf"|(?:(?<=\w[a-zà-ÿ]{{3}})|(?<=[A-Z]{{5}})|(?<=[\d)])|(?<= men)|(?<= id)|(?<= do))"
    rf"(?<!Capt)(?<!Comm)(?<!ieut)(?<!mmod)(?<!dmir)\.\s+(?={_CAPITAL}|\d)"
)
# Where one ship may end and the next start with only a space between: after her guns, or after her men.
_LAST_FIGURE = rf"(\({RATINGS}\)|\b\d{{1,4}}(?: {UNIT}| men| ,,| [„”\"]| \([a-z]+\))?) +"
_NEXT_NAME = rf"(?!(?i:{RANK})\W){_CAPITAL}[^\d,;()]{{1,40}}?(?: \([^\d()]+\))?"
_UNMARKED = re.compile(rf"{_LAST_FIGURE}(?={_NEXT_NAME} \(?\d{{1,3}}\b(?! +\d\d?\b))")
# Alone on a line, such words may be her captain and her losses, so only the commonest guns will do.
_UNMARKED_SURE = re.compile(rf"{_LAST_FIGURE}(?={_NEXT_NAME}(?: {_COMMONEST}(?! +\d)| \({RATINGS}\)))")
# Each of two lists side by side has a word after the guns, such as her captain's surname.
_WORD_BETWEEN = re.compile(
    rf"( {RATINGS} (?:[A-Z]\. |[a-z]+ |L[ae] |De )*[A-Z]\S*(?: \(\w\))?) (?={_CAPITAL}\D{{1,40}} {RATINGS}\b)"
)
_HER_STORY = re.compile(r"(?i:taken|captured|sunk|burnt|destroyed|struck|blown up|lost) (?:by|to|in) .*\d")
_SAYS_GUNS = re.compile(rf"\d{{1,3}} {UNIT}$")
_OFFICERS = re.compile(r"(?:Captains|Lieutenants|Commanders) [A-Z]")
_LEADS_GROUP = re.compile(rf"\d-gun (?:[a-z -]+s )?{_CAPITAL}")


class _Phrase(NamedTuple):
    before: str  # the mark or the word that parts it from the last
    text: str
    after: str


def cut_run(line: str, style: ListStyle) -> list[Cut]:
    """Its ships, with any headings between them. Nothing if it is about one ship, or none."""
    if len(line) > LONGEST_RUN:
        return []
    phrases = _phrases(line, style)
    if not 1 < len(phrases) <= _MOST_GUNLESS + 4 * len(re.findall(r"\d+", line)):
        return []
    style = style._replace(counted=False, figures_before_guns=0, is_rated=False, officers_first=False)
    has_semicolons = sum(phrase.before.startswith(";") for phrase in phrases) > 1
    run = _Run(style, has_semicolons=has_semicolons, is_long=len(ships_named_in(line)) > 3)
    for phrase in _with_guns_joined(phrases):
        run.take(phrase)
    is_guess = style.in_pairs and style.ends_in_words and _WORD_BETWEEN.search(line)
    return [cut._replace(how="parted name") if is_guess and cut.guns else cut for cut in run.cuts()]


def _phrases(line: str, style: ListStyle) -> list[_Phrase]:
    if style.in_pairs and style.ends_in_words:
        line = _WORD_BETWEEN.sub(r"\1; ", line, count=1)
    elif not style.guns_first and len(_UNMARKED.findall(line)) > (
        0 if style.in_pairs and not style.has_officers else 1
    ):
        line = _UNMARKED.sub(r"\1; ", line)
    elif not style.guns_first and not style.has_officers and not names_officer(line):
        line = _UNMARKED_SURE.sub(r"\1; ", line)
    phrases, start, before = [], 0, ""
    for found in _BREAK.finditer(line):
        if not found["kept"]:
            phrases.append(_Phrase(before, line[start : found.start()].strip(), found[0].strip()))
            start, before = found.end(), found[0].strip()
    phrases.append(_Phrase(before, line[start:].strip(" ."), ""))
    return [phrase for phrase in phrases if phrase.text]


def _with_guns_joined(phrases: list[_Phrase]) -> list[_Phrase]:
    """In "Hebe, 38, Latona, frigate, 32" the figures and the kinds belong to the names before them."""
    joined: list[_Phrase] = []
    for phrase in phrases:
        above = joined[-1] if joined else None
        if (
            above
            and (phrase.before in (",", "-", "–", "—") or _SAYS_GUNS.match(phrase.text))
            and not re.search(r"\d", above.text[-30:])
        ):
            is_kind = phrase.text.islower() and is_vessel(phrase.text)
            if (is_kind or _is_only_guns(phrase.text)) and not is_vessel(above.text):
                joined[-1] = _Phrase(above.before, f"{above.text}, {phrase.text}", phrase.after)
                continue
        joined.append(phrase)
    return joined


def _is_only_guns(text: str) -> bool:
    figure = gun_figure(text, ListStyle())
    if not figure or cut_ship(text, ListStyle()):
        return False
    if re.match(r" [A-ZÀ-Þ]", text[figure.end :]) and not is_ranked(text[figure.end :]):
        return False  # her name comes after it
    return text[: figure.start].islower() or not figure.start


def _is_nameless(phrase: _Phrase) -> bool:
    return not phrase.text.islower() and bool(nameless_guns(phrase.text)) and not cut_ship(phrase.text, ListStyle())


def _has_person(ship: Cut) -> bool:
    return bool(particulars(ship.rest)[0])


class _Run:
    """Takes the phrases from left to right. A name with no guns waits, since what follows may explain it."""

    def __init__(self, style: ListStyle, *, has_semicolons: bool, is_long: bool) -> None:
        self._style = style
        self._is_long = is_long  # with so many ships that a figure after an admiral is her guns, and not his losses
        self._cuts: list[Cut] = []
        self._waiting: list[Cut] = []  # names whose guns may yet come
        self._ships = 0
        self._group = ""  # the guns of all that follow, as in "74 guns: Mars, Ajax"
        self._is_group_open = False  # it ends with its sentence, as in "the 74-gun ships Mars and Ajax"
        self._is_announced = False  # by a heading or a kind of ship, so that its names are surely ships'
        self._is_prose = False
        self._are_officers = False  # as in "Captains Lind and Trask", who cannot be given to their ships
        self._is_story = False  # of the last ship, as in "taken by the Pluton 74 and Sphinx 64"
        self._has_semicolons = has_semicolons  # between its ships, so that a comma only parts what is said of one

    def take(self, phrase: _Phrase) -> None:
        text = phrase.text
        if known_nation(unmarked := text.lstrip("*†‡ ")) and unmarked != text:
            phrase, text = phrase._replace(text=unmarked), unmarked
        if re.fullmatch(VERSUS, phrase.before):
            self._add(Cut(phrase.before))
        self._is_story &= phrase.before != "." and not phrase.before.startswith(";")
        if phrase.before in (";", ".") and self._is_group_open:
            self._end_group()
        self._are_officers = bool(_OFFICERS.match(text)) or (self._are_officers and phrase.before not in (";", "."))
        if self._are_officers and self._ships and not re.search(r"\d", text):
            self._end_group()
        elif self._is_heading(phrase):
            self._add(Cut(text if is_heading(text) else f"{text}:"))
            self._is_announced, self._group = self._is_announced or phrase.after == ":", ""
        elif self._ships and phrase.after != ":" and _is_nameless(phrase):
            self._add(Cut(text, how="nameless"))
        elif self._is_class(phrase):
            self._settle()
            self._is_announced = True
            self._group = str(count.guns) if (count := gun_count(text)) else ""
        elif (ship := self._ship(text)) and not self._is_remark(phrase, *ship):
            self._take_ship(phrase, *ship)
        elif (name := self._name(text)) and not self._is_particular(phrase):
            self._waiting.append(name)
        else:
            self._take_words(phrase)

    def cuts(self) -> list[Cut]:
        self._settle()
        named = sum(bool(cut.guns or cut.rest) or is_bare_name(cut.name) for cut in self._cuts)
        if self._is_prose:
            return []
        if not self._ships and len(self._cuts) > 3 and all(is_bare_name(cut.name) for cut in self._cuts):
            return self._cuts  # nothing but names
        if not self._ships and len(self._cuts) > 1 and all(is_vessel(cut.rest.strip(" ,")) for cut in self._cuts):
            return self._cuts  # or names and kinds
        is_headed = self._ships and not self._cuts[0].guns and is_heading(self._cuts[0].name)
        return self._cuts if self._ships > 1 or is_headed or (self._is_announced and named > 1) else []

    def _is_heading(self, phrase: _Phrase) -> bool:
        if phrase.after not in (":", "-", "–", "—", ".—", "--", ".--", ".") or re.search(r"\d", phrase.text):
            return False
        if phrase.after == "." and (is_sentence(phrase.text) or not phrase.text[0].isupper() or " " not in phrase.text):
            return False
        is_ship = fold(phrase.text) in ALSO_SHIPS and phrase.after != ":"
        return is_heading(f"{phrase.text}:") and section(f"{phrase.text}:").level != "class" and not is_ship

    def _is_class(self, phrase: _Phrase) -> bool:
        text = phrase.text
        if phrase.after == ":" and (count := gun_count(text)) and count.guns in USUAL_GUNS:
            return not cut_ship(text, self._style)
        is_kind = is_vessel(text) or text in ("Ship", "Ships")
        return is_kind and text[0].isupper() and not text[0].isdigit() and phrase.before not in (",", "-", "–")

    def _ship(self, text: str) -> tuple[Cut, GunFigure] | None:
        cut = cut_ship(text, self._style)
        figure = gun_figure(text, self._style) if cut else None
        return (cut, figure) if cut and figure else None

    def _is_remark(self, phrase: _Phrase, cut: Cut, figure: GunFigure) -> bool:
        """Whether words and a figure after a ship are more likely her captain and her losses, or her fate."""
        if not self._ships:
            return False
        is_guns = figure.is_sure or (figure.guns in USUAL_GUNS and not re.match(r" +\d", phrase.text[figure.end :]))
        is_named_for_him = (is_flag_officer(cut.name) and is_guns and not names_officer(self._cuts[-1].rest)) or (
            (self._is_long or self._style.in_pairs) and figure.guns > 19
        )
        if (
            self._is_story
            or (is_ranked(cut.name) and not is_named_for_him)
            or FATES.match(cut.name)
            or cut.name.split()[0] in plain_words(cut.name)
        ):
            return True
        if is_only_nation(cut.name):
            return True
        is_odd = figure.guns % 2 and (self._style.has_officers or is_person(cut.name) or figure.guns < 20)
        is_unlikely = is_odd or re.match(r" +\d\d?\b", phrase.text[figure.end :])
        return self._ships == 1 and (figure.guns < 4 or bool(is_unlikely and not figure.is_sure))

    def _name(self, text: str) -> Cut | None:
        name, rest = name_and_rest(text)
        if not self._cuts and not self._waiting and is_vessel(rest) and not text.startswith(name):
            self._is_announced = True  # as in "Frigates Hebe, Latona"
        if self._is_one_of_group(name):
            return Cut(name, "", rest)
        if not is_bare_name(name) or known_nation(name):
            return None
        return cut_gunless(text, ListStyle()) or Cut(name, "", rest)

    def _is_one_of_group(self, name: str) -> bool:
        """Where the guns are given for a group of names, America is a ship, and so is Admiraal This or That."""
        if (
            not (self._group and is_name(name))
            or self._is_group_open
            or (self._cuts[-1:] and self._cuts[-1].guns and not self._waiting)
        ):
            return False
        return is_land(name) or bool(re.match("Admiraal|Amiral ", name))

    def _is_particular(self, phrase: _Phrase) -> bool:
        """Whether words that might be a name are rather the last ship's captain or her port."""
        if self._is_group_open or self._waiting or not (self._cuts and self._cuts[-1].guns):
            return False
        is_next = phrase.before == "," and self._ships > 1 and not self._cuts[-1].rest.strip(" ,)")
        if is_next and not any(map(_has_person, self._cuts)):
            return False  # none of the others has one
        if self._has_semicolons:
            return phrase.before in (",", ".")
        return not self._is_announced and not self._cuts[-1].rest.strip() and is_person(phrase.text)

    def _take_ship(self, phrase: _Phrase, cut: Cut, figure: GunFigure) -> None:
        if self._is_group_open:
            self._end_group()
        is_joined = phrase.before.endswith(("and", "&", "et"))
        figure = figure._replace(
            is_shared=figure.is_shared or bool(re.search(r"\b(?:both|all|each) (?:of )?\d", phrase.text))
        )
        if (
            len(self._waiting) == 1
            and phrase.before in ("and", "&")
            and not (self._is_announced or figure.is_shared or cut.name[0].islower())
        ):
            cut = cut._replace(name=f"{self._waiting.pop().name} {phrase.before} {cut.name}")  # as William and Mary
        elif self._waiting and (
            figure.is_shared
            or (is_joined and figure.start and not cut.rest.strip()[:1].isupper() and not names_officer(cut.rest))
        ):
            self._ships += len(self._waiting)
            self._waiting = [each._replace(guns=cut.guns, how="shared guns") for each in self._waiting]
        self._add(cut)
        self._ships += 1
        if _LEADS_GROUP.search(phrase.text):
            self._group, self._is_group_open = cut.guns, True

    def _take_words(self, phrase: _Phrase) -> None:
        """They go with the last name. Before any, they lead up to the list."""
        last = self._waiting or self._cuts
        self._is_story |= bool(self._ships and _HER_STORY.match(phrase.text))
        if self._ships or self._is_announced:
            if last and (last is self._waiting or last[-1].guns):
                last[-1] = last[-1]._replace(rest=f"{last[-1].rest}{phrase.before} {phrase.text}")
                self._is_prose |= is_sentence(phrase.text) and phrase.before == "." and self._ships < 2
                return
        elif self._waiting and is_ranked(phrase.text):
            last[-1] = last[-1]._replace(rest=f"{last[-1].rest}  {phrase.text}")
            return
        self._is_prose |= is_sentence(phrase.text) and phrase.after != ":"
        lead = [each.name for each in self._waiting]
        if self._cuts and not self._cuts[-1].guns and is_sentence(self._cuts[-1].name):
            lead.insert(0, self._cuts.pop().name)
        self._waiting = []
        if not phrase.text.islower() or not self._is_announced:
            self._cuts.append(Cut(", ".join([*lead, phrase.text])))

    def _add(self, cut: Cut) -> None:
        self._settle()
        self._cuts.append(cut)

    def _end_group(self) -> None:
        self._settle()
        self._group, self._is_group_open = "", False

    def _settle(self) -> None:
        if self._group:
            self._ships += len(self._waiting)
            self._waiting = [each._replace(guns=self._group, how="shared guns") for each in self._waiting]
        self._cuts += self._waiting
        self._waiting = []

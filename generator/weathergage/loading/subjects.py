"""From what a user names (a file, a folder or a bundled id) to the game, fleet, book or rules that it is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from weathergage.diagnostics import NOWHERE, InputError, Place, refusal
from weathergage.loading.books import load_book, standard_reserved
from weathergage.loading.defaults import default_rules
from weathergage.loading.flag_sets import load_flag_set
from weathergage.loading.fleets import is_table, load_fleet
from weathergage.loading.games import load_game
from weathergage.loading.locate import BUILTIN, YAML_SUFFIXES, bundled, locate, name_of, shown
from weathergage.loading.reader import Reader
from weathergage.loading.rules import load_rules, load_rules_named, references_in
from weathergage.model.fleet import Fleet
from weathergage.model.game import Game
from weathergage.model.rules import RuleSet
from weathergage.model.signals import SignalBook

Subject = Game | Fleet | SignalBook | RuleSet

_KINDS = ("game", "rules", "signal-book", "flag-set")


@dataclass(frozen=True)
class Loaded:
    name: str
    subject: Subject | None  # None for a file that only serves others, such as a flag set
    rules: RuleSet | None = None


def files_named(reference: str, reader: Reader) -> list[Path]:
    """A folder means its game.yaml, or else each file of ours in it."""
    folder = Path(reference)
    if reference.startswith(BUILTIN) or not _is_folder(folder):
        return [locate(reference, _KINDS, Path(), NOWHERE)]
    reader.opened.add(folder.resolve())
    files = sorted(each for each in folder.iterdir() if each.is_file() and each.name[0] not in ".~")
    games = [each for each in files if each.stem.lower() == "game" and each.suffix.lower() in YAML_SUFFIXES]
    if found := games[:1] or list(_ours(files)):
        return found
    if any(reference in bundled(kind) for kind in _KINDS):
        return files_named(BUILTIN + reference, reader)  # the folder is only what an earlier build wrote
    raise refusal(
        "not-found", Place(shown(folder)), "This folder holds no file of ours.", "Name a game, fleet, book or rules."
    )


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except (OSError, ValueError):
        return False


def _ours(files: list[Path]) -> Iterator[Path]:
    for path in files:
        if path.suffix.lower() in YAML_SUFFIXES:
            try:
                ours = bool(re.search(r"(?im)^\W*kind\W*:", Reader().read_text(path)))
            except InputError:
                ours = True  # so that the reason is reported
        else:
            ours = is_table(path) and path.suffix.lower() != ".txt"
        if ours:
            yield path


def load_subject(path: Path, reader: Reader, rules: str | None = None) -> Loaded:
    name = name_of(path)
    # Notepad saves fleet.yaml as fleet.yaml.txt, which is no table.
    kind = "fleet" if is_table(path) and Path(path.stem).suffix.lower() not in YAML_SUFFIXES else reader.kind_of(path)
    if kind == "game":
        game = load_game(path, reader, rules)
        return Loaded(name, game, game.rules)
    if kind == "fleet":
        in_use = load_rules_named(rules or default_rules("fleet"), reader)
        return Loaded(name, load_fleet(path, reader, standard_reserved(), stat_names=in_use.stats), in_use)
    if kind == "rules":
        own = load_rules([*references_in(rules or ""), (str(path), NOWHERE)], Path(), reader)
        own = replace(own, proven=False)  # whoever names the rules themselves wants them checked
        return Loaded(name, own, own)
    if kind == "signal-book":
        return Loaded(name, load_book(path, reader))
    if kind == "flag-set":
        load_flag_set(path, reader)
    else:
        reader.document(path, kind)
    return Loaded(name, None)

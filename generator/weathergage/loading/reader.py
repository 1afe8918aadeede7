"""Opens our YAML files: reads, types and validates each, and remembers which were opened."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from weathergage.diagnostics import Findings, Place, did_you_mean, matching, nearest, refusal
from weathergage.loading import text, yaml_nodes
from weathergage.loading.limits import limit_ships
from weathergage.loading.locate import YAML_SUFFIXES, shown
from weathergage.loading.located import Map
from weathergage.loading.schemas import schema_for
from weathergage.loading.validation import validate
from weathergage.loading.yaml_nodes import Node, Source
from weathergage.loading.yaml_values import Typist

FORMAT = 1
KINDS = {
    "game": "a game",
    "fleet": "a fleet",
    "signal-book": "a signal book",
    "rules": "a rule set",
    "flag-set": "a flag set",
    "nations": "a list of nations",
}


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes many objects and no garbage, and looking for some takes nearly half its time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


class Reader:
    """One run's reading. A fault that stops a file being read at all raises InputError; the rest go to `findings`."""

    def __init__(self, findings: Findings | None = None) -> None:
        self.findings = findings or Findings()
        self.opened: set[Path] = set()  # what --watch watches
        self._parsed: dict[Path, tuple[Source, Node]] = {}
        self._documents: dict[Path, Map] = {}

    def read_bytes(self, path: Path) -> bytes:
        self.opened.add(path.resolve())
        return text.read_bytes(path, shown(path))

    def read_text(self, path: Path) -> str:
        return text.decode(self.read_bytes(path), shown(path), self.findings)

    def kind_of(self, path: Path) -> str:
        source, root = self._parse(path)
        node = _entry(root, "kind")
        if node is None or not node.text:
            hint = "Start the file with one of: " + ", ".join(f"kind: {kind}" for kind in list(KINDS)[:4])
            raise refusal("missing-kind", Place(source.shown, 1, 1), "This file does not say what kind it is.", hint)
        # A near miss is read on: validation reports it along with everything else.
        kind = matching(node.text, KINDS) or nearest(node.text, KINDS)
        if kind is None:
            place = source.place(node.line, node.column, node.length, "kind")
            raise refusal("unknown-value", place, f'"{node.text}" is not a kind of file.', did_you_mean("", KINDS))
        return kind

    @_collector_paused()
    def document(self, path: Path, kind: str, named_at: Place | None = None) -> Map:
        """The file's validated content. It is shared between callers, so they must not change it."""
        if named_at and path.suffix.lower() not in YAML_SUFFIXES:
            raise refusal("wrong-kind", named_at, f"{path.name} is not {KINDS[kind]}.", "Name a .yaml file.")
        if (found := self.kind_of(path)) != kind:
            message = f"{path.name} is {KINDS[found]}, but {KINDS[kind]} is needed here."
            raise refusal("wrong-kind", named_at or Place(shown(path)), message, f"Name a file of kind: {kind}")
        if path.resolve() not in self._documents:
            source, root = self._parse(path)
            _refuse_later_format(source, root)
            limit_ships(_ships_in(root), source.shown)
            typist = Typist(source, self.findings)
            content: Map = typist.value(root, schema_for(kind), typist.place(root, ""))
            validate(content, schema_for(kind), self.findings)
            self._documents[path.resolve()] = content
        return self._documents[path.resolve()]

    @_collector_paused()
    def _parse(self, path: Path) -> tuple[Source, Node]:
        if path.resolve() not in self._parsed:
            source = Source(shown(path), self.read_text(path))
            self._parsed[path.resolve()] = source, yaml_nodes.parse(source)
        return self._parsed[path.resolve()]


def _entry(root: Node, key: str) -> Node | None:
    return next((value for name, value in root.pairs or [] if (name.text or "").strip().lower() == key), None)


def _ships_in(node: Node) -> int:
    """Counted before they are typed, so that a refusal comes at once."""
    count = sum(map(_ships_in, node.items or ()))
    for key, value in node.pairs or ():
        if value.text is None:
            count += len(value.items or ()) if (key.text or "").strip().lower() == "ships" else _ships_in(value)
    return count


def _refuse_later_format(source: Source, root: Node) -> None:
    node = _entry(root, "format")
    if node and node.text and node.text.isdecimal() and int(node.text[:9]) > FORMAT:
        place = source.place(node.line, node.column, node.length, "format")
        message = f"This file is in format {node.text}, and this Weathergage reads up to format {FORMAT}."
        raise refusal("newer-format", place, message, "Install a newer Weathergage.")

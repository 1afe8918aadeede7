"""Sets sheets in type: each once, and only if it has changed."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from functools import partial

from weathergage.documents.sheets import Document, Flow, Sheet
from weathergage.model.printing import Printing
from weathergage.press.binding import bind
from weathergage.press.cache import Cache, Pdf
from weathergage.press.digests import Digester, program_digest, sha
from weathergage.press.second_core import meanwhile
from weathergage.render.pango import WHOLE, Pango, looks_whole, probe

Progress = Callable[[int, int], None]  # sheets done, and sheets to do


class Compositor:
    def __init__(self, printing: Printing, cache: Cache) -> None:
        self.printing = printing
        self.cache = cache
        self.keys: set[str] = set()
        self.pango: Pango | None = None
        self._digest = Digester()
        self._program = program_digest()

    def set_all(self, documents: Sequence[Document], progress: Progress | None = None) -> list[Pdf]:
        sheets = list({id(sheet): sheet for document in documents for sheet in document.sheets}.values())
        prose = [sheet for sheet in sheets if _is_prose(sheet)]
        # Loading WeasyPrint takes longer than most rebuilds, so it is left alone if all that it set is at hand.
        self.pango = WHOLE if prose and looks_whole() else None
        if self.pango and all(self.cache.get(self._sheet_key(sheet)) for sheet in prose):
            prose = []
        with meanwhile(partial(self._set_prose, prose)) if prose else nullcontext() as set_prose:
            others = [sheet for sheet in sheets if not _is_prose(sheet)]
            for done, sheet in enumerate(others, 1):
                self.sheet(sheet)
                if progress:
                    progress(done, len(sheets))
            if set_prose:
                self.pango, pdfs = set_prose()
                for sheet, pdf in zip(prose, pdfs, strict=True):
                    self.cache.put(self._sheet_key(sheet), pdf)
        return [self._bound(document) for document in documents]

    def _set_prose(self, sheets: Sequence[Sheet]) -> tuple[Pango, list[Pdf]]:
        self.pango = probe()
        return self.pango, [self.sheet(sheet) for sheet in sheets]

    def calibration(self) -> Pdf:
        key = self._key(["calibration"])
        if found := self.cache.get(key):
            return found
        from weathergage.render.sheets import calibration

        page = calibration(self.printing)
        return self.cache.put(key, Pdf(page.pdf, page.pages, page.two_sided))

    def sheet(self, sheet: Sheet) -> Pdf:
        key = self._sheet_key(sheet)
        return self.cache.get(key) or self.cache.put(key, self._set(sheet))

    def _set(self, sheet: Sheet) -> Pdf:
        from weathergage.render.sheets import render

        # The mark on the paper changes with what the sheet says, and with nothing else.
        revision = sha(self._digest(sheet).encode())[:4]
        rendered = render(sheet, self.printing, revision, weasyprint=bool(self.pango and self.pango.usable))
        return Pdf(rendered.pdf, rendered.pages, rendered.two_sided)

    def _bound(self, document: Document) -> Pdf:
        if len(document.sheets) == 1 and document.material != "packs":
            return self.sheet(document.sheets[0])
        key = self._key([document.title, *map(self._sheet_key, document.sheets)])
        if found := self.cache.get(key):
            return found
        parts = [(sheet.title, self.sheet(sheet)) for sheet in document.sheets]
        return self.cache.put(key, bind(document.title, parts))

    def _sheet_key(self, sheet: Sheet) -> str:
        return self._key([self._digest(sheet), repr(self.pango) if _is_prose(sheet) else ""])

    def _key(self, parts: Iterable[str]) -> str:
        key = sha(repr([self._program, self.printing, *parts]).encode())
        self.keys.add(key)
        return key


def _is_prose(sheet: Sheet) -> bool:
    return isinstance(sheet.body, Flow) and sheet.body.prose

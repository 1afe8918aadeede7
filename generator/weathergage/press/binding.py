"""Binds sheets that have been set into one bookmarked PDF."""

import io
from collections.abc import Sequence

from weathergage.press.cache import Pdf


class Binder:
    """Each sheet is opened once, however many files it goes into."""

    def __init__(self) -> None:
        from pypdf import PdfReader

        self._opened: dict[bytes, PdfReader] = {}

    def bind(self, title: str, parts: Sequence[tuple[str, Pdf]]) -> Pdf:
        from pypdf import PdfReader, PdfWriter
        from pypdf.generic import NameObject

        writer = PdfWriter()
        for bookmark, part in parts:
            if part.content not in self._opened:
                self._opened[part.content] = PdfReader(io.BytesIO(part.content))
            reader = self._opened[part.content]
            first = len(writer.pages)
            for page in reader.pages:
                writer.add_page(page)
            writer.add_outline_item(title=bookmark, page_number=first)
        writer.metadata = {"/Title": title, "/Creator": "Weathergage"}
        writer.root_object[NameObject("/PageMode")] = NameObject("/UseOutlines")
        writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
        output = io.BytesIO()
        writer.write(output)
        return Pdf(output.getvalue(), len(writer.pages), any(part.two_sided for _, part in parts))

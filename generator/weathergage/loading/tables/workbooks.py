"""Opens a workbook, which is a zip file of XML parts, without letting a small file unpack into a huge one.

The parts are streamed and only filled cells are kept. The spreadsheet libraries lay a sheet out in full first, so one
stray cell in a far corner costs them gigabytes, and they hand back a failed formula as an innocent blank.
"""

import io
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse

from weathergage.diagnostics import Place, refusal
from weathergage.loading.tables.grid import Grid

MOST_UNPACKED = 30_000_000
MOST_TAGS = 1_500_000  # with their attributes


class Parts:
    def __init__(self, content: bytes, file: str) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        self._file = file
        self._names = {name.replace("\\", "/").lower(): name for name in self._archive.namelist()}
        self._bytes = self._tags = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._names

    def elements(self, name: str, *wanted: str) -> Iterator[tuple[str, Element]]:
        """The part's elements that have one of the wanted tags, each as it ends. It is emptied afterwards."""
        for _, element in iterparse(io.BytesIO(self._read(name))):
            if (tag := local(element.tag)) in wanted:
                yield tag, element
                element.clear()

    def _read(self, name: str) -> bytes:
        with self._archive.open(self._names[name.lower()]) as part:
            content = part.read(MOST_UNPACKED + 1 - self._bytes)
        self._bytes += len(content)
        self._tags += content.count(b"<") + content.count(b"=")
        if self._bytes > MOST_UNPACKED or self._tags > MOST_TAGS:
            message = f"Unpacked, this workbook is over the limit of {MOST_UNPACKED // 10**6} MB or {MOST_TAGS:,} tags."
            raise refusal("too-large", Place(self._file), message, "Copy just the ships into a new workbook.")
        if b"<!DOCTYPE" in content or b"\0" in content:
            raise ValueError  # no spreadsheet program writes these, and entities could multiply the text
        return content


def local(name: str) -> str:
    """A tag or an attribute without its namespace, which differs between the programs that write workbooks."""
    return name.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.items()}


def is_workbook(content: bytes) -> bool:
    """By its first bytes, since a file's ending often lies. The second mark is of .xls and of locked workbooks."""
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(content: bytes, file: str) -> Grid:
    from weathergage.loading.tables import ods, xlsx

    grid = Grid(file)
    try:
        parts = Parts(content, file)
        (ods if "content.xml" in parts else xlsx).read(parts, grid)
    except (zipfile.BadZipFile, zlib.error, ParseError, LookupError, ValueError, EOFError, OSError, RuntimeError):
        message = "This workbook cannot be read. It may be damaged, locked with a password, or in the old .xls format."
        raise refusal("unreadable-file", Place(file), message, "Save it again as XLSX, ODS or CSV.") from None
    return grid

"""PDFs kept from the last build, by a key that covers everything that went into them."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from weathergage.press.digests import sha


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: int
    two_sided: bool


class Cache:
    """It only ever saves time: an entry that is damaged, or cannot be written, is made again."""

    def __init__(self, folder: Path, *, trusted: bool) -> None:
        self.folder = folder
        self.trusted = trusted
        self._fresh: dict[str, Pdf] = {}
        self._read: dict[str, Pdf] = {}

    def get(self, key: str) -> Pdf | None:
        if key in self._fresh or key in self._read or not self.trusted:
            return self._fresh.get(key) or self._read.get(key)
        with suppress(OSError, ValueError):
            seal, _, rest = (self.folder / key).read_bytes().partition(b" ")
            pages, two_sided, content = rest.split(b" ", 2)
            if seal.decode() == sha(rest):
                self._read[key] = Pdf(content, int(pages), two_sided == b"1")
        return self._read.get(key)

    def put(self, key: str, pdf: Pdf) -> Pdf:
        self._fresh[key] = pdf
        return pdf

    def save(self, keep: Collection[str] | None) -> None:
        """Write what is new. Given the keys still in use, drop every other."""
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            for key, pdf in self._fresh.items():
                rest = b"%d %d " % (pdf.pages, pdf.two_sided) + pdf.content
                (self.folder / key).write_bytes(sha(rest).encode() + b" " + rest)
            for path in self.folder.iterdir() if keep is not None else ():
                if keep is not None and path.name not in keep and len(path.name) == len(sha(b"")):
                    path.unlink()

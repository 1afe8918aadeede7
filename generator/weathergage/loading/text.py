"""Bytes to text, however the file was saved."""

import codecs
import unicodedata
from pathlib import Path

from weathergage.diagnostics import Findings, Place, refusal

MOST_BYTES = 5_000_000

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def read_bytes(path: Path, shown: str) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        message = f"This file cannot be opened: {error.strerror}."
        raise refusal("unreadable-file", Place(shown), message, "Close it in other programs and try again.") from None
    if len(content) > MOST_BYTES:
        message = f"This file is over the limit of {MOST_BYTES // 1_000_000} MB."
        raise refusal("too-large", Place(shown), message, "Split it into smaller files.")
    return content


def decode(content: bytes, shown: str, findings: Findings) -> str:
    """The text of a file, with accents composed and every line ending in a plain newline."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None) or _unmarked(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        text = content.decode("cp1252", errors="replace")
        line = content.count(b"\n", 0, error.start) + 1
        findings.note(
            "old-encoding",
            Place(shown, line, excerpt=text.split("\n")[line - 1].rstrip()),
            "This file is not UTF-8, so it was read as Western European (Windows-1252).",
            "If the accents look wrong, save it again as UTF-8.",
        )
    if "\0" in text:
        raise refusal("unreadable-file", Place(shown), "This is not a text file.", "Save it as plain text, in UTF-8.")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a"))


def _unmarked(content: bytes) -> str:
    head = content[:200]
    if head[1::2].count(0) > len(head) / 4:
        return "utf-16-le"
    return "utf-16-be" if head[::2].count(0) > len(head) / 4 else "utf-8"

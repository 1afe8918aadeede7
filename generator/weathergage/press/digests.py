"""Fingerprints of page models and of the program that sets them."""

import hashlib
from dataclasses import fields, is_dataclass
from importlib import metadata

from weathergage.data import PACKAGE, TEMPLATES

_LIBRARIES = ("weathergage", "reportlab", "weasyprint", "pydyf", "fonttools", "pypdf", "jinja2")


def sha(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Digester:
    """Digests plain data by its content. A part that many sheets or ships share is digested once."""

    def __init__(self) -> None:
        self._seen: dict[int, tuple[object, str]] = {}  # each is kept alive, so that its id is not reused

    def __call__(self, value: object) -> str:
        if value is None or isinstance(value, str | int | float):
            return repr(value)
        if id(value) not in self._seen:
            if is_dataclass(value):
                parts = [type(value).__name__, *(self(getattr(value, field.name)) for field in fields(value))]
            else:
                assert isinstance(value, tuple), f"page models hold only plain data, not {type(value)}"
                parts = [*map(self, value)]
            self._seen[id(value)] = value, sha(",".join(parts).encode(errors="surrogatepass"))
        return self._seen[id(value)][1]


def program_digest() -> str:
    """Changes with our code, our templates and fonts, or a library that writes PDF."""
    digest = hashlib.sha256(repr([_version(name) for name in _LIBRARIES]).encode())
    code = PACKAGE.rglob("*.py")
    for path in (*sorted(code), *sorted(each for each in TEMPLATES.rglob("*") if each.is_file())):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _version(name: str) -> str:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return ""

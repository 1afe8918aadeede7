"""Where the schemas, templates and bundled content are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]

SCHEMAS = _ROOT / "schemas"
TEMPLATES = _ROOT / "templates"
CONTENT = _ROOT / "content"

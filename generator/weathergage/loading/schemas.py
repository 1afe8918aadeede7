"""The JSON Schemas, with their references resolved.

Each schema keeps to plain keywords (`type`, which may be a list, beside `properties`, `items` and `enum`), because the
same schema also tells the reader what type each scalar is. `oneOf` would hide the bad field, so none is used.
"""

import json
from functools import cache
from typing import Any

from weathergage.data import SCHEMAS

Schema = dict[str, Any]

# A loader reports what `if` and `then` require, as it knows what an earlier file has given already.
_FOR_EDITORS = ("description", "default", "if", "then")

_resolved: dict[tuple[str, str], Schema] = {}


def schema_for(name: str) -> Schema:
    """The schema in schemas/NAME.schema.json. It has no `$ref` left, which makes validation faster."""
    return _target(f"{name}.schema.json", "")


def types_of(schema: Schema) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else list(types)


@cache
def _file(name: str) -> Any:
    return json.loads((SCHEMAS / name).read_text(encoding="utf-8"))


def _target(file: str, pointer: str) -> Schema:
    if (file, pointer) not in _resolved:
        written = _file(file)
        for step in pointer.split("/")[1:]:
            written = written[step]
        # Registered before it is filled, so that a schema may contain itself.
        schema = _resolved[file, pointer] = {}
        schema.update(_inline(written, file))
    return _resolved[file, pointer]


def _inline(written: Schema, file: str) -> Schema:
    if "$ref" in written:
        other, _, pointer = written["$ref"].partition("#")
        return _target(other or file, pointer)
    schema = {key: value for key, value in written.items() if key[0] != "$" and key not in _FOR_EDITORS}
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            schema[key] = _inline(schema[key], file)
    if "properties" in schema:
        schema["properties"] = {name: _inline(each, file) for name, each in schema["properties"].items()}
    return schema

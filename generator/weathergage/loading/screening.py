"""A quick first look at a value beside its schema. It passes what is plainly right, and judges nothing wrong."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from weathergage.loading.schemas import Schema, types_of

# Where a value is, the value, and the keywords of its schema that it may not meet.
Suspect = tuple[tuple[str | int, ...], Any, Schema]

_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, Fraction),
    "boolean": (bool,),
    "null": (type(None),),
}
_DESCENDING = ("properties", "additionalProperties", "items")


def _has_type(value: Any, schema: Schema) -> bool:
    if isinstance(value, dict | list):
        return ("object" if isinstance(value, dict) else "array") in types_of(schema)
    return any(type(value) in _TYPES.get(name, ()) for name in types_of(schema))


def _size(kind: type, keyword: str, sign: int) -> Callable[[Any, Schema], bool]:
    return lambda value, schema: not isinstance(value, kind) or sign * (len(value) - schema[keyword]) >= 0  # type: ignore[arg-type]


def _bound(keyword: str, sign: int) -> Callable[[Any, Schema], bool]:
    return lambda value, schema: type(value) not in (int, Fraction) or sign * (value - schema[keyword]) >= 0


# A keyword that is not here is always left to jsonschema.
_PLAINLY_MET: dict[str, Callable[[Any, Schema], bool]] = {
    "type": _has_type,
    "enum": lambda value, schema: any(type(each) is type(value) and each == value for each in schema["enum"]),
    "required": lambda value, schema: not isinstance(value, dict) or all(key in value for key in schema["required"]),
    "minimum": _bound("minimum", 1),
    "maximum": _bound("maximum", -1),
    "minLength": _size(str, "minLength", 1),
    "maxLength": _size(str, "maxLength", -1),
    "minItems": _size(list, "minItems", 1),
    "maxItems": _size(list, "maxItems", -1),
    "minProperties": _size(dict, "minProperties", 1),
    "maxProperties": _size(dict, "maxProperties", -1),
    **dict.fromkeys(("title", "examples", *_DESCENDING), lambda value, schema: True),
}


def suspect_parts(value: Any, schema: Schema, path: tuple[str | int, ...] = ()) -> list[Suspect]:
    """Each part of `value` that needs a closer look, outermost first. Unknown keys were reported on reading."""
    found: list[Suspect] = []
    if not all(keyword in _PLAINLY_MET and _PLAINLY_MET[keyword](value, schema) for keyword in schema):
        # Its entries are looked at below, so here they only lend their names and examples.
        shallow = {keyword: each for keyword, each in schema.items() if keyword not in _DESCENDING}
        found.append((path, value, shallow | {"$entries": schema.get("properties", {})}))
    if isinstance(value, dict):
        known, others = schema.get("properties", {}), schema.get("additionalProperties")
        for key, entry in value.items():
            if part := known.get(key, others):
                found += suspect_parts(entry, part, (*path, key))
    elif isinstance(value, list) and schema.get("items"):
        for index, entry in enumerate(value):
            found += suspect_parts(entry, schema["items"], (*path, index))
    return found

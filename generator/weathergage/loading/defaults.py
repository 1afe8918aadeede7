"""The bundled rule sets that stand in where none is named."""

from functools import cache

import yaml

from weathergage.data import CONTENT
from weathergage.loading.locate import BUILTIN


@cache
def default_rules(purpose: str) -> str:
    return BUILTIN + str(yaml.safe_load((CONTENT / "defaults.yaml").read_text(encoding="utf-8"))[purpose])

"""A rules compiler and print shop for age-of-sail wargames.

The names in `__all__` are the public ones. The modules inside the package are not.
"""

from typing import TYPE_CHECKING

from weathergage.diagnostics import Diagnostic, InputError

if TYPE_CHECKING:
    from weathergage.api import build, check, load, odds

__all__ = ["Diagnostic", "InputError", "build", "check", "load", "odds"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that the command line starts quickly.
    if name in __all__:
        from weathergage import api

        return getattr(api, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

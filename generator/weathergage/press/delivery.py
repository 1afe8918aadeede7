"""Puts a build's files in place, so that a failure at any point leaves no broken file."""

import errno
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from weathergage.diagnostics import Findings, InputError, Place, refusal
from weathergage.loading.locate import shown
from weathergage.press.digests import sha
from weathergage.press.manifest import PrintedFile

_PART = ".part"


def on_disk(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def refuse_strangers(folder: Path, paths: Iterable[str], earlier: Mapping[str, PrintedFile]) -> None:
    """A file that we did not make is never overwritten."""
    for path in paths:
        content = on_disk(folder / path) if path not in earlier else None
        if content and b"Weathergage" not in content:
            message = "A file that Weathergage did not make is in the way, so nothing was written."
            raise refusal("cannot-write", Place(shown(folder / path)), message, "Move it, or build elsewhere with -o.")


def deliver(files: Mapping[Path, bytes]) -> None:
    """Write everything beside its place first, and only then move it in, in the order given."""
    staged = {path: path.with_name(f".{path.name}.{os.getpid()}{_PART}") for path in files}
    path = Path()
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                path.open("r+b").close()  # fails if a viewer has it locked, before anything has changed
            staged[path].write_bytes(content)
        for path in files:
            staged[path].replace(path)
    except OSError as error:
        raise _cannot_write(path, error) from None
    finally:
        for part in staged.values():
            with suppress(OSError):
                part.unlink(missing_ok=True)


def _cannot_write(path: Path, error: OSError) -> InputError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause, hint = "the disk is full", "Free some space and build again."
    elif isinstance(error, PermissionError):
        cause, hint = "it is open in another program, or read-only", "Close it in your PDF viewer and build again."
    else:
        cause, hint = (error.strerror or str(error)).lower(), "Build into another folder, with -o."
    return refusal("cannot-write", Place(shown(path)), f"This cannot be written: {cause}.", hint)


def remove_stale(folder: Path, stale: Iterable[PrintedFile], findings: Findings) -> list[str]:
    """Remove what we made and no longer make, unless somebody has changed it since."""
    removed = []
    for file in stale:
        path = folder / file.path
        if (content := on_disk(path)) is None:
            continue
        if sha(content) == file.sha256:
            with suppress(OSError):
                path.unlink()
                removed.append(file.path)
                path.parent.rmdir()  # only if that has left it empty
        if file.path not in removed:
            message = "This file is no longer part of the game, but it has been changed or is open, so it was left."
            findings.warning(
                "stale-file", Place(shown(path)), message, "Delete it, so that it is not printed by mistake."
            )
    for part in folder.glob(f"**/.*{_PART}"):  # left by a build that was killed outright
        with suppress(OSError):
            part.unlink()
    return removed

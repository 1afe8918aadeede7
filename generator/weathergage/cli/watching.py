"""build --watch: builds again whenever a file that the build read, or looked for, changes."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

from weathergage.cli import report
from weathergage.data import TEMPLATES
from weathergage.diagnostics import InputError
from weathergage.loading.locate import TABLE_SUFFIXES, YAML_SUFFIXES
from weathergage.loading.reader import Reader

_PAUSE = 0.25  # seconds

_Stamps = dict[Path, tuple[int, int] | None]


def keep_building(build: Callable[[Reader, bool], None]) -> None:
    """Runs until interrupted.

    A game depends on a handful of files, so they are polled. That also sees what change notices miss: an editor that
    saves by renaming, a network drive, and an edit made while the last build was still running.
    """
    first = True
    try:
        while True:
            reader, started, failed = Reader(), time.time_ns(), False
            try:
                build(reader, first)
                first = False
            except InputError as error:
                report.failure(error.diagnostics)
                failed = True
            report.warn("Watching for changes. Press Ctrl+C to stop.")
            _wait(reader.opened, started, failed)
    except KeyboardInterrupt:
        return


def _wait(opened: set[Path], started: int, failed: bool) -> None:
    # A file that was named but not found may be about to appear, beside any that was.
    folders = {path for path in opened if path.is_dir()} | (
        {Path.cwd(), *(path.parent for path in opened)} if failed else set()
    )
    files = {path for path in opened if not path.is_dir()} | set(TEMPLATES.glob("*.*"))
    before = _stamps(files, folders)
    if any(stamp and started < stamp[0] <= time.time_ns() for stamp in before.values()):
        return
    while (now := _stamps(files, folders)) == before:
        time.sleep(_PAUSE)
    while now != before:  # let the editor finish saving
        time.sleep(_PAUSE)
        before, now = now, _stamps(files, folders)


def _stamps(files: Iterable[Path], folders: Iterable[Path]) -> _Stamps:
    inside = [path for folder in folders for depth in ("*", "*/*") for path in folder.glob(depth)]
    return {
        path: _stamp(path)
        for path in (*files, *(each for each in inside if each.suffix.lower() in YAML_SUFFIXES + TABLE_SUFFIXES))
    }


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size

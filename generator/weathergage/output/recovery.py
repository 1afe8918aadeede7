"""Works out what earlier builds left in a folder, when the manifest and its copy are both lost."""

import re
from pathlib import Path

from weathergage.documents.audience import UMPIRE
from weathergage.documents.umpire.handing_out import REPRINT, STOCKS, WHOLE_NIGHT
from weathergage.language.file_names import slug
from weathergage.model.printing import MATERIALS, PRINT
from weathergage.output.digests import sha
from weathergage.output.edition import CALIBRATION, LIST_PATH
from weathergage.output.manifest import PrintedFile, is_output_path
from weathergage.output.ownership import Ownership, looks_untouched, on_disk
from weathergage.output.plans import Plan, path_of

_TITLE = re.compile(rb"/Title <FEFF((?:[0-9a-f]{4})*)> /Creator")
_PAGE = re.compile(rb"/Type ?/Page\b")
_BOUND = {f"{UMPIRE.name}/{stock.file(stem)}.pdf": PRINT for stock in STOCKS for stem in (WHOLE_NIGHT, REPRINT)}
_UNPLANNED = {**_BOUND, LIST_PATH: "forms", path_of(CALIBRATION): CALIBRATION.material}


def recover(owned: Ownership, plan: Plan) -> list[PrintedFile]:
    """Entries for the files that are plainly ours. They have no revision, so each counts as out of date."""
    listed = {file.path for file in owned.earlier.files}
    paths = (f"{file.parent.name}/{file.name}" for file in sorted(owned.folder.glob("*/*.pdf")))
    found = [path for path in paths if is_output_path(path) and path not in listed]
    if not found:
        return []
    materials = _UNPLANNED | {path_of(each): each.material for each in plan.compose(MATERIALS)}
    # In any other folder, a pack may be a copy that the user has put by.
    folders = {path.partition("/")[0] for path in (*materials, *listed)}
    files = []
    for path in found:
        folder, stem = path.partition("/")[0], Path(path).stem
        content = on_disk(owned.folder / path) or b""
        material = materials.get(path) or ("packs" if folder in folders and _is_pack(stem, content) else "")
        if material and owned.was_ours(path, content):
            digest = sha(content) if owned.is_ours(path, content) else ""
            files.append(
                PrintedFile(path, material, folder, len(_PAGE.findall(content)), 1, "paper", False, False, digest)
            )
        elif stem == slug(stem) and (looks_untouched(content) or stem.partition("-")[0] == "pack"):
            owned.doubtful |= {path} - owned.made.keys()
    return files


def _is_pack(stem: str, content: bytes) -> bool:
    """A pack has its owner's name inside it, so it can be told from a copy that the user made and named."""
    title = _TITLE.search(content) if looks_untouched(content) else None
    owner = bytes.fromhex(title[1].decode()).decode("utf-16-be", "replace") if title else ""
    return bool(title) and stem in ("pack", slug("pack " + owner.rpartition(": ")[2]))

"""One build of one game, fleet, book or rule set: its documents, set and put in their folders."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from weathergage.diagnostics import Diagnostic, Findings, Place, refusal
from weathergage.documents import print_list
from weathergage.documents.audience import UMPIRE
from weathergage.documents.sheets import Document, Flow
from weathergage.language.file_names import slug
from weathergage.loading.locate import shown
from weathergage.model.printing import MATERIALS, Material, Printing
from weathergage.press import delivery, manifest
from weathergage.press.cache import Cache, Pdf
from weathergage.press.digests import sha
from weathergage.press.manifest import PrintedFile
from weathergage.press.setting import Compositor, Progress


@dataclass(frozen=True)
class Plan:
    name: str
    documents: Sequence[Document]
    materials: Collection[Material]  # what is being made afresh; earlier files of any other material stay
    printing: Printing
    heading: tuple[str, str] | None = None  # the subtitle and footer of the print list, which only a game has


@dataclass(frozen=True)
class Build:
    folder: Path
    files: tuple[PrintedFile, ...]
    changed: tuple[str, ...]  # the paths that are new or different, and so need printing again
    removed: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]
    advice: str = ""  # how to install a missing library, in one line


def path_of(document: Document) -> str:
    return f"{slug(document.audience.name)}/{slug(document.name)}.pdf"


def publish(plan: Plan, output: Path, findings: Findings, *, force: bool, progress: Progress | None = None) -> Build:
    folder = output / plan.name
    earlier = manifest.read_manifest(folder)
    compositor = Compositor(plan.printing, Cache(output / ".cache" / plan.name, trusted=not force))
    made = list(zip(plan.documents, compositor.set_all(plan.documents, progress), strict=True))
    _warn_of_length(plan.documents, compositor, folder, findings)
    if plan.heading and "aids" in plan.materials and any(pdf.two_sided for _, pdf in made):
        made.append((Document("calibration", "", "aids", UMPIRE, (), spare=True), compositor.calibration()))

    kept = [file for file in earlier.values() if file.material not in plan.materials and (folder / file.path).is_file()]
    in_packs = "packs" in {each.material for each in plan.documents} | {file.material for file in kept}
    files = _entries(made, in_packs, folder) | {file.path: file for file in kept}
    list_path = f"{UMPIRE.name}/{print_list.NAME}.pdf"
    if plan.heading and ("forms" in plan.materials or list_path in files):
        files.pop(list_path, None)
        ordered = _in_order(files.values())
        jobs = [print_list.Job(f.path, f.pages, f.copies, f.stock, f.two_sided, f.needed) for f in ordered]
        listing = print_list.print_list(*plan.heading, jobs, plan.printing)
        made.append((listing, compositor.sheet(listing.sheets[0])))
        files |= _entries(made[-1:], in_packs, folder)

    contents = {path_of(document): pdf.content for document, pdf in made}
    changed = [path for path, content in contents.items() if delivery.on_disk(folder / path) != content]
    delivery.refuse_strangers(folder, changed, earlier)
    ordered = _in_order(files.values())
    delivery.deliver(
        {folder / path: contents[path] for path in changed} | {folder / manifest.NAME: manifest.manifest_bytes(ordered)}
    )
    removed = delivery.remove_stale(folder, (file for path, file in earlier.items() if path not in files), findings)
    compositor.cache.save(None if kept else compositor.keys)
    advice = compositor.pango.advice if compositor.pango else ""
    return Build(folder, tuple(ordered), tuple(changed), tuple(removed), tuple(findings), advice)


def _entries(made: Sequence[tuple[Document, Pdf]], in_packs: bool, folder: Path) -> dict[str, PrintedFile]:
    entries: dict[str, PrintedFile] = {}
    for document, pdf in made:
        path, audience = path_of(document), document.audience
        if path in entries:
            message = "Two files of this build would have this one name."
            raise refusal("name-collision", Place(shown(folder / path)), message, "Make their names differ sooner.")
        needed = not document.spare and not (document.packed and in_packs)
        entries[path] = PrintedFile(
            path, document.material, audience.name, pdf.pages, document.copies, document.stock, pdf.two_sided, needed,
            sha(pdf.content), audience.squadron, audience.player,
        )  # fmt: skip
    return entries


def _in_order(files: Collection[PrintedFile]) -> list[PrintedFile]:
    """Packs first. The order does not depend on which materials were made last."""
    return sorted(files, key=lambda file: (file.material != MATERIALS[-1], file.path))


def _warn_of_length(documents: Sequence[Document], compositor: Compositor, folder: Path, findings: Findings) -> None:
    for document in documents:
        for sheet in document.sheets if document.material == "reference" else ():
            most = sheet.body.most_pages if isinstance(sheet.body, Flow) else None
            if most and (pages := compositor.sheet(sheet).pages) > most:
                message = f"This runs to {pages} pages, not {most}. Nothing has been left out."
                hint = "To shorten it, remove a section in an overlay or switch an option off."
                findings.warning("long-sheet", Place(shown(folder / path_of(document))), message, hint)

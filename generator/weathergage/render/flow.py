"""A flowing sheet: choosing the spacing and the page ends that suit it."""

from dataclasses import dataclass

from weathergage.documents.blocks import PageBreak, Paragraph
from weathergage.documents.drawing import Drawing
from weathergage.documents.sheets import Flow
from weathergage.render import galley
from weathergage.render.frame import Frame, footnotes
from weathergage.render.spacing import SPACINGS, Spacing

NOTES_GAP = 2.5
SCANT = 22.0  # a last page that holds less than this, in millimetres, looks like a slip of the printer


@dataclass(frozen=True)
class Setting:
    runs: list[galley.Run]
    spacing: Spacing
    bodies: list[Drawing]
    notes: Drawing  # for the foot of the last page

    @property
    def scant(self) -> bool:
        asked_for = 1 + sum(isinstance(run, PageBreak) for run in self.runs)
        return len(self.bodies) > asked_for and self.bodies[-1].height < SCANT


def set_flow(flow: Flow, frame: Frame) -> Setting:
    blocks = flow.blocks
    notes = footnotes(frame.sheet.notes, frame.width)
    if notes.height > frame.room(1) / 3:
        blocks += tuple(Paragraph(note, style="note") for note in frame.sheet.notes)
        notes = footnotes((), frame.width)
    runs = galley.runs(blocks, frame.width)
    foot = notes.height + NOTES_GAP if notes.height else 0

    def attempt(spacing: Spacing, short_page: int = -1, by: float = 0) -> Setting:
        def room(index: int) -> float:
            return frame.room(index) - (by if index == short_page else 0)

        bodies = galley.pour(runs, spacing, frame.width, room)
        last = len(bodies) - 1
        if bodies[last].height > frame.room(last) - foot:
            if short_page < 0:
                return attempt(spacing, last, foot)
            bodies.append(Drawing(frame.width, 0, ()))
        return Setting(runs, spacing, bodies, notes)

    best = attempt(SPACINGS[0])
    for spacing in SPACINGS[1:]:
        over = flow.most_pages is not None and len(best.bodies) > flow.most_pages
        if not over and not best.scant:
            break
        closer = attempt(spacing)
        if len(closer.bodies) < len(best.bodies):
            best = closer
    if best.scant:
        # It will not go on fewer pages, so the last takes more from the one before.
        fuller = attempt(best.spacing, len(best.bodies) - 2, foot + 2 * SCANT)
        if len(fuller.bodies) == len(best.bodies):
            return fuller
    return best

"""The one page that says what to print, how many, and on what."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

from weathergage.diagnostics import counted, listed
from weathergage.documents.audience import UMPIRE
from weathergage.documents.document import Document
from weathergage.model.printing import Printing
from weathergage.pages.blocks import Block, Bullets, Column, Columns, Heading, Paragraph, Table
from weathergage.pages.sheets import Flow, Sheet
from weathergage.records import record

NAME = "print-list"
COUNTERS = "counters"

# "whole" is a file that holds the whole night. "other" is an alternative, or is in the packs already.
Role = Literal["needed", "whole", "reprint", "other"]


@record
class Job:
    path: str
    pages: int
    copies: int
    stock: str
    two_sided: bool
    role: Role
    out_of_date: bool

    @property
    def sheets(self) -> int:
        return self.copies * (math.ceil(self.pages / 2) if self.two_sided else self.pages)


def print_list(subtitle: str, footer: str, jobs: Sequence[Job], missing: Sequence[str], printing: Printing) -> Document:
    good = [job for job in jobs if not job.out_of_date]
    needed = [job for job in good if job.role == "needed"]
    blocks = [*_warning([job.path for job in jobs if job.out_of_date]), *_missing(missing)]
    if needed and blocks:
        blocks.append(Heading("Up to date"))
    if needed:
        blocks.append(Paragraph(_opening(needed, printing, len(good) == len(jobs) and not missing), style="story"))
    if reprint := next((job for job in good if job.role == "reprint" and job.path.endswith("reprint.pdf")), None):
        text = f"print only {reprint.path}. Its first page says what has changed."
        blocks.append(Paragraph(text, lead="If you have printed this game already,"))
    if whole := [job for job in good if job.role == "whole"]:
        whole.sort(key=lambda job: (job.stock != "paper", job.two_sided))
        aside = "every copy, person by person; keep these files from the players"
        blocks += [Heading("The whole night in one go", aside=aside), _table(whole, with_stock=True)]
    for stock in ("paper", "card"):
        if each := [job for job in needed if job.stock == stock]:
            blocks += [Heading(f"Or file by file, on {stock}" if whole else f"On {stock}"), _table(each)]
    counters = [job for job in good if job.role == "other" and job.path.endswith(f"/{COUNTERS}.pdf")]
    if counters:
        sheets = counted(sum(job.sheets for job in counters), "sheet")
        text = f"Print {listed(job.path for job in counters)} as well, on {sheets} of card."
        blocks.append(Paragraph(text, lead="No model ships?"))
    if others := sum(job.role == "other" for job in good) - len(counters):
        text = f"You need not print the other {others:,} files. They are extras, or are in the packs already."
        if others == 1:
            text = "You need not print the one other file. It is an extra, or is in the packs already."
        blocks.append(Paragraph(text, style="note"))
    sheet = Sheet("Print list", subtitle, UMPIRE.eyes, footer, Flow(tuple(blocks), most_pages=1))
    return Document(NAME, sheet.title, "forms", UMPIRE, (sheet,), spare=True)


def _warning(stale: Sequence[str]) -> Iterator[Block]:
    if stale:
        yield Heading("Out of date: do not print")
        text = "The game or the settings have changed since these were made. Build the whole game to make them afresh."
        yield Paragraph(text, style="story")
        yield Columns((Bullets(tuple(stale)),))


def _missing(paths: Sequence[str]) -> Iterator[Block]:
    if paths:
        yield Heading("Missing")
        yield Paragraph("The night needs these too. Build the whole game to make them.", style="story")
        yield Columns((Bullets(tuple(paths)),))


def _opening(needed: Sequence[Job], printing: Printing, whole: bool) -> str:
    sheets = {stock: sum(job.sheets for job in needed if job.stock == stock) for stock in ("paper", "card")}
    totals = listed(f"{counted(count, 'sheet')} of {stock}" for stock, count in sheets.items() if count)
    text = f"{'You will need' if whole else 'These come to'} {totals}, {printing.paper.capitalize()} size."
    text += " Print at actual size, not “fit to page”."
    if any(job.two_sided for job in needed):
        text += f" For two-sided files, flip on the {printing.flip.replace('-', ' ')}."
    return text


def _table(jobs: Sequence[Job], *, with_stock: bool = False) -> Table:
    titles = ("Pages", "On" if with_stock else "Copies", "Sides", "Sheets")
    rows = [
        (
            job.path,
            str(job.pages),
            job.stock if with_stock else str(job.copies),
            "two" if job.two_sided else "one",
            str(job.sheets),
        )
        for job in jobs
    ]
    return Table((Column("File", style="bold"), *(Column(title, "right", width=16) for title in titles)), tuple(rows))

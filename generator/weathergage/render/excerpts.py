"""Turning a column of strips back into blocks, for a setter that breaks its own lines."""

from dataclasses import dataclass, replace
from itertools import groupby

from weathergage.documents.blocks import Paragraph, Table
from weathergage.render.strips import Item, Leaf, Strip


class IndivisibleError(Exception):
    """The column ends inside something that only the built-in setter can divide, such as a very tall row."""


@dataclass(frozen=True)
class Excerpt:
    block: Leaf
    above: float
    rows: tuple[int, ...] = ()  # of a table


def _part(block: Leaf, strips: list[Strip], opens: bool) -> Leaf:
    lead = " ".join(strip.lead for strip in strips if strip.lead)
    text = "\n".join(strip.text for strip in strips).lstrip("\n")
    if isinstance(block, Paragraph):
        return replace(block, lead=lead, text=text)
    if isinstance(block, Item):
        return replace(block, text=text, mark=block.mark if opens else "")
    raise IndivisibleError


def excerpts(column: list[Strip]) -> list[Excerpt]:
    found = []
    for source, group in groupby(column, key=lambda strip: strip.source):
        strips = list(group)
        assert source is not None
        block = source.block
        rows = tuple(strip.row for strip in strips if strip.row is not None)
        if isinstance(block, Table):
            if len(source.strips) != len(block.rows) + 1:
                raise IndivisibleError
        elif len(strips) < len(source.strips):
            block = _part(block, strips, strips[0] is source.strips[0])
        found.append(Excerpt(block, strips[0].above, rows))
    return found

"""The signal paper: books and cards, private slips, slips and chits, and the umpire's master book."""

from dataclasses import replace

from weathergage.documents.blocks import Block, Bullets
from weathergage.documents.captions import footer, occasion
from weathergage.documents.sheets import Document
from weathergage.documents.signals.cards import book_documents
from weathergage.documents.signals.hoists import worked, worked_table
from weathergage.documents.signals.holder import Holder
from weathergage.documents.signals.master import umpire_documents
from weathergage.documents.signals.private import private_documents
from weathergage.documents.signals.table_top import table_documents
from weathergage.model.game import Game
from weathergage.model.printing import Printing
from weathergage.model.signals import SignalBook

_REFERENCE_EXAMPLES = 3


def for_game(game: Game) -> list[Document]:
    holders = [
        Holder(
            side.book,
            side.name,
            game.printing,
            footer(game),
            occasion(game),
            side.fleet,
            tuple(other.fleet for other in game.sides if other is not side),
            max(1, len(side.players)),
        )
        for side in game.sides
        if side.book
    ]
    if not holders:
        return []
    own = [document for holder in holders for document in (*book_documents(holder), *private_documents(holder))]
    return [*own, *table_documents(holders, sum(holder.players for holder in holders)), *umpire_documents(holders)]


def for_book(book: SignalBook, printing: Printing) -> list[Document]:
    holder = Holder(book, book.name, printing, book.name)
    return [*book_documents(holder), *private_documents(holder)]


def reference_blocks(book: SignalBook) -> tuple[Block, ...]:
    """The grammar of a hoist, for a sheet that everyone sees."""
    public = replace(book, entries={entry.code: entry for entry in book.common})
    examples = worked(public)[:_REFERENCE_EXAMPLES]
    return (*[Bullets(book.guide)] * bool(book.guide), *[worked_table(examples, None)] * bool(examples))

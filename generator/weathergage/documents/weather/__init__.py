"""The umpire's weather: the die tables, the wind calendar and the numbered lines."""

from weathergage.documents import captions
from weathergage.documents.audience import UMPIRE
from weathergage.documents.blocks import Block
from weathergage.documents.footnotes import footnotes
from weathergage.documents.sheets import Document, Flow, Sheet
from weathergage.documents.weather.calendar import calendar_blocks, period, seed_words
from weathergage.documents.weather.lines import line_blocks
from weathergage.documents.weather.tables import table_blocks
from weathergage.engine.interpreter import Interpreter
from weathergage.engine.weather import Almanac
from weathergage.engine.wording import Writer
from weathergage.model.campaign import Weather
from weathergage.model.game import Game


def documents(game: Game) -> list[Document]:
    weather = game.weather
    if game.is_rules_alone and game.rules.weather:
        weather = Weather(game.rules, game.rules.weather)
    if weather is None:
        return []
    almanac = Almanac(game, weather)
    days = almanac.days()
    tables, calendar, lines = (Writer(Interpreter(weather.rules)) for _ in range(3))
    rolled = captions.dotted(game.title, period(days), seed_words(almanac))
    occasion = "" if game.is_rules_alone else captions.occasion(game)

    def document(title: str, subtitle: str, writer: Writer, blocks: list[Block], *, prose: bool = False) -> Document:
        body = Flow(tuple(blocks), prose, most_pages=1 if prose else None)
        sheet = Sheet(title, subtitle, UMPIRE.eyes, captions.footer(game), body, footnotes(writer, body))
        return Document(
            title.lower().replace(" ", "-"), title, "weather", UMPIRE, (sheet,) if blocks else (), packed=True
        )

    return [
        document(
            "Weather tables",
            captions.dotted(weather.rules.name, occasion),
            tables,
            table_blocks(tables, weather.spec, apart=weather.rules is not game.rules),
            prose=True,
        ),
        document("Wind calendar", rolled, calendar, calendar_blocks(calendar, almanac, days)),
        document("Weather lines", rolled, lines, line_blocks(lines, almanac, days)),
    ]

"""weathergage weather"""

from dataclasses import replace

import click

from weathergage.cli import report, situations
from weathergage.diagnostics import NOWHERE, did_you_mean, matching, refusal
from weathergage.documents import captions
from weathergage.documents.weather import calendar, lines
from weathergage.engine.weather import COURSES, Almanac, Day
from weathergage.engine.wording import Writer
from weathergage.language.compass import POINTS
from weathergage.language.dates import WEEKDAYS, long_date
from weathergage.model.campaign import MOST_DAYS, Weather
from weathergage.model.game import Game
from weathergage.model.rules import RuleSet


@click.command("weather")
@click.argument("game", required=False)
@click.option("--season", metavar="winter|summer", help="The season of every day. Without it, seasons follow the date.")
@click.option("--days", type=click.IntRange(1, MOST_DAYS), metavar="N", help="How many days. Without it, a month.")
@click.option("--seed", type=click.IntRange(0, 10**18), metavar="N", help="Roll the weather from this number.")
@click.option("--lines", "with_lines", is_flag=True, help="Give the numbered lines for passages and encounters too.")
@report.format_option
def command(
    game: str | None, season: str | None, days: int | None, seed: int | None, with_lines: bool, as_json: bool
) -> None:
    """Roll the wind for each day, as the umpire's calendar prints it.

    GAME is a game, or the weather rules of another sea.

    \b
    Examples:
      weathergage weather noli-1795
      weathergage weather --season summer --days 14 --seed 7
    """
    played, weather = _asked_for(game)
    if season is not None:
        names = [each.name for each in weather.spec.seasons]
        if (found := matching(season, names)) is None:
            raise click.UsageError(report.harmless(f'"{season}" is not a season. {did_you_mean(season, names)}'))
        weather = replace(weather, seasons={1: found})
    played = played if seed is None else replace(played, seed=seed)
    almanac = Almanac(played, replace(weather, days=days or weather.days))
    with situations.blaming_fairly():
        rolled = almanac.days()
        if as_json:
            result: dict[str, object] = {"seed": almanac.seed, "days": [_day_as_json(almanac, day) for day in rolled]}
            report.say_json(result | ({"lines": _lines_as_json(almanac, rolled)} if with_lines else {}))
            return
        writer = Writer(almanac.interpreter)
        _say_calendar(writer, almanac, rolled)
        if with_lines:
            _say_lines(writer, almanac, rolled)
        situations.say_footnotes(writer, writer.marks.union(almanac.marks, *(day.marks for day in rolled)))


def _asked_for(reference: str | None) -> tuple[Game, Weather]:
    """A game that asks for no weather sheets may still want to know the wind."""
    from weathergage.api import examine, rules_for_play
    from weathergage.loading.defaults import default_rules

    examined = examine(reference or default_rules("weather"))
    report.side_warnings(examined.diagnostics)
    game = examined.subject
    if isinstance(game, RuleSet) and game.weather:
        game = Game(game.name, game, ())
    if not isinstance(game, Game):
        message = f"{reference} is neither a game nor a rule set that has weather."
        raise refusal("wrong-kind", NOWHERE, message, "Name a game, or nothing for the usual weather.")
    if game.weather:
        return game, game.weather
    rules = game.rules if game.rules.weather else rules_for_play(default_rules("weather"), {})
    assert rules.weather
    return game, Weather(rules, rules.weather)


def _day_as_json(almanac: Almanac, day: Day) -> dict[str, object]:
    sailing = almanac.sailing(day.wind)
    return {
        "day": day.number,
        "date": day.date and day.date.isoformat(),
        "season": day.season,
        "dice": day.dice,
        "wind": day.wind,
        "days_left": day.left,
        "overruled": day.overruled,
        "miles": {course: situations.as_json(miles) for course, miles in sailing.miles.items()},
        "ports_shut": sailing.shut,
    }


def _lines_as_json(almanac: Almanac, days: list[Day]) -> dict[str, object]:
    return {
        spec.name: [
            {
                "line": number,
                "season": season or None,
                "dice": verdict.dice,
                "results": {name: situations.as_json(value) for name, value in verdict.results.items()},
            }
            for season, verdicts in almanac.lines(spec, days)
            for number, verdict in enumerate(verdicts, 1)
        ]
        for spec in almanac.spec.lines
    }


def _say_calendar(writer: Writer, almanac: Almanac, days: list[Day]) -> None:
    report.say(captions.dotted(almanac.game.title, calendar.period(days), calendar.seed_words(almanac)), bold=True)
    report.say(calendar.season_words(writer, almanac))
    report.say()
    rows = [
        [
            f"{WEEKDAYS[day.date.weekday()][:3]} {long_date(day.date)}" if day.date else str(day.number),
            ", ".join(map(str, day.dice)),
            day.wind + calendar.OVERRULED * day.overruled,
            _arrow(day.wind),
            *calendar.figures(writer, almanac, day),
        ]
        for day in days
    ]
    header = ["Day", "Dice", "Wind from", "", *calendar.headings(almanac)]
    report.say_table(header, rows, right=range(4, 5 + len(COURSES) * bool(almanac.spec.miles)))
    report.say()
    report.say(calendar.key_words(writer, almanac, days))


def _arrow(wind: str) -> str:
    """To the nearest eighth of the compass."""
    return "↓↙←↖↑↗→↘"[POINTS.index(wind) // 2] if wind in POINTS else ""


def _say_lines(writer: Writer, almanac: Almanac, days: list[Day]) -> None:
    for spec in almanac.spec.lines:
        for season, verdicts in almanac.lines(spec, days):
            report.say()
            report.say(lines.line_title(writer, spec, season, verdicts), bold=True)
            rows = [
                [
                    str(at),
                    ", ".join(map(str, each.dice)),
                    *(lines.cell_words(writer, cell, each) for cell in spec.cells),
                ]
                for at, each in enumerate(verdicts, 1)
            ]
            report.say_table(["No.", "Dice", *(cell.heading for cell in spec.cells)], rows, right=[0])

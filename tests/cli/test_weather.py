import hashlib
import math
from collections import Counter

import pytest

from umpire_games import SEA, game

# As published: the wind for each face of the die.
WINDS = {"winter": ["NW", "NW", "NW", "NE", "SW", "SE"], "summer": ["SW", "SW", "SW", "NW", "SE", "NE"]}


def d6(text):
    return int(hashlib.sha256(text.encode("ascii")).hexdigest(), 16) % 6 + 1


def expected_winds(seed, seasons):
    winds = []
    while len(winds) < len(seasons):
        day = len(winds) + 1
        winds += [WINDS[seasons[day - 1]][d6(f"{seed}/wind/{day}/0") - 1]] * d6(f"{seed}/wind/{day}/1")
    return winds[: len(seasons)]


@pytest.fixture
def weather(run):
    def weather(*arguments):
        outcome = run("weather", *arguments, "--format", "json")
        assert outcome.status == 0, outcome.err
        return outcome.json

    return weather


def winds(rolled):
    return [day["wind"] for day in rolled["days"]]


@pytest.mark.parametrize(("seed", "season"), [(7, "winter"), (0, "summer"), (10**18, "winter")])
def test_the_calendar_is_the_documented_hash_for_good(weather, seed, season):
    rolled = weather("--seed", seed, "--season", season, "--days", 90)
    assert rolled["seed"] == seed
    assert [day["day"] for day in rolled["days"]] == list(range(1, 91))
    assert winds(rolled) == expected_winds(seed, [season] * 90)


def test_the_lines_are_the_documented_hash_for_good(weather):
    lines = weather("--seed", 7, "--season", "summer", "--lines")["lines"]
    assert [len(each) > 10 for each in lines.values()] == [True] * 3
    for line in lines["passages"]:
        first, second = (d6(f"7/passages/1/summer/{line['line']}/{die}") for die in range(2))
        assert line["results"] == {
            "outcome": "gale" if first <= 2 else "becalmed" if first == 3 else "as_planned",
            "gale": WINDS["summer"][second - 1] if first <= 2 else "no_gale",
            "days": second if first == 3 else 0,
        }
    for line in lines["encounters"]:
        sight, wind, strength, hours = (d6(f"7/encounters/1/summer/{line['line']}/{die}") for die in range(4))
        assert [line["results"][name] for name in ("miles", "wind", "strength", "hours")] == [
            [0.25, 1, 2, 7, 7, 7][sight - 1],
            WINDS["summer"][wind - 1],
            ["calm", "light", "light", "light", "strong", "strong"][strength - 1],
            hours,
        ]
    for line in lines["damage"]:
        harm, repair = (d6(f"7/damage/1//{line['line']}/{die}") for die in range(2))
        expected = {1: ["serious", 2, 7 * repair], 2: ["medium", 1, 3 * repair]}.get(harm, ["unharmed", 0, 0])
        assert list(line["results"].values()) == expected


@pytest.mark.parametrize("season", WINDS)
def test_a_long_run_matches_the_odds_of_the_tables(weather, season):
    rolls = [day for day in weather("--season", season, "--days", 3660, "--seed", 3)["days"] if day["dice"]]
    for seen, faces in (
        ([day["wind"] for day in rolls], WINDS[season]),
        ([day["days_left"] for day in rolls], range(1, 7)),
    ):
        for value, ways in Counter(faces).items():
            chance = ways / 6
            assert abs(seen.count(value) / len(seen) - chance) < 4 * math.sqrt(chance * (1 - chance) / len(seen))


def test_seasons_follow_the_date_unless_one_is_given(weather, write):
    write("game.yaml", game("date: 25 March 1795\nseed: 5\nweather: {days: 200}"))
    seasons = ["winter"] * 7 + ["summer"] * 183 + ["winter"] * 10
    rolled = weather("game.yaml")
    assert [day["season"] for day in rolled["days"]] == seasons
    assert winds(rolled) == expected_winds(5, seasons)
    assert winds(weather("game.yaml", "--season", "Summer")) == expected_winds(5, ["summer"] * 200)


def test_more_days_ships_or_lines_change_nothing_already_rolled(weather, write):
    write("short.yaml", game("date: 1 March 1795\nseed: 5\nweather: {days: 10}"))
    longer = game("date: 1 March 1795\nseed: 5\nweather: {days: 365, lines: {passages: 50}}")
    write("long.yaml", longer.replace("{name: Superb", "{name: Exeter, guns: 64}, {name: Superb"))
    short, long = weather("short.yaml", "--lines"), weather("long.yaml", "--lines")
    assert long["days"][:10] == short["days"]
    assert len(long["lines"]["passages"]) == 2 * 50
    for name, lines in short["lines"].items():
        assert long["lines"][name][: len(lines)] == lines


@pytest.mark.parametrize("day", ["1795-03-04", "4 March 1795", "4", "day 4"])
def test_overruling_a_day_keeps_the_rest(weather, write, day):
    write("game.yaml", game(f"date: 1 March 1795\nseed: 5\nweather: {{overrule: {{{day}: east}}}}"))
    expected = expected_winds(5, ["winter"] * 31)
    expected[3] = "E"
    rolled = weather("game.yaml")
    assert winds(rolled) == expected
    assert [each["day"] for each in rolled["days"] if each["overruled"]] == [4]
    assert [each["day"] for each in rolled["days"] if each["days_left"] is None] == [4]


def test_a_game_with_no_seed_says_which_it_used(weather, write, run):
    write("game.yaml", game("date: 1 February 1796"))
    rolled = weather("game.yaml")
    assert winds(rolled) == expected_winds(rolled["seed"], ["winter"] * 29)
    assert f"seed {rolled['seed']}, as none was given" in run("weather", "game.yaml").out


@pytest.mark.parametrize(("ruling", "on_the_quarter"), [("wide", 200), ("literal", 50)])
def test_miles_and_ports_in_a_north_west_wind(weather, write, ruling, on_the_quarter):
    ports = "[{name: Open, exit: SE}, {name: Edge, exit: 25}, {name: Past, exit: 24 degrees}, {name: Foul, exit: NW}]"
    write("game.yaml", game(f"rulings: {{passage_speeds: {ruling}}}\nweather: {{overrule: {{1: NW}}}}\nports: {ports}"))
    day = weather("game.yaml")["days"][0]
    quarter = {"E": on_the_quarter, "S": on_the_quarter}
    assert day["miles"] == {"SE": 200, "NE": 100, "SW": 100, "N": 50, "W": 50, "NW": 50} | quarter
    assert day["ports_shut"] == ["Past", "Foul"]


@pytest.mark.parametrize(
    ("rules", "asked"), [("[noli, sea.yaml]", "true"), ("[staines, sea.yaml]", "{}"), ("piquet", "{rules: sea.yaml}")]
)
def test_another_sea_under_any_rules(weather, write, findings, rules, asked):
    write("in/sea.yaml", SEA)
    write("in/game.yaml", game(f"date: 1 April 1782\nweather: {asked}", rules))
    assert findings("in/game.yaml", severities=["error"]) == []
    days = weather("in/game.yaml", "--days", 200)["days"]
    assert {(day["season"], day["wind"]) for day in days if day["dice"]} <= {
        ("dry", "calm"),
        ("dry", "NNE"),
        ("monsoon", "WSW"),
    }
    assert {day["season"] for day in days} == {"dry", "monsoon"}


def test_the_text_has_an_arrow_that_flies_with_the_wind(run, write):
    write("game.yaml", game("weather: {days: 1, overrule: {1: NW}}"))
    assert "NW* ↘" in " ".join(run("weather", "game.yaml", "--lines").out.split())


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [(["--season", "sumer"], 2, '"summer"'), (["--days", "0"], 2, "--days"), (["staines"], 1, "wrong-kind")],
)
def test_a_wrong_call_is_refused(run, arguments, status, words):
    outcome = run("weather", *arguments)
    assert (outcome.status, words in outcome.err) == (status, True)

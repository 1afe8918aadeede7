import datetime
from fractions import Fraction

import pytest

from fleet_helpers import fleet_of, load, load_sides
from weathergage.data import CONTENT
from weathergage.loading.nations import known_nation, nation_of


def test_numbers_skip_the_reserved_and_the_taken(write):
    ships = ["name: Late, guns: 74, number: 2", *(f"name: Ship {n}, guns: 74" for n in range(100))]
    numbers = load(write("f.yaml", fleet_of(*ships))).column("number")
    assert numbers == [2, 1, *range(3, 56), *range(58, 99), *range(100, 105)]


def test_nation_and_stats_pass_down_and_the_nearest_wins(write):
    fleet = """
        kind: fleet
        nation: France
        crew: poor
        stats: {Gun Drill: 1.5}
        squadrons:
          - name: Van
            nation: ES
            crew: average
            ships:
              - {name: Rayo, guns: 100}
              - {name: Pluton, guns: 74, nation: FR, crew: Good, fire_bonus: +4, inferior: false}
        ships:
          - {name: Furet, guns: 18}
    """
    loaded = load(write("f.yaml", fleet))
    assert loaded.column("nation", "squadron") == [("Spanish", "Van"), ("French", "Van"), ("French", "")]
    crews = [(ship.stated["crew"].value, ship.stated["crew"].level) for ship in loaded.ships]
    assert crews == [("average", "squadron"), ("Good", "ship"), ("poor", "fleet")]
    stated = {name: each.value for name, each in loaded.ships[1].stated.items()}
    assert stated == {"crew": "Good", "gun_drill": Fraction(3, 2), "fire_bonus": 4, "inferior": False}


def test_a_stat_given_both_ways_is_an_error(write):
    loaded = load(write("f.yaml", fleet_of("name: Mars, guns: 74, crew: good, stats: {crew: poor}")))
    assert loaded.faults == [("duplicate-key", 4)]


def test_the_state_of_a_ship_in_a_campaign(write):
    ships = (
        "name: Censeur, guns: 74, status: Taken",
        "name: Victoire, guns: 80, damage: {Hull: 3}, repairing_until: 4 April 1795",
        "name: Tonnant, guns: 80, repairing_until: 4/5/1795",
    )
    loaded = load(write("f.yaml", fleet_of(*ships)))
    assert loaded.column("status", "damage", "repairing_until")[:2] == [
        ("taken", {}, None),
        ("", {"hull": 3}, datetime.date(1795, 4, 4)),
    ]
    assert loaded.faults == [("ambiguous-date", 6)]


def test_ships_with_no_nation_share_one_finding(write):
    loaded = load(write("f.yaml", fleet_of("name: A, guns: 74", "name: B, guns: 74", head="name: Strays")))
    assert loaded.faults == [("missing-nation", 4)]
    assert not loaded.subject.whole


def test_a_repeater_names_her_flagship_by_number_or_loosely(write):
    ships = ("name: Téméraire, guns: 98, flagship: yes", "name: Naiad, guns: 38, repeats: {}")
    for written in ("1", "temeraire"):
        loaded = load(write("f.yaml", fleet_of(ships[0], ships[1].format(written))))
        assert (loaded.ships[1].repeats, loaded.faults) == ("Téméraire", [])


def test_a_fleet_needs_ships(write):
    assert load(write("f.yaml", "kind: fleet\nname: Empty\n")).faults == [("no-ships", 1)]


@pytest.mark.parametrize(
    ("nation", "names"),
    [
        ("British", ["Britain", "Great Britain", "U.K.", "the Royal Navy", "BRITISH fleet"]),
        ("Turkish", ["Ottoman", "Ottoman Navy"]),
        ("American", ["USA", "U.S. Navy"]),
        ("Dutch", ["Batavian"]),
        ("French", ["FR", "francais"]),
    ],
)
def test_nations_by_the_names_that_people_use(nation, names):
    assert {known_nation(name) for name in names} == {nation}


def test_an_unknown_nation_is_kept_as_typed():
    assert (known_nation("Ruritania"), nation_of("Ruritania")) == (None, "Ruritania")


def test_a_side_lends_its_name_and_nation_to_a_fleet_written_in_place(write):
    sides = """
        - {name: Britain, fleet: {ships: [{name: Shannon, guns: 38}]}}
        - {name: Pirates, fleet: {ships: [{name: Revenge, guns: 12}]}}
    """
    loaded = load_sides(write, sides)
    fleet = loaded.subject[0].fleet
    assert (fleet.name, fleet.ships[0].nation) == ("Britain", "British")
    assert loaded.faults == [("missing-nation", 6)]


def test_where_chooses_from_a_yaml_fleet_too(write):
    write("all.yaml", fleet_of("name: Mars, guns: 74", "name: Aigle, guns: 74, nation: French"))
    sides = """
        - {name: Red, fleet: {file: all.yaml, where: {nation: UK}, crew: poor}}
        - {name: Blue, fleet: {file: all.yaml, where: {nation: [France]}}}
    """
    red, blue = (side.fleet.ships for side in load_sides(write, sides).subject)
    assert [(ship.name, ship.number) for ship in red + blue] == [("Mars", 1), ("Aigle", 1)]
    assert (red[0].stated["crew"].value, blue[0].stated) == ("poor", {})


def test_keys_that_cannot_apply_are_not_passed_over(write):
    write("f.yaml", fleet_of("name: Mars, guns: 74"))
    sides = """
        - {name: Red, fleet: {file: f.yaml, ships: [{name: Lost, guns: 74}]}}
        - {name: Blue, fleet: {file: f.yaml, columns: {guns: Cannon}}}
        - {name: Green, fleet: {file: f.yaml, where: {colour: green}}}
    """
    assert load_sides(write, sides).faults == [("unknown-key", 5), ("unknown-key", 6), ("unknown-key", 7)]


@pytest.mark.parametrize(
    ("file", "sizes", "of_the_line"),
    [
        ("trafalgar/british.yaml", [8, 8, 8, 9], 27),
        ("trafalgar/allied.yaml", [10, 10, 10, 10], 33),
        ("nile/british.yaml", [5, 5, 3], 12),
        ("nile/french.yaml", [5, 3, 5, 4], 13),
    ],
)
def test_the_bundled_fleets_are_whole(file, sizes, of_the_line):
    loaded = load(CONTENT / "games" / file)
    assert [len(squadron.ships) for squadron in loaded.subject.squadrons] == sizes
    assert sum(guns >= 64 for guns in loaded.column("guns")) == of_the_line
    assert loaded.found == []

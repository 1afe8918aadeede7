"""Every input of every procedure with dice or a table, against the sources worked out independently."""

import itertools
from fractions import Fraction

import icepool
import pytest

from oracles import certain, chances, every_fall, ours

FLAG = (False, True)
DICE = {"d4": 4, "d6": 6, "d8": 8, "d10": 10, "d12": 12}
RATES = range(1, 8)
ANGLES = [Fraction(half, 2) for half in range(361)]


def whole(angle):
    return int(angle) if angle.denominator == 1 else angle


def stepped(sides, steps):
    return min(12, max(4, sides + 2 * steps))


@pytest.mark.parametrize("reading", ["modified", "face"])
def test_noli_broadsides(reading):
    for decks, skill, long, independent, raking in itertools.product(range(1, 5), range(1, 5), FLAG, FLAG, FLAG):
        less = skill + 2 * long + independent
        rakes = raking and not long
        if rakes:
            damage = icepool.Die([0 if face <= less else face - less * (reading == "modified") for face in range(1, 7)])
        else:
            damage = icepool.Die([int(face > less) for face in range(1, 7)])
        masts = icepool.Die([int(face - less > 1 and not rakes) for face in range(1, 7)])
        given = {"decks": decks, "skill": skill, "independent": independent, "raking": raking}
        found = ours("noli", "broadside", {"rake_damage": reading}, range="long" if long else "short", **given)
        assert found == {"damage": chances(decks @ damage), "mast_thirds": chances(decks @ masts)}


def test_noli_contests():
    for own, enemy in itertools.product(range(1, 5), repeat=2):
        breaks = own + icepool.d6 // 2 < enemy + icepool.d6 // 2
        assert ours("noli", "break-line", skill=own, enemy_skill=enemy)["success"] == chances(breaks)
        grapples = icepool.d6 <= 3 + (own > enemy) - (own < enemy)
        assert ours("noli", "grapple", decks=own, enemy_decks=enemy)["success"] == chances(grapples)
    for own, enemy in itertools.product(range(5), repeat=2):
        margin = icepool.d6 * own - icepool.d6 * enemy
        outcome = margin.map(lambda by: "win" if by > 0 else "lose" if by else "draw")
        assert ours("noli", "boarding", decks=own, enemy_decks=enemy)["outcome"] == chances(outcome)


def test_noli_moves():
    for decks, wind, angle in itertools.product((1, 2, 3), ("calm", "light", "strong"), ANGLES):
        inches = 0 if wind == "calm" or angle > 110 else 8 - decks - 2 * (wind == "strong") - 2 * (angle > 75)
        assert certain("noli", "move", "inches", decks=decks, wind=wind, angle=whole(angle)) == inches
    assert [certain("noli", "masts", "percent", mast_thirds=n) for n in range(10)] == [*range(100, 10, -10), 0]


def test_noli_jeopardy_starts_with_the_first_point_on_the_last_deck():
    for decks, first in {1: 1, 2: 5, 3: 9}.items():
        at_risk = [points for points in range(13) if certain("noli", "damage", "jeopardy", decks=decks, points=points)]
        assert at_risk[0] == first
        assert certain("noli", "damage", "decks_left", decks=decks, points=4) == decks - 1


def test_piquet_morale():
    def verdict(own, against):
        if own >= against:
            return "pass"
        return "strikes" if against >= 3 * own else "retires" if against >= 2 * own else "disordered"

    for (die, sides), hits in itertools.product(DICE.items(), range(1, 22)):
        against = 4 if hits <= 2 else 6 if hits <= 5 else 8 if hits <= 8 else 12
        assert ours("piquet", "morale", die=die, hits=hits)["outcome"] == every_fall([sides, against], verdict)
    assert certain("piquet", "morale", "outcome", die="d4", hits=0) == "pass"


def test_piquet_leadership_doctrine_and_breaking_the_line():
    for by in range(-10, 11):
        assert ours("piquet", "leadership", adjustment=by)["success"] == chances(icepool.d20 + by > icepool.d8)
    for own, enemy, before in itertools.product(DICE, DICE, range(5)):
        found = ours("piquet", "break-line", die=own, enemy_die=enemy, ships_before=before)
        assert found["success"] == chances(icepool.d(stepped(DICE[own], -before)) > icepool.d(DICE[enemy]))
    hull = [ours("piquet", "doctrine", range=each)["success"][True] for each in ("point_blank", "short", "longer")]
    assert hull == [1, 1, Fraction(1, 2)]


def test_piquet_speeds():
    for angle, lost in itertools.product(ANGLES, range(4)):
        full = 0 if angle < 45 else 3 if angle < 90 else 9 if angle <= 158 else 6
        assert certain("piquet", "speed", "inches", angle=whole(angle), masts_lost=lost) == full * (3 - lost) // 3


def melee_result(attack, defence, stand_lost):
    if attack == defence:
        return "drawn"
    if attack > defence:
        return "held" if not stand_lost else "defender_strikes" if attack >= 2 * defence else "defender_disordered"
    return "repulsed" if not stand_lost else "routed" if defence >= 3 * attack else "follow_up"


def test_piquet_melee_results():
    for attack, defence, lost in itertools.product(range(1, 31), range(1, 31), FLAG):
        found = certain("piquet", "melee-result", "outcome", attack=attack, defence=defence, stand_lost=lost)
        assert found == melee_result(attack, defence, lost)


def test_staines_firing():
    for crew, rate, target, inferior, first, dismasted, wreck in itertools.product(
        ("poor", "average", "good"), RATES, RATES, FLAG, FLAG, FLAG, FLAG
    ):
        expected = {"poor": -1, "average": 0, "good": 1}[crew] + first - dismasted - 2 * wreck
        expected -= inferior and target <= rate
        flags = {"inferior": inferior, "first_broadside": first, "dismasted": dismasted, "mast_over_side": wreck}
        assert certain("staines", "firing", "modifier", crew=crew, rate=rate, target_rate=target, **flags) == expected


def test_staines_rates_against_rates():
    for rate, other in itertools.product(RATES, repeat=2):
        reduction = max(0, rate - other - 2) if rate >= 4 and other <= 4 else 0
        assert certain("staines", "small-ships", "reduction", rate=rate, target_rate=other) == reduction
        assert certain("staines", "rating-damage", "damage", rate=rate, target_rate=other, damage=2) == max(
            0, 2 - reduction
        )
        assert ours("staines", "boarding", rate=rate, enemy_rate=other)["success"] == chances(
            icepool.d6 <= min(rate, other)
        )
    for rate, distance in itertools.product(RATES, range(13)):
        assert certain("staines", "explosion", "fires", rate=rate, distance=distance) == (distance <= 11 - rate)


@pytest.mark.parametrize(
    ("guns", "rate", "inferior"),
    [
        ([130, 120, 110, 112, 136], 1, False),
        ([100, 104], 1, True),
        ([98, 90], 2, False),
        ([80, 84], 2, True),
        ([74], 3, False),
        ([68, 64, 70], 3, True),
        ([56, 54, 50, 60], 4, False),
        ([44], 4, True),
        ([38, 36, 40], 5, False),
        ([32], 5, True),
        ([28, 24], 6, False),
        ([20, 22], 6, True),
        ([18, 16, 12, 14], 7, False),
        ([10, 8, 1, 11], 7, True),
    ],
)
def test_staines_rates(guns, rate, inferior):
    for count in guns:
        assert certain("staines", "gun-class", "rate", guns=count) == rate
        assert certain("staines", "gun-class", "inferior", guns=count) is inferior


@pytest.mark.parametrize(
    ("given", "turn", "degrees"),
    [
        ({"angle": 90, "wheel_lost": True}, "starboard", Fraction(45, 2)),
        ({"angle": 170, "wheel_lost": True}, "starboard", 10),
        ({"angle": 180, "wheel_lost": True}, "none", 0),
        ({"angle": 100, "wreck_side": "port", "wheel_lost": True}, "port", 10),
        ({"angle": 80, "wreck_side": "starboard"}, "starboard", 10),
        ({"angle": 90, "wreck_side": "starboard", "wheel_lost": True}, "none", 0),
        ({"angle": 45}, "none", 0),
    ],
)
def test_staines_drift_with_the_wind_on_the_port_side(given, turn, degrees):
    assert ours("staines", "drift", wind_side="port", **given) == {"turn": {turn: 1}, "degrees": {degrees: 1}}


RANGES = {"point_blank": 1, "short": 0, "medium": -2, "long": -4}
CREWS = {"d4": -1, "d6": -1, "d8": 0, "d10": 1, "d12": 1}


def test_house_gunnery():
    for die, band, morale, lost, raking, shaken in itertools.product(DICE, RANGES, CREWS, range(4), FLAG, FLAG):
        fire = icepool.d(DICE[die]) + RANGES[band] + CREWS[morale] - lost + 2 * raking - shaken
        given = {
            "die": die,
            "range": band,
            "morale": morale,
            "stands_lost": lost,
            "raking": raking,
            "disordered": shaken,
        }
        assert ours("piquet-house", "gunnery", **given) == {
            "hits": chances((fire - icepool.d6).clip(0)),
            "critical": chances(fire >= icepool.d6 * 3),
        }


def test_house_melee_and_checks():
    for own, enemy, large, enemy_large, again in itertools.product(DICE, DICE, FLAG, FLAG, FLAG):
        sides = [stepped(DICE[own], large - again), stepped(DICE[enemy], enemy_large)]
        given = {"die": own, "enemy_die": enemy, "large_crew": large, "enemy_large_crew": enemy_large, "refight": again}
        expected = every_fall(sides, lambda attack, defence: melee_result(attack, defence, abs(attack - defence) >= 3))
        assert ours("piquet-house", "melee", **given)["outcome"] == expected
    for die, (task, against) in itertools.product(DICE, {"tack": 4, "rally": 6, "repair": 8}.items()):
        found = ours("piquet-house", "difficulty", die=die, task=task)["success"]
        assert found == chances(icepool.d(DICE[die]) > icepool.d(against))


def mean(odds):
    return sum(value * chance for value, chance in odds.items())


def test_bigger_closer_and_better_ships_do_better_under_the_house_charts():
    def hits(guns=74, band="short", nation="French"):
        die = certain("piquet-house", "gun-die", "die", guns=guns)
        morale = certain("piquet-house", "crew-die", "die", nation=nation)
        return mean(ours("piquet-house", "gunnery", die=die, range=band, morale=morale)["hits"])

    for series in (
        [hits(guns=guns) for guns in (18, 36, 64, 74, 120)],
        [hits(band=band) for band in ("long", "medium", "short", "point_blank")],
        [hits(nation=nation) for nation in ("Spanish", "French", "British")],
    ):
        assert all(less < more for less, more in itertools.pairwise(series))


def test_at_short_range_a_74_wrecks_another_in_four_to_eight_broadsides():
    broadside = (icepool.d10 - icepool.d6).clip(0)
    expected = sum((turns @ broadside).probability("<", 12) for turns in range(24))
    found = mean(ours("piquet-house", "wreck", range="short")["broadsides"])
    assert found == expected
    assert 4 <= found <= 8

"""Lists that are written out at random from known fleets. Nothing in one may be lost or changed in silence."""

from collections import Counter

import pytest

from list_maker import KINDS, made_list
from table_helpers import imported

SEEDS = range(400)


def faults(made, read):
    """The names of the ships that are missing, wrong or invented. A table may call a ship by her kind alone."""
    meant = Counter((each.name, each.guns, each.nation) for each in made.vessels if each.name and each.guns)
    found = Counter((ship.name, ship.guns, ship.nation) for ship in read.ships if ship.name.lower() not in KINDS)
    return [name for name, _, _ in (meant - found) + (found - meant)]


@pytest.fixture(scope="module")
def readings():
    return [(made, imported(made.text.encode(), made.nation)) for made in map(made_list, SEEDS)]


def test_every_ship_comes_out_rightly_or_is_named(readings):
    for made, read in readings:
        told = " ".join(each.message for each in read.found if each.severity != "note")
        gunless = [each.name for each in made.vessels if not each.guns]
        assert [name for name in faults(made, read) + gunless if name not in told] == [], made.text


def test_a_vessel_with_no_name_is_told_of(readings):
    for made, read in readings:
        told = " ".join(each.message for each in read.found if each.severity != "note") + read.listed
        kinds = [each.kind for each in made.vessels if not each.name]
        assert "no name" in told or all(kind in told.lower() for kind in kinds), made.text


def test_only_a_gap_in_a_list_makes_it_wrong(readings):
    """A blank under Guns may mean the number above, so a ship with no guns can come in, with a warning."""
    whole = [(made, read) for made, read in readings if all(each.name and each.guns for each in made.vessels)]
    assert len(whole) > len(SEEDS) / 2
    for made, read in whole:
        assert (read.subject.ok, faults(made, read)) == (True, []), made.text

"""The user says whose ships are, where the list does not or is misread."""

import re

import pytest

from fleet_helpers import load_sides
from table_helpers import imported, in_every_form, saved

UNNAMED = "Halberd 74\nKestrel 32\n\nthat lot\nMerle 80\nGrive 74"


def sides(read):
    return {fleet.name: [(ship.name, ship.nation) for ship in fleet.ships] for fleet in read.subject.fleets}


@pytest.mark.parametrize(
    ("said", "nation"), [("French", "French"), ("france", "French"), ("nation: Pirate", "Pirate"), ("Nation:UK", None)]
)
def test_a_nation_for_a_line_is_that_of_the_ships_under_it(said, nation):
    read = imported(UNNAMED, "Dutch", rows={"that lot": said})
    nation = nation or "British"
    assert sides(read) == {
        "Dutch": [("Halberd", "Dutch"), ("Kestrel", "Dutch")],
        nation: [("Merle", nation), ("Grive", nation)],
    }
    assert not read.warned


@in_every_form
def test_a_nation_for_a_ship_outranks_her_column(form):
    table = saved(form, "Ship|Guns|Nation\nHalberd|74|British\nMerle|80|British\nGrive|74|British")
    assert [ship.nation for ship in imported(table, rows={"Merle": "Spain"}).ships] == ["British", "Spanish", "British"]


def test_a_range_of_rows_keeps_its_squadrons():
    read = imported("Halberd 74\nVan\nMerle 80\nRear\nGrive 74", rows={"2-5": "French"})
    assert read.column("nation", "squadron") == [("British", ""), ("French", "Van"), ("French", "Rear")]


def test_a_squadron_may_start_a_nations_ships():
    read = imported("Van\nHalberd 74\nRear, Admiral Roche\nMerle 80\nCentre\nGrive 74", rows={"3": "French"})
    assert read.column("nation", "squadron") == [("British", "Van"), ("French", "Rear"), ("French", "Centre")]
    assert read.subject.fleets[1].squadrons[0].commander == "Admiral Roche"


def test_any_words_may_name_a_side():
    read = imported("Ours\nHalberd 74\nMutineers:\nKestrel 32", rows={"1,3": "side"})
    assert sides(read) == {"Ours": [("Halberd", "British")], "Mutineers": [("Kestrel", "British")]}


def test_a_line_that_is_said_to_be_a_heading_gives_the_nation_in_it():
    text = "Halberd 74\nThese were brought by Sam, and are French\nMerle 80"
    assert [ship.nation for ship in imported(text, rows={"2": "heading"}).ships] == ["British", "French"]


def test_a_game_says_it_as_import_does(write):
    write("list.txt", UNNAMED)
    side = "- {name: WHO, fleet: {file: list.txt, where: {nation: WHO}, rows: {1-2: British, that lot: French}}}\n"
    loaded = load_sides(write, side.replace("WHO", "British") + side.replace("WHO", "French"))
    assert [[ship.name for ship in side.fleet.ships] for side in loaded.subject] == [
        ["Halberd", "Kestrel"],
        ["Merle", "Grive"],
    ]


@pytest.mark.parametrize(("said", "meant"), [("Frnch", "French"), ("skiped", "skipped")])
def test_a_slip_is_no_new_nation(said, meant):
    [error] = [each for each in imported(UNNAMED, rows={"4": said}).found if each.severity == "error"]
    assert f'"{meant}"' in error.hint


@pytest.mark.parametrize(
    "text",
    [
        UNNAMED,
        "Halberd 74\nKestrel 32\n\nMerle 80\nGrive 74",
        "Our side\nHalberd 74\nKestrel 32\nEnemy\nMerle 80\nGrive 74",
        "Halberd 74\nKestrel 32\nversus\nMerle 80\nGrive 74",
        "Lind's squadron\nHalberd 74\nKestrel 32\nRoche's squadron\nMerle 80\nGrive 74",
        "A Halberd 74\nA Kestrel 32\nB Merle 80\nB Grive 74",
        "Ship,Guns,Notes\nHalberd,74,French prize\nKestrel,32,\nMerle,80,French flagship\nGrive,74,French",
    ],
)
def test_the_cure_that_a_warning_offers_works(text):
    [refs] = re.findall(r'--row "([^"]+)=French"', " ".join(each.hint for each in imported(text).found))
    cured = imported(text, rows={refs: "French"})
    assert [ship.nation for ship in cured.ships] == ["British", "British", "French", "French"]
    assert not cured.warned


@pytest.mark.parametrize(
    "text",
    [
        "Jo (British): Halberd 74, Kestrel 32\nSam (French): Merle 80, Grive 74",
        "Jo (British):\nHalberd 74\nKestrel 32\nSam (France):\nMerle 80\nGrive 74",
        "Attacker: British, Admiral Lind\nHalberd 74\nKestrel 32\nDefender: French, Admiral Roche\nMerle 80\nGrive 74",
        "British fleet\nDefenders\nHalberd 74\nKestrel 32\nFrench fleet\nAttackers\nMerle 80\nGrive 74",
    ],
)
def test_a_side_may_go_by_its_player_or_its_part(text):
    assert sides(imported(text, "Dutch")) == {
        "British": [("Halberd", "British"), ("Kestrel", "British")],
        "French": [("Merle", "French"), ("Grive", "French")],
    }


@in_every_form
def test_tables_side_by_side_are_named_for_their_teams(form):
    read = imported(saved(form, "Red team|||Blue team\nShip|Guns||Ship|Guns\nHalberd|74||Merle|80"))
    assert list(sides(read)) == ["Red team", "Blue team"]


def test_a_lone_title_gives_the_nation_when_the_user_does_not():
    read = imported("French fleet\nMerle 80\nRayo (Spanish) 100", "")
    assert (read.subject.ok, [ship.nation for ship in read.ships]) == (True, ["French", "Spanish"])


def test_the_account_gives_each_ships_nation():
    rows = imported("Ship,Guns,Nation\nHalberd,74,\nMerle,80,France").rows
    assert [row.nation for row in rows] == ["", "British", "French"]


ALLIED = {"Allies": [("Halberd", "British"), ("Merle", "French")], "Turkish": [("Kartal", "Turkish")]}


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("**Allies**\n*British*\nHalberd 74\n*French*\nMerle 80\n**Ottomans**\nKartal 84", {}),
        ("ALLIES\nBritish\nHalberd 74\nFrench\nMerle 80\nTURKISH FLEET\nKartal 84", {}),
        ("Allies\nBritish\nHalberd 74\nFrench\nMerle 80\nTurkish\nKartal 84", {"1,6": "side"}),
    ],
)
def test_the_nations_under_one_heading_are_one_side(text, rows):
    assert sides(imported(text, rows=rows)) == ALLIED


def test_one_squadron_of_an_allied_fleet_gives_its_nation_to_no_other():
    read = imported("Anglo-Dutch fleet\nWhite squadron (Dutch)\nValk 92\nRed squadron\nHalberd 100")
    assert read.column("nation", "squadron") == [("Dutch", "White squadron"), ("British", "Red squadron")]


def test_a_side_that_is_no_nation_is_not_taken_for_the_one_above():
    read = imported("Attacker: French\nMerle 74\nDefender: East India Company (Lind)\nHalberd 36")
    assert sides(read) == {"French": [("Merle", "French")], "East India Company": [("Halberd", "British")]}


def test_a_second_force_that_is_known_by_its_leader_is_told_of():
    assert "Merle" in imported("British squadron\nHalberd 74\nAdmiral Roche's squadron\nMerle 80").warned


def test_the_cure_for_pairs_of_ships_changes_only_the_second_of_each():
    text = "Halberd (36) vs Merle (32)\nKestrel (38) vs Grive (40)"
    [refs] = re.findall(r'--row "([^"]+)=French"', " ".join(each.hint for each in imported(text).found))
    assert [ship.nation for ship in imported(text, rows={refs: "French"}).ships] == ["British", "French"] * 2


def test_a_card_may_give_her_nation():
    read = imported("Ship: Halberd\nGuns: 44\nCrew: Elite\n\nShip: Merle\nNation: French\nGuns: 74\nCrew: Poor")
    assert [ship.nation for ship in read.ships] == ["British", "French"]


def test_a_fleets_commander_on_his_own_line_is_not_lost_in_silence():
    read = imported("British fleet\nCommodore Lind\nHalberd 74\nFrench fleet\nMerle 80")
    assert any("Commodore Lind" in each.message for each in read.found)


def test_a_title_that_names_both_fleets_does_not_make_them_allies():
    assert list(sides(imported("BRITISH AND FRENCH FLEETS\nBritish\nHalberd 74\nFrench\nMerle 80"))) == [
        "British",
        "French",
    ]

"""What stands round a ship's name and guns, on a line or over a list. The officers are invented."""

import json

import pytest

from table_helpers import imported, in_every_form, saved

TWO = "Halberd 74, Kestrel 80"
SHIPS = [{"name": "Halberd", "guns": 74}, {"guns": "80", "name": "Kestrel", "boats": [{"oars": 8}]}]
LISTS = {
    "a rate in words": "Halberd Third rate 74\nKestrel Ship of the line 80",
    "a rate in figures": "Halberd 3rd Rate 74\nKestrel 3rd rate 80",
    "guns first, on one line": "74 Halberd + 80 Kestrel",
    "names under No.": "No.|Guns.\n1. Halberd|74|Taken\n2. Kestrel|80|Burnt at sea",
    "colour codes": "\x1b[1;31mHalberd 74\x1b[0m\nKestrel 80",
    "colour codes in a table": "Ship,Guns\n\x1b[32mHalberd,74\x1b[0m\nKestrel,80",
    "json": json.dumps(SHIPS),
    "json in a wrapper": json.dumps({"count": 2, "data": SHIPS}, indent=2),
    "json rows": json.dumps([["Ship", "Guns"], ["Halberd", 74], ["Kestrel", 80]]),
}


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_only_the_name_is_her_name(text):
    read = imported(text)
    assert (read.subject.ok, read.listed) == (True, TWO)


@pytest.mark.parametrize(
    "text",
    [
        "Van - Halberd (74)\nRear - Kestrel (80)",
        "Van. Guns.\nHalberd 74\nRear. Guns.\nKestrel 80",
        json.dumps({"squadrons": [{"name": "Van", "ships": SHIPS[:1]}, {"name": "Rear", "ships": SHIPS[1:]}]}),
    ],
)
def test_a_squadron_may_share_its_line(text):
    assert imported(text).column("name", "squadron") == [("Halberd", "Van"), ("Kestrel", "Rear")]


@in_every_form
def test_a_squadron_over_the_first_headings_may_have_more_beside_it(form):
    read = imported(saved(form, "Van||checked\nShip|Guns\nHalberd|74\nRear\nShip|Guns\nKestrel|80"))
    assert read.column("name", "squadron") == [("Halberd", "Van"), ("Kestrel", "Rear")]


@pytest.mark.parametrize(("given", "warned"), [("British", True), ("France", False)])
def test_a_title_that_contradicts_the_nation_given_is_told_of(given, warned):
    read = imported("Royaume de France\nShip,Guns\nHalberd,74", given)
    assert ("This title says French" in read.warned) == warned


def test_a_remark_between_lines_that_names_a_nation_is_told_of():
    assert "the two that were Dutch" in imported("Halberd 74\nand now the two that were Dutch\nKestrel 80").warned


def test_nations_and_dittos_in_brackets():
    read = imported("Ship,Guns,Nation\nHalberd,74,(Spanish.)\nKestrel,80,(Do.)")
    assert [ship.nation for ship in read.ships] == ["Spanish", "Spanish"]


def test_officers_are_found_or_the_words_are_told_of():
    read = imported("Halberd 74 Admiral Orrow\nMatthew Penhale\nKestrel 80Owen Trask3 killed\nWren 20 old Sayle")
    assert read.column("admiral", "captain") == [("Admiral Orrow", "Matthew Penhale"), ("", "Owen Trask"), ("", "")]
    assert any('"old Sayle" (Wren)' in each.message for each in read.found)


def test_small_craft_do_not_take_the_guns_of_the_last_group():
    read = imported("74 Halberd Captain Penhale\nKestrel Captain Trask\nLugger Pipit, Lieut. Lind, and cutter Wren")
    assert read.listed == "Halberd 74, Kestrel 74"
    assert '"Pipit" and "Wren"' in read.warned


def test_two_sides_on_one_line_are_told_of():
    read = imported("Halberd (74 gun ship carrying 80 guns) vs. Kestrel (80 gun ship), and Wren (16 gun brig)")
    assert read.listed == f"{TWO}, Wren 16"
    assert "between two sides" in read.warned


def test_two_different_figures_for_her_guns_are_told_of():
    read = imported("Halberd (74) 74\nKestrel (80) 74")
    assert read.listed == TWO
    assert "Kestrel 80" in read.warned and "Halberd" not in read.warned


def test_a_cell_that_describes_her_on_a_second_line():
    read = imported("Ship|Commander\nName : Halberd (74)\n1760-1790 French 74 Gun Ship|Owen Trask\nKestrel (80)")
    assert (read.listed, read.ships[0].captain) == (TWO, "Owen Trask")


def test_the_commander_of_a_whole_fleet_is_not_dropped_in_silence():
    read = imported("British fleet, Giles Orrow\nHalberd 74\nFrench fleet\nKestrel 80")
    assert any("Not read" in each.message and "Giles Orrow" in each.message for each in read.found)


def test_a_line_of_many_figures_is_not_taken_for_prose():
    figures = "SOL 2 Y4 4 13 Av 5 4 4 9 9 7 7 7"
    read = imported(f"Halberd 74 {figures}\nNo. 3 54 {figures}\nB7 64 {figures}\nKestrel 80 {figures}")
    assert read.listed == "Halberd 74, No. 3 54, Kestrel 80"
    assert "B7 64" in read.warned
    assert not any(ship.captain for ship in read.ships)


def test_a_column_of_names_and_guns_run_on():
    assert imported("Halberd 74 guns Kestrel 80 „ La Pie 64 Wren 20 ,,").listed == f"{TWO}, La Pie 64, Wren 20"


def test_ranks_cut_short_and_ranks_with_no_name():
    read = imported("74 Halberd Commod. don Luis Orro\nRear-ad. P.-C. Lind\n80 Kestrel  second amiral. Taken")
    assert read.column("admiral", "captain") == [("Rear-ad. P.-C. Lind", "Commod. don Luis Orro"), ("", "")]


def test_a_crew_is_not_another_ship():
    read = imported("1. Halberd, 74 guns Owen Trask crew 80\n2. Kestrel, 80 guns Hugh Sayle crew 100")
    assert (read.listed, read.ships[0].captain) == (TWO, "Owen Trask")


def test_a_flag_copied_as_a_word_before_every_name():
    read = imported("Allied Fleet - Lee Column\nFrance Halberd 74\nCptn. - Owen Trask\nSpain Kestrel 80\nUK Wren 20")
    assert read.column("name", "nation") == [("Halberd", "French"), ("Kestrel", "Spanish"), ("Wren", "British")]
    assert read.ships[0].captain == "Owen Trask"
    assert imported("French Ruby 66\nHalberd 74\nKestrel 80").ships[0].name == "French Ruby"


def test_a_part_of_a_fleet_is_not_its_commander():
    read = imported("British Fleet - Weather Column\nHalberd 74\nBritish Fleet - Lee Column\nKestrel 80")
    assert [ship.squadron for ship in read.ships] == ["British Fleet - Weather Column", "British Fleet - Lee Column"]


def test_a_name_in_guillemets_after_her_kind():
    assert imported("Ship,Guns\n1. Корабль 2 ранга «Алебарда»,74").listed == "Алебарда 74"


def test_a_blank_under_the_guns_lets_no_other_figure_in():
    text = """
        Halberd,      1000    50   177   300
        Kestrel,      1050    50   170   231
        Merlin,        792         118   292
        Osprey,        800    40   117   415
        Linnet,        830    40   116   376
    """
    read = imported(text)
    assert read.listed == "Halberd 50, Kestrel 50, Osprey 40, Linnet 40" and "Merlin" in read.warned


@pytest.mark.parametrize("name", ["25 de Mayo", "9 Thermidor", "August"])
@pytest.mark.parametrize("layout", ["Halberd 74\n{} 36\nKestrel 80", "1. Halberd (74)\n2. {} (36)\n3. Kestrel (80)"])
def test_a_ship_may_be_named_for_a_date(name, layout):
    assert imported(layout.format(name)).listed == f"Halberd 74, {name} 36, Kestrel 80"


def test_a_date_among_ships_is_none():
    assert imported("Halberd 74\nAugust 14\nKestrel 80").listed == TWO


def test_letters_that_an_old_e_text_spells_out():
    read = imported("Ph[oe]nix 44\nS[~a]o Bento[a] 64\nUni[)a]o 32")
    assert read.listed == "Phœnix 44, São Bento 64, Uniao 32"


SMALL_POINTS = {
    "a ditto for her kind": "Frigate Halberd 74\nDita Kestrel 80",
    "a rank after italics": "_Halberd_ Admiral   74\n_Kestrel_   80",
    "a remark over a ship": "Halberd 74 (1744) – broken up 1771\nmodified from the last establishment (by 6 ft)\n"
    "Kestrel 80 (1745) – reduced in 1781, broken up 1811",
    "the number of a game": "Game Two 50\nHalberd 74\nKestrel 80",
    "versus in Dutch": "Halberd 74\ntegen\nKestrel 80",
}


@pytest.mark.parametrize("text", SMALL_POINTS.values(), ids=SMALL_POINTS)
def test_small_points_of_a_books_list(text):
    assert imported(text).listed == TWO


def test_a_ditto_under_a_ship_with_no_guns_gives_none():
    read = imported(
        "Ships.      Guns.     Captains.\nHalberd     74        Lind\nKestrel     80        Vane\n"
        "Osprey      64        Roche\nWren        cutter    Trask\nPipit       do.       Marsh"
    )
    assert read.listed == f"{TWO}, Osprey 64" and "Pipit" in read.warned


def test_a_letter_before_several_names_is_a_mark():
    rows = ["Ship.        Guns.", "R Halberd    74", "R Kestrel    80", "S Juan       64", "R Osprey     32"]
    assert imported("\n".join(rows)).listed == f"{TWO}, S Juan 64, Osprey 32"


def test_figures_under_side_are_a_broadside():
    rows = ["Ship,Guns,Side", "Halberd,74,781", "Kestrel,80,906", "Merlin,38,280", "Osprey,32,174"]
    assert len(imported("\n".join(rows)).subject.fleets) == 1


def test_a_whole_row_may_wander_from_its_headings():
    rows = ["Ships.     Guns.   Men.", "Halberd    74      590", "Kestrel                        80      650"]
    assert imported("\n".join(rows)).listed == TWO

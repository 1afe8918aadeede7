import pytest

from signal_books import HEAD

FLEET = "kind: fleet\nname: Pair\nnation: British\nships: [{name: Victory, guns: 100}, {name: Mars, guns: 74}]\n"


@pytest.mark.parametrize("typed", [["63-99-12"], ["63", "99", "12"], ["-63-99-12"], ["63", "-", "99", "-12"]])
def test_decode_answers_in_a_sentence(run, typed):
    outcome = run("signal", "decode", *typed)
    assert (outcome.status, outcome.out, outcome.err) == (0, "Line ahead, course west.\n", "")


def test_json_has_the_promised_shape(run):
    written = run("signal", "encode", "line ahead, ship 5, NNE", "--format", "json").json
    assert written.pop("hoist") == "63-5-01"
    assert written == run("signal", "decode", "63-5-01", "--format", "json").json
    assert written["elements"] == [
        {"value": "63", "role": "signal", "meaning": "Line ahead"},
        {"value": "5", "role": "ship"},
        {"value": "01", "role": "course", "meaning": "North-north-east"},
    ]


def test_a_fleet_gives_names(run, write):
    write("fleet.yaml", FLEET)
    assert run("signal", "encode", "tow", "Mars", "--fleet", "fleet.yaml").out == "28-2\nTow ship no. 2 (Mars).\n"


def test_a_squadron_reads_its_own_signals(run, write):
    write("book.yaml", HEAD + "squadrons: [{name: Van, signals: {80: Hold the wind}}]")
    assert run("signal", "decode", "80", "--book", "book.yaml", "--squadron", "van").out == "Hold the wind.\n"
    assert run("signal", "decode", "80", "--book", "book.yaml").status == 1
    assert 'Did you mean "Van"' in run("signal", "decode", "45", "--book", "book.yaml", "--squadron", "Vann").err


def test_bad_input_exits_1_and_a_bad_call_2(run, write):
    outcome = run("signal", "decode", "66", "--book", "spanish", "--format", "json")
    assert (outcome.status, [each["code"] for each in outcome.json["diagnostics"]]) == (1, ["unknown-signal"])
    write("book.yaml", HEAD + "signals: {99: Attack}")
    assert "stop-redefined" in run("signal", "decode", "45", "--book", "book.yaml").err
    assert run("signal", "decode", "45", "--bok", "spanish").status == 2
    assert run("signal", "decode").status == 2


BOTH = "Side,Squadron,Ship,Guns\nBritish,Van,Mars,74\nFrench,Light division,Pluton,74\n"


def test_a_table_of_two_sides_is_never_guessed_at(run, write):
    write("ships.csv", BOTH)
    asked = ("signal", "decode", "28-1", "--fleet", "ships.csv")
    refused = run(*asked)
    assert (refused.status, refused.out) == (1, "")
    assert "--side British or --side French" in refused.err
    assert run(*asked, "--side", "british").out == "Tow ship no. 1 (Mars).\n"
    assert run(*asked, "--side", "French").out == "Tow ship no. 1 (Pluton).\n"
    assert 'Did you mean "French"' in run(*asked, "--side", "Frnch").err
    assert run("signal", "encode", "tow Pluton", "--fleet", "ships.csv", "--side", "British").status == 1
    assert run("signal", "decode", "45", "--side", "British").status == 2


def test_a_game_gives_a_sides_ships_its_book_and_its_enemies(run, write):
    write("ships.csv", BOTH)
    write("book.yaml", HEAD + "signals: {70: {meaning: Help ship, takes: ship}}")
    sides = "[{name: British, fleet: ships.csv, signal_book: book.yaml}, {name: French, fleet: ships.csv}]"
    write("game.yaml", f"kind: game\ntitle: Test\nrules: staines\nsides: {sides}")
    asked = ("signal", "decode", "70-1-55-1", "--fleet", "game.yaml")
    assert "which-side" in run(*asked).err
    assert all(name in run(*asked, "--side", "British").out for name in ("Mars", "Light division"))
    assert "unknown-signal" in run(*asked, "--side", "French").err
    assert "unknown-signal" in run(*asked, "--side", "British", "--book", "standard").err


def test_a_squadrons_signal_is_met_with_the_way_to_reach_it(run, write):
    squadrons = "squadrons: [{name: Van, signals: {80: Hold the wind}}, {name: Lee line, signals: {80: Double them}}]"
    write("book.yaml", HEAD + squadrons)
    assert "add --squadron Van." in run("signal", "encode", "anchor, hold the wind", "--book", "book.yaml").err
    assert '--squadron Van or --squadron "Lee line"' in run("signal", "decode", "80", "--book", "book.yaml").err
    write("book.yaml", HEAD + squadrons + "\nhoists: [{hoist: 80}]")
    assert "add squadron: Van" in "".join(run("check", "book.yaml", "--format", "json").out)

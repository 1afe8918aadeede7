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

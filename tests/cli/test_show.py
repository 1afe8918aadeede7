from fleet_helpers import fleet_of

FLEET = fleet_of(
    "name: Victory, guns: 100, flagship: true",
    "name: Glatton, guns: 56, rate: 4, crew: Poor",
    "name: Şeref-i Bahrî, guns: 64, nation: Ottoman",
)


def test_a_fleet_as_json(run, write):
    shown = run("show", write("f.yaml", FLEET), "--format", "json").json
    victory, glatton, turk = shown["ships"]
    assert (shown["name"], victory["number"], victory["nation"], victory["guns"]) == ("f", 1, "British", 100)
    assert [ship["stats"]["crew"] for ship in shown["ships"]] == ["good", "poor", "poor"]
    assert (victory["stats"]["rate"], glatton["stats"]["rate"], turk["nation"]) == (1, 4, "Turkish")
    assert "ship" in glatton["sources"]["rate"]
    assert "guns" in victory["sources"]["rate"]


def test_the_table_marks_what_the_file_sets(run, write):
    lines = run("show", write("f.yaml", FLEET)).out.splitlines()
    glatton = next(line for line in lines if "Glatton" in line).split()
    assert {"2", "56", "4*", "poor*"} <= set(glatton)
    assert any("set on the ship for Glatton" in line for line in lines)


def test_a_game_compares_its_sides(run):
    shown = run("show", "trafalgar", "--format", "json").json
    assert len(shown["ships"]) == 73
    assert [(side["name"], side["strength"]["Ships"]) for side in shown["sides"]] == [("British", 33), ("Allies", 40)]
    assert (shown["ships"][0]["name"], shown["ships"][0]["side"], shown["ships"][0]["player"]) == (
        "Victory",
        "British",
        "Nelson",
    )
    assert ["Ships", "33", "40"] in [line.split() for line in run("show", "trafalgar").out.splitlines()]


def test_a_signal_book_and_a_rule_set_have_summaries(run):
    signals = run("show", "standard", "--format", "json").json["signals"]
    assert next(each for each in signals if each["code"] == "63")["meaning"] == "Line ahead"
    assert "Line ahead" in run("show", "standard").out
    assert "firing" in run("show", "staines", "--format", "json").json["procedures"]
    assert "firing" in run("show", "staines").out


def test_four_slips_are_four_errors(findings, write):
    ships = (
        "name: Ajax, gnus: 74",
        "name: Orion, guns: 74, crew: godd",
        "name: Mars, guns: 74, captain: Duff, George",
        "name: Naiad, guns: 38, repeats: Victroy",
    )
    found = findings(write("f.yaml", fleet_of(*ships)))
    assert [(each["severity"], each["line"]) for each in found] == [("error", line) for line in (4, 5, 6, 7)]

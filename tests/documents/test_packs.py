"""Each person's pack is complete, and no secret is in a file that somebody else is handed."""

import pytest

import pdfs
import weathergage
from umpire_games import paper

SEED = "987654321"
FILES = {
    "game.yaml": f"""
kind: game
title: Markers
date: 1795-03-01
rules: staines
seed: {SEED}
weather: {{days: 10}}
briefing: Publicword
setup: {{wind: NW, notes: Umpireword}}
sides:
  - name: Red
    briefing: Redbriefing
    signal_book: red.yaml
    fleet:
      nation: British
      squadrons:
        - {{name: Van, ships: [{{name: Ajax, guns: 74, captain: Redcaptain, notes: Rednote}}]}}
        - {{name: Centre, ships: [{{name: Mars, guns: 74}}]}}
        - {{name: Rear, ships: [{{name: Orion, guns: 74}}]}}
    players:
      - {{name: Ann, commands: [Van], briefing: Annword}}
      - {{name: Bob, commands: [Rear], briefing: Bobword}}
      - {{name: Cy, commands: [Centre], admiral: true}}
  - name: Blue
    briefing: Bluebriefing
    signal_book: blue.yaml
    fleet: {{nation: Spanish, ships: [{{name: Rayo, guns: 137, captain: Bluecaptain}}]}}
""",
    "red.yaml": """
kind: signal-book
extends: standard
signals: {70: Redprivate}
night: [{guns: 2, meaning: Rednight}]
squadrons:
  - {name: Van, signals: {80: Vanword}}
  - {name: Rear, signals: {80: Rearword}}
""",
    "blue.yaml": "kind: signal-book\nextends: standard\nsignals: {70: Blueprivate}",
}
RED, BLUE = (lambda file: file.audience == "Red"), (lambda file: file.audience == "Blue")
# Each marker, with the files outside the umpire's folder that may hold it.
SECRETS = {
    **dict.fromkeys(["Redbriefing", "Redcaptain", "Rednote", "Redprivate", "Rednight"], RED),
    **dict.fromkeys(["Bluebriefing", "Bluecaptain", "Blueprivate", "137 guns"], BLUE),
    **dict.fromkeys([SEED, "Umpireword", "Wind calendar"], lambda file: False),
    "Annword": lambda file: file.player == "Ann",
    "Bobword": lambda file: file.player == "Bob",
    "Vanword": lambda file: file.squadron == "Van" or file.player in ("Ann", "Cy"),
    "Rearword": lambda file: file.squadron == "Rear" or file.player in ("Bob", "Cy"),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("markers")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    [build] = weathergage.build(folder, output=folder / "out")
    readers = {file: pdfs.reader(build.folder / file.path) for file in build.files}
    return {
        file: f"{file.path} {pdfs.text(build.folder / file.path)} {reader.outline} {reader.metadata}".lower()
        for file, reader in readers.items()
    }, readers


@pytest.mark.parametrize("marker", SECRETS)
def test_a_secret_is_printed_but_only_for_those_who_may_see_it(built, marker):
    holders = [file for file, text in built[0].items() if marker.lower() in text]
    assert holders
    assert [file.path for file in holders if file.audience != "umpire" and not SECRETS[marker](file)] == []


def test_a_pack_holds_all_that_its_player_needs_under_bookmarks(built):
    [(file, text)] = [(file, text) for file, text in built[0].items() if file.player == "Ann"]
    for words in (
        "publicword",
        "redbriefing",
        "annword",
        "redcaptain",
        "redprivate",
        "vanword",
        "line ahead",
        "boarding",
    ):
        assert words in text
    titles = [each.title for each in built[1][file].outline]
    assert {"Van", "Quick reference"} <= set(titles) and "Rear" not in titles
    assert (file.stock, file.two_sided) == ("paper", False)


def test_the_umpires_pack_has_both_sides_and_the_weather(built):
    [text] = [text for file, text in built[0].items() if file.path == "umpire/pack.pdf"]
    for words in ("redcaptain", "bluecaptain", "redprivate", "blueprivate", "umpireword", SEED, "rulings"):
        assert words in text


def test_a_duel_of_ten_lines_gives_each_player_a_page_or_two(write):
    duel = """
        kind: game
        title: Shannon and Chesapeake
        rules: staines
        sides:
          - name: British
            fleet: {ships: [{name: Shannon, guns: 38}]}
          - name: American
            fleet: {ships: [{name: Chesapeake, guns: 38}]}
    """
    [build] = weathergage.build(write("duel.yaml", duel))
    assert [file.pages for file in build.files if file.player] == [2, 2]
    assert not {"signals", "weather"} & {file.material for file in build.files}


def test_a_pack_has_each_of_its_squadrons_signals_once_and_on_no_page_of_their_own(write):
    for name, text in FILES.items():
        write(name, text)
    made = paper("game.yaml", "packs")
    packs = [made[f"Red/pack {name}"] for name in ("Ann", "Bob", "Cy")]
    counts = [[repr(pack).count(word) for word in ("Vanword", "Rearword")] for pack in packs]
    assert counts == [[1, 0], [0, 1], [1, 1]]
    assert [[sheet.eyes for sheet in pack.sheets if sheet.title == "Private signals"] for pack in packs] == [
        ["Ann only"],
        ["Bob only"],
        ["Cy only"],
    ]

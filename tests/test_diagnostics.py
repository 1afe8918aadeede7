import pickle

import pytest

from weathergage.diagnostics import Findings, Place, counted, did_you_mean, fold, listed, refusal


def test_findings_come_once_each_in_reading_order():
    findings = Findings()
    for file, line in [("game.yaml", 9), ("a.yaml", 1), ("game.yaml", 2), ("game.yaml", 9)]:
        findings.warning("odd-decks", Place(file, line), "Odd.")
    assert [str(found.place) for found in findings] == ["game.yaml:2", "game.yaml:9", "a.yaml:1"]
    assert not findings.has_errors
    findings.error("no-ships", Place(), "None.")
    assert findings.has_errors


def test_a_refusal_survives_the_passage_between_processes():
    error = pickle.loads(pickle.dumps(refusal("no-ships", Place("f.yaml", 3, 1), "No ships.", "Add one.")))
    assert str(error) == "error[no-ships] f.yaml:3:1 No ships. Add one."


def test_names_compare_without_case_accents_or_the_kind_of_break():
    assert fold(" Ça-Ira ") == fold("ca_ira") == "ca ira"


@pytest.mark.parametrize(
    ("word", "hint"),
    [("godd", 'Did you mean "good"? (good, poor)'), ("elite", "Choose from: good, poor.")],
)
def test_a_hint_guesses_only_when_it_is_close(word, hint):
    assert did_you_mean(word, ["good", "poor"]) == hint


def test_wording():
    assert [listed("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert (counted(1, "ship"), counted(7000, "ship")) == ("1 ship", "7,000 ships")

import pytest

from signal_books import ENEMY, FLEET, HEAD, checked

SIX_BY_NIGHT = "night:\n" + "".join(f"- {{guns: {count}, meaning: Order {count}}}\n" for count in range(1, 7))
PUBLISHED = "form line abreast to port of ship no. 1 and head West. Engage enemy squadron no. 2"


@pytest.mark.parametrize(
    ("body", "code", "line", "words"),
    [
        ("signals:\n  72: Rally\n  73: Burn\n  72: Run", "duplicate-key", 7, "line 5"),
        ("signals:\n  7: Sou-sou-east\n  07: Other", "duplicate-code", 6, "line 5"),
        ("signals:\n  70: Rally\n  71: rally!", "duplicate-meaning", 6, "70"),
        ("signals:\n  21: anchor\nwords: {ship: vessel}", "duplicate-meaning", 5, "45"),
        ("signals:\n  16: Rally", "not-private", 5, "70 to 98"),
        ("signals:\n  34: Rally", "not-private", 5, "70 to 98"),
        ("signals:\n  100: Rally", "bad-code", 5, "100"),
        ("signals:\n  Rally: 70", "bad-code", 5, "number first"),
        ("signals:\n  70: {takes: ship}", "missing-key", 5, "no meaning"),
        ("signals:\n  70:", "wrong-type", 5, "empty"),
        ("signals:\n  99: Attack", "stop-redefined", 5, "role: stop"),
        ("signals:\n  70: {meaning: Halt, role: stop}", "stop-redefined", 5, "70"),
        ("signals:\n  04: {takes: ship}", "role-mismatch", 5, "course"),
        ("remove: [99]", "stop-redefined", 4, "99"),
        ("remove: [17]", "nothing-to-remove", 4, "17"),
        ("remove: 66 68", "bad-code", 4, "[66, 68]"),
        ("remove: [45]\nsignals: {45: Moor}", "removed-and-given", 5, "line 4"),
        ("private_codes: 60-98", "not-private", 4, "max_private"),
        ("max_private: 30", "out-of-range", 4, "29"),
        ("max_private: 1\nsignals:\n  70: Rally\n  71: Burn", "too-many-private", 7, "limit is 1"),
        ("max_private: 1\nsignals: {70: A}\nsquadrons: [{name: Van, signals: {71: B}}]", "too-many-private", 6, "Van"),
        ("signals: {70: A}\nsquadrons: [{name: Van, signals: {70: B}}]", "duplicate-code", 5, "whole side"),
        ("squadrons: [{name: Van, signals: {45: Moor}}]", "not-private", 4, "45"),
        ("squadrons: [{name: Vann, signals: {70: Moor}}]", "unknown-squadron", 4, '"Van"'),
        (SIX_BY_NIGHT, "too-many-night", 10, "limit is 5"),
        ("night:\n- {guns: 2, meaning: Tack}\n- {guns: 2, lights: 0, meaning: Wear}", "night-alike", 6, "line 5"),
        ("night:\n- {meaning: Tack}", "night-unseen", 5, "Tack"),
        ("hoists: [{hoist: 28}]", "missing-operand", 4, "28"),
        ("hoists: [{hoist: 63-9}]", "unknown-operand", 4, "1 to 4"),
        ("hoists: [{hoist: 55-2}]", "unknown-operand", 4, "enemy squadron"),
        ("hoists: [{hoist: 63-2, says: line ahead of Victory}]", "hoist-differs", 4, "63-1"),
        ("hoists: [{hoist: 45, says: ancor}]", "unknown-phrase", 4, "Anchor"),
        ("squadrons: [{name: Van, signals: {70: A}}]\nhoists: [{hoist: 70}]", "unknown-signal", 5, "squadron"),
        (f"examples: [{{hoist: 65-57-1-12-55-2, says: {PUBLISHED}}}]", "hoist-differs", 4, "65-56-1-12-55-2"),
        ("flags: royal-navy-1804", "not-found", 4, "royal-navy-1803"),
    ],
)
def test_each_error_is_found_once_at_its_line(write, body, code, line, words):
    _, found = checked(write, body, FLEET, (ENEMY,))
    assert [(each.severity, each.code, each.line) for each in found] == [("error", code, line)]
    assert words in f"{found[0].message} {found[0].hint}"


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("remove: [29]", "no-executive", "38"),
        ("max_elements: 1", "cannot-fit", "28 (Tow ship no.)"),
        ("max_elements: 2", "cannot-fit", "51 (Ship no.)"),
        ("max_elements: 7", "limit-raised", "allow 6"),
    ],
)
def test_a_book_cut_into_nonsense_is_warned_of(write, body, code, words):
    _, found = checked(write, body)
    assert [(each.severity, each.code, each.line) for each in found] == [("warning", code, 4)]
    assert words in found[0].message


def test_a_book_that_forgot_to_extend_is_warned_of(write):
    _, found = checked(write, "signals: {70: Rally}", head=HEAD.replace("extends: standard\n", ""))
    assert [each.code for each in found] == ["bare-book"]


def test_squadrons_may_share_a_number_and_hoist_their_own(write):
    body = """
        squadrons:
          - {name: van, signals: {80: Hold the wind}}
          - {name: Rear, signals: {80: Guard the convoy}}
        hoists: [{hoist: 80-63-1, squadron: Van, says: "hold the wind, line ahead of Victory"}]
        """
    assert checked(write, body, FLEET)[1] == []
    assert [(each.severity, each.code) for each in checked(write, body)[1]] == [("note", "needs-fleet")]

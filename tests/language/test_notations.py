from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from weathergage.language.bands import parse_band
from weathergage.language.dice import Dice, parse_dice
from weathergage.language.domains import parse_domain, read_value
from weathergage.language.expressions import parse_expression
from weathergage.language.file_names import slug
from weathergage.language.lengths import parse_scale
from weathergage.language.phrases import figure, parse_phrase, percent
from weathergage.language.values import Fault

TOKENS = [*"()[]{}.,:'\"+-*/%<>=!0123456789 ", "d6", "or", "not", "if", "else", "in", "min", "a", "to", "or less", "cm"]
ANY_TEXT = st.text(max_size=30) | st.lists(st.sampled_from(TOKENS), max_size=14).map("".join)


@pytest.mark.parametrize("parse", [parse_band, parse_dice, parse_domain, parse_expression, parse_phrase, parse_scale])
@given(text=ANY_TEXT)
def test_any_text_gives_a_value_or_a_fault_with_a_cure(parse, text):
    try:
        assert parse(text) is not None
    except Fault as fault:
        assert fault.message and fault.hint


@pytest.mark.parametrize(
    ("band", "inside", "outside"),
    [
        ("3", [3], [2, 4, True]),
        ("3-5", [3, 5, F(7, 2)], [2, 6]),
        ("3 – 5", [3, 5], [2, 6]),
        ("-3--1", [-3, -1], [0, -4]),
        ("0 or less", [0, -9], [1]),
        ("9+", [9, 99], [8]),
        ("1/2/3", [1, 2, 3], [F(1, 2), 4]),
        ("1 or 2", [1, 2], [3]),
        ("under 45", [F(449, 10)], [45]),
        ("over 75 to 110", [F(751, 10), 110], [75, 111]),
        ("45 to under 90", [45], [90]),
        ("British, American", ["British", "american"], ["French", 1]),
        ("true", [True], [False, 1]),
    ],
)
def test_bands(band, inside, outside):
    assert all(map(parse_band(band).holds, inside))
    assert not any(map(parse_band(band).holds, outside))


@pytest.mark.parametrize(("text", "dice"), [("d6", (1, 6, 0)), ("3D6", (3, 6, 0)), ("2d10 - 1", (2, 10, -1))])
def test_dice(text, dice):
    assert parse_dice(text) == Dice(*dice)


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os').system('true')",
        "a.b.c",
        "().__class__",
        "2 ** 9999",
        "[x for x in y]",
        "lambda: 1",
        "f'{a}'",
        "open('rules.yaml')",
        "a[0]",
        "(a := 1)",
        "1e400",
        "-" * 300 + "1",
    ],
)
def test_expressions_cannot_say_what_python_can(text):
    with pytest.raises(Fault):
        parse_expression(text)


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        ((1, "+"), "+1"),
        ((-2, "+"), "−2"),
        ((0, "+"), "0"),
        ((2, "minus"), "−2"),
        ((11, "th"), "11th"),
        ((23, "th"), "23rd"),
        ((F(9, 2), "", "inches"), "4½″"),
        ((F(9, 2), "", "cm"), "4.5\u00a0cm"),
        ((F(249, 100), "1"), "2.5"),
        ((4, "", "inches", parse_scale("1 inch = 2 cm")), "8\u00a0cm"),
        ((75, "", "degrees", parse_scale("0.5")), "75°"),
    ],
)
def test_figures(arguments, printed):
    assert figure(*arguments) == printed


def test_a_chance_never_rounds_to_impossible_or_certain():
    assert [percent(each) for each in (0, F(1, 1000), F(1, 8), F(999, 1000), 1)] == ["0%", "<1%", "13%", ">99%", "100%"]


def test_values_are_read_as_people_type_them():
    assert read_value(parse_domain(["good", "poor"]), "Good", "crew") == "good"
    assert read_value(parse_domain("flag"), "yes", "raking") is True
    assert read_value(parse_domain("0-30 cm"), "2in", "distance") == F(508, 100)
    assert read_value(parse_domain(["-1", "1"]), "1", "side") == 1
    with pytest.raises(Fault, match="cannot be 2"):
        read_value(parse_domain("1-4"), "2.5", "skill")


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../R&D <x>", "r-d-x"), ("Álava", "alava"), ("CON", "con_"), ("???", "unnamed"), ("Флот", "флот")],
)
def test_file_names(name, stem):
    assert slug(name) == stem

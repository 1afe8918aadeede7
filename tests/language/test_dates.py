import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from weathergage.language.dates import DateError, long_date, parse_date


@pytest.mark.parametrize(
    "text",
    [
        "1805-10-21", "1805/10/21", "18051021", "21/10/1805", "10/21/1805", "21.10.1805", "21 Oct 1805", "21-oct-1805",
        "October 21st, 1805", "Monday the 21st of October 1805", "1805-10-21T00:00:00", "1805-10-21 12:30",
    ],
)  # fmt: skip
def test_the_usual_spellings(text):
    assert parse_date(text) == datetime.date(1805, 10, 21)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1/8/1798", "ambiguous-date"),
        ("21/10/05", "bad-date"),
        ("October 1805", "bad-date"),
        ("29 February 1800", "bad-date"),
        ("29 Vendémiaire 1805", "bad-date"),
    ],
)
def test_what_is_no_one_day_is_refused(text, code):
    with pytest.raises(DateError) as refused:
        parse_date(text)
    assert refused.value.code == code


def test_a_date_that_is_the_same_either_way_is_not_ambiguous():
    assert parse_date("6/6/1794") == datetime.date(1794, 6, 6)


@given(st.dates(datetime.date(1000, 1, 1)))
def test_what_we_print_reads_back(date):
    assert parse_date(long_date(date)) == date


@given(st.text("0123456789/-. OctMayT:²", max_size=20))
def test_any_text_is_a_date_or_a_finding(text):
    try:
        assert isinstance(parse_date(text), datetime.date)
    except DateError as error:
        assert text in error.message

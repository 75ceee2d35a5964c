from fractions import Fraction

import pytest

from tournament.amounts import read_points, read_points_list
from tournament.errors import Invalid


@pytest.mark.parametrize("typed", ["3; 1,5; 0", "3;1,5;0", "3 1,5 0", " 3 ;\t1,5  0,0 ", "3, 1.5, 0", "3,3/2,0"])
def test_a_comma_is_a_decimal_mark_when_something_else_parts_the_numbers(typed):
    assert read_points_list(typed) == (3, Fraction(3, 2), 0)


@pytest.mark.parametrize(
    "typed", ["60,48,24,12", "60, 48, 24, 12", "60 , 48 , 24 , 12", "60 48 24 12", "60, 48 24; 12"]
)
def test_otherwise_commas_part_the_numbers(typed):
    assert read_points_list(typed) == (60, 48, 24, 12)


@pytest.mark.parametrize("typed", ["3, 1,5, 0", "3; 1,5, 0", "60,48,24 12"])
def test_commas_that_could_be_either_are_refused(typed):
    with pytest.raises(Invalid):
        read_points_list(typed)


def test_a_single_number_may_have_a_decimal_comma():
    assert read_points("−1,5") == Fraction(-3, 2)


@pytest.mark.parametrize("typed", ["1,000", "−2,500", " 12,345 "])
def test_a_comma_that_could_mark_thousands_is_refused(typed):
    with pytest.raises(Invalid, match="can be read in two ways"):
        read_points(typed)


@pytest.mark.parametrize("typed", ["1,000", "1,000 500", "2,000; 1,000", "1,000,500"])
def test_thousands_in_a_list_are_not_taken_for_small_numbers(typed):
    with pytest.raises(Invalid):
        read_points_list(typed)


def test_three_decimals_that_cannot_be_thousands_are_read():
    assert [read_points(typed) for typed in ("0,125", "1.125", "1000,125")] == [0.125, 1.125, 1000.125]

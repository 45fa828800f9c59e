"""Totals, ranks, and what decided them."""

from fractions import Fraction
from types import SimpleNamespace

import pytest

from scorers.sheet import Criterion, line, make_sheet
from tests.scorers.builders import NAMES, ranks, totals


def sheet_of(points, extra=0, **criteria):
    players = [SimpleNamespace(name=name, extra=extra) for name in NAMES[: len(points)]]
    return make_sheet(players, [[line("points", own)] for own in points], **criteria)


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ([5, 9, 7], [3, 1, 2]),
        ([9, 9, 7], [1, 1, 3]),
        ([9, 7, 7, 1], [1, 2, 2, 4]),
        ([-3, -1], [2, 1]),
        ([62, Fraction(129, 2), 64], [3, 1, 2]),
    ],
)
def test_tied_players_share_a_rank(points, expected):
    assert ranks(sheet_of(points)) == expected


def test_winners_are_in_seat_order():
    assert sheet_of([9, 1, 9]).winners == ("Ana", "Eva")


def test_extra_points_are_a_line_of_their_own():
    sheet = sheet_of([5], extra=-7)
    assert sheet.players[0].lines == (line("points", 5), line("extra", -7))
    assert totals(sheet) == [-2]
    assert sheet_of([5]).players[0].lines == (line("points", 5),)


def test_a_tie_break_never_beats_a_total():
    sheet = sheet_of([9, 8], tie_breaks=[Criterion("older", [0, 50])])
    assert (ranks(sheet), sheet.decided_by) == ([1, 2], ())


def test_only_tie_breaks_that_part_someone_are_named():
    ways = [Criterion("same", [1, 1]), Criterion("older", [0, 1]), Criterion("taller", [1, 0])]
    sheet = sheet_of([9, 9], tie_breaks=ways)
    assert (ranks(sheet), sheet.decided_by) == ([2, 1], ("older",))


def test_a_tie_break_also_settles_lower_places():
    sheet = sheet_of([9, 4, 4], tie_breaks=[Criterion("older", [0, 1, 2])])
    assert (ranks(sheet), sheet.decided_by) == ([1, 3, 2], ("older",))


def test_outright_winners_share_first_place_and_the_rest_rank_by_total():
    sheet = sheet_of([1, 30, 5, 40], outright=[Criterion("sudden", [True, False, True, False])])
    assert (ranks(sheet), sheet.decided_by) == ([1, 4, 1, 3], ("sudden",))

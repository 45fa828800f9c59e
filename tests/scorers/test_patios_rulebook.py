"""Patios, as the publisher's rulebook scores it."""

from fractions import Fraction

import pytest

from scorers.patios import Colour, score
from tests.scorers.builders import facts_of, gardener, patio, patios_table, ranks, totals

PLAYERS = {
    "the rulebook's round": (gardener(patio("rrrrgggbb", met_balconies=(3,), works=True)), 13),
    "one or two pots give a point each": (gardener(patio("rgg")), 3),
    "each pot past the third gives 2": (gardener(patio("rrrrr")), 3 + 4),
    "pots serve every balcony and still score": (gardener(patio("rg", "rg", "rx")), 2 + 2 + 2),
    "a balcony short of a pot gives nothing": (gardener(patio("rg", "rgb")), 2),
    "a clay group is all of one colour": (gardener(patio("rrg", "xxx")), 3),
    "the Tub completes a trio": (gardener(patio("rrrgg", tub=True)), 8),
    "the Tub avoids a trio already held": (gardener(patio("rrrgg", tub=True), trios="g"), 12),
    "the Tub completes a balcony": (gardener(patio("ggg", "bxxx", tub=True)), 3 + 1 + 4),
    "a named Tub colour stands": (gardener(patio("rr", tub=True, tub_colour=Colour.BLUE)), 3),
    "eight cards bring no works": (gardener(patio("rrrgggbb")), 8 + 2),
    "nine cards bring works": (gardener(patio("rrrgggbbb")), 8 + 1),
    "the Tub and balconies are cards": (gardener(patio("rrrrrrr", "gb", tub=True)), 3 + 10 - 2),
    "works are paid from earlier rounds": (gardener(patio("rr"), patio("ggg", works=True)), 3),
    "one point is not enough for works": (gardener(patio("rrrgggb", works=True)), 3 + 2),
    "works break the spare trio": (gardener(patio(works=True), trios="ggr"), 8 + 1),
    "a named trio is the one broken": (
        gardener(patio(works=True, trio_to_break=Colour.RED), trios="ggr"),
        3 + 3 + 1,
    ),
    "works leave no debt": (gardener(patio("r", works=True), patio("rr")), 2),
    "trios make the widest sets": (gardener(trios="rrrggb"), 15 + 8 + 3),
    "a coin is half a point": (gardener(points=4, coins=3), Fraction(11, 2)),
}


@pytest.mark.parametrize("case", PLAYERS)
def test_total(case):
    player, total = PLAYERS[case]
    assert totals(score(patios_table(player))) == [total]


def test_equal_choices_go_red_green_blue():
    tub = score(patios_table(gardener(patio(tub=True))))
    works = score(patios_table(gardener(patio(works=True), trios="bg")))
    assert facts_of(tub, "patios.tub")[0]["colour"] is Colour.RED
    assert facts_of(works, "patios.broken-trio")[0]["colour"] is Colour.GREEN


def test_ties_are_shared():
    assert score(patios_table(gardener(points=3), gardener(trios="r"))).winners == ("Ana", "Luis")


def test_three_trios_win_at_once_even_if_works_break_one():
    players = gardener(patio("rrrgggbbb")), gardener(patio("r"), points=20), gardener(patio())
    sheet = score(patios_table(*players, variants=["sudden-win"]))
    assert (totals(sheet), ranks(sheet)) == ([9, 21, 0], [1, 2, 3])
    assert sheet.decided_by == ("patios.sudden-win",)
    assert ranks(score(patios_table(*players))) == [2, 1, 3]


def test_the_tub_prefers_a_sudden_win_to_points():
    player = gardener(patio("rrrgggbb", "rrrr", "rrrr", "rrrr", tub=True))
    sudden = score(patios_table(player, variants=["sudden-win"]))
    assert totals(sudden) == [8 + 1]
    assert totals(score(patios_table(player))) == [8 + 2 + 2 + 12 - 2]


def test_the_long_game_has_a_fourth_round():
    assert totals(score(patios_table(gardener(*[patio("r")] * 4), variants=["long"]))) == [4]

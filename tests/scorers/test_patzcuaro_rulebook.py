"""Pátzcuaro, as the publisher's rulebook scores it."""

import pytest

from scorers.patzcuaro import Colour, ColourSet, Item, Yellow, score
from tests.scorers.builders import altar, facts_of, level, patzcuaro_table, ranks, totals


def total(player, **objectives):
    return score(patzcuaro_table(player, **objectives)).players[0].total


def test_the_rulebooks_69_reconstructed():
    player = altar(
        level(candle=4, bottle=3, skull=3, pink=2, green=2),
        level(sweet=5, bread=2, purple=3),
        level(portrait=5, yellow=1, pink=1),
        levels_met=1,
    )
    table = patzcuaro_table(
        player,
        one_petal=(Item.CANDLE, Item.SWEET, Item.PORTRAIT),
        two_petals=(ColourSet(6, tuple(Colour)),),
    )
    assert [scored.points for scored in score(table).players[0].lines] == [10, 14, 15, 20, 6, 4]


def test_only_the_best_types_score_and_they_are_named():
    player = altar(
        level(candle=4, toy=3, bread=2, skull=1),
        level(candle=1, toy=2, bread=3),
        level(skull=2, toy=1),
    )
    sheet = score(patzcuaro_table(player))
    assert totals(sheet) == [9 + 10 + 6]
    assert [facts["scored"] for facts in facts_of(sheet, "patzcuaro.level")] == [
        {"candle": 4, "toy": 3, "bread": 2},
        {"bread": 3, "toy": 2},
        {"skull": 2},
    ]


def test_an_object_that_repeats_in_the_objective_is_needed_twice():
    wanted = Item.CANDLE, Item.CANDLE, Item.TOY
    assert total(altar(level(candle=5, toy=4)), one_petal=wanted) == 9 + 2 * 5


@pytest.mark.parametrize(
    ("objectives", "cards", "points"),
    [
        ([Yellow.PENALTY], {"yellow": 2}, -6),
        ([Yellow.NONE], {"pink": 2}, 8),
        ([Yellow.NONE], {"pink": 2, "yellow": 1}, 0),
        ([ColourSet(4, (Colour.PINK, Colour.PINK))], {"pink": 3}, 4),
        ([ColourSet(3, (Colour.PINK,)), Yellow.NONE], {"pink": 3}, 9 + 8),
    ],
)
def test_two_petals(objectives, cards, points):
    assert total(altar(level(**cards)), two_petals=tuple(objectives)) == points


@pytest.mark.parametrize(("pinks", "points"), [(0, 0), (1, 4), (2, 7), (3, 12)])
def test_three_petals(pinks, points):
    levels = [level(green=3 - height, pink=int(height < pinks)) for height in range(3)]
    assert total(altar(*levels), three_petals=level(pink=1)) == points


def test_an_empty_level_never_counts():
    assert total(altar(level(pink=1), level(), level()), three_petals=level()) == 4


def test_the_players_count_of_levels_overrides_the_condition():
    assert total(altar(level(toy=1), levels_met=0), three_petals=level(toy=1)) == 1


def test_a_flipped_card_can_make_the_total_negative():
    assert total(altar(level(candle=2), flipped=True)) == -3


def test_ties_go_to_fewest_objects_and_then_the_later_seat():
    bases = level(candle=3), level(toy=3), level(candle=1, toy=1, bread=1, skull=1)
    sheet = score(patzcuaro_table(*map(altar, bases)))
    assert (totals(sheet), ranks(sheet)) == ([3, 3, 3], [2, 1, 3])
    assert sheet.decided_by == ("patzcuaro.fewest-objects", "patzcuaro.later-seat")

"""Patchwork's scores and the Automa's turn, as the rules and the Automa leaflet give them."""

import pytest

from scorers.patchwork import Automa, Filter, Side, Step, decide, score
from scorers.patchwork.components import SHAPES
from tests.scorers.builders import patchwork_table, quilt, situation, totals


def test_a_quilt_scores_buttons_and_the_tile_less_two_a_gap():
    table = patchwork_table(quilt(23, 4, special_tile=True), quilt(5, 10))
    assert totals(score(table)) == [22, -15]


@pytest.mark.parametrize(("level", "points"), [(1, 7), (2, 17), (3, 20), (4, 22), (5, 25)])
def test_the_automa_scores_by_level(level, points):
    automa = Automa(buttons=10, patches=3, patch_buttons=5, special_tile=True)
    assert totals(score(patchwork_table(automa, level=level))) == [points]


def test_a_pile_that_the_level_ignores_may_be_left_out():
    assert totals(score(patchwork_table(Automa(buttons=10), level=2))) == [10]


def test_a_tie_goes_to_whoever_finished_first_or_is_shared():
    sheet = score(patchwork_table(quilt(5), quilt(5, first=True)))
    assert (sheet.winners, sheet.decided_by) == (("Luis",), ("patchwork.first",))
    assert score(patchwork_table(quilt(5), quilt(5))).winners == ("Ana", "Luis")


# The position taken, the space reached, the income, and who moves next.
TURNS = {
    "a pass pays the card's income twice": (situation(1, "3/2 7/1", 4, 10), (None, 11, 8, "you")),
    "a lone affordable patch may overtake": (situation(1, "7/1 1/5", 10, 11), (2, 15, 4, "you")),
    "a patch may cost the whole budget": (situation(3, "3/1", 0, 4), (1, 1, 0, "automa")),
    "a shared space is no overtaking": (situation(5, "3/2 3/1 5/4", 20, 22), (1, 22, 0, "automa")),
    "nothing overtakes on 53": (situation(5, "5/4 3/1 3/2", 51, 53), (1, 53, 1, None)),
    "a pass stops on 53": (situation(12, "3/1", 50, 53), (None, 53, 5, None)),
    "the largest": (situation(8, "3/1 5/3 3/2", 0, 1), (2, 3, 0, "you")),
    "of equals, the furthest": (situation(10, "3/2 3/3 3/1", 0, 1), (2, 3, 0, "you")),
    "leaving an income space pays nothing": (situation(3, "3/1", 5, 9), (1, 6, 0, "automa")),
}


@pytest.mark.parametrize("case", TURNS)
def test_automa_turn(case):
    before, expected = TURNS[case]
    made = decide(before)
    assert (made.position, made.to, made.income, made.next) == expected


def test_each_filter_works_on_what_the_last_left():
    assert decide(situation(9, "3/2 1/4 2/2/4", 12, 15)).steps == (
        Step(None, kept=(1, 2, 3), removed=()),
        Step(Filter.MOST_BUTTONS, kept=(1, 2), removed=(3,)),
        Step(Filter.NO_OVERTAKE, kept=(1,), removed=(2,)),
    )


def test_a_filter_that_leaves_nothing_is_skipped():
    made = decide(situation(5, "5/4 3/2 3/1", 20, 20))
    assert made.steps[1] == Step(Filter.NO_OVERTAKE, (1, 2, 3), (), skipped=True)
    assert made.position == 1


@pytest.mark.parametrize(("level", "marker"), [(1, 52), (2, 44), (3, 41), (4, 38), (5, 35)])
def test_the_tile_is_taken_on_reaching_or_crossing_the_marker(level, marker):
    def wins_tile(space, **fields):
        return decide(situation(3, "3/2", space, 53, **fields)).special_tile

    spaces = range(marker - 3, marker + 1)
    assert [wins_tile(space, level=level) for space in spaces] == [False, True, True, False]
    assert not wins_tile(marker - 1, level=level, tile_taken=True)
    assert not wins_tile(marker - 1)


def test_the_player_finishes_after_the_automa_is_home():
    assert decide(situation(3, "3/6", 50, 51)).next is Side.YOU


def test_each_shape_has_its_patchs_squares():
    assert [shape.count("#") for shape in SHAPES.values()] == [patch.squares for patch in SHAPES]

"""The quilt, the ways to lay a patch on it, and what a solo game learns from it."""

from random import Random

import pytest

from scorers.patchwork import PATCHES, Patch, Side
from scorers.patchwork.actions import Correction, Tokens, apply
from scorers.patchwork.placer import snuggest, square_costs
from scorers.patchwork.quilt import BOARD, SQUARES, Quilt, names_of
from scorers.patchwork.solo import Move
from tests.benchmark import referee
from tests.scorers.builders import patch, solo_game

CENTRE = Quilt.from_rows(["." * 9, *[".xxxxxxx."] * 7, "." * 9])


def test_a_letter_is_a_column_and_rows_count_from_the_top():
    quilt = Quilt().with_squares(["a1", "c2", "i9"])
    assert quilt.rows == ("x........", "..x......", *["." * 9] * 6, "........x")
    assert Quilt.from_rows(quilt.rows) == quilt
    assert quilt.toggled("c2").added_since(Quilt()) == ("a1", "i9")


@pytest.mark.parametrize(
    "rows", [["." * 9] * 8, ["." * 8, "." * 10, *["." * 9] * 7], ["o" * 9] * 9]
)
def test_rows_that_are_not_a_quilt_are_refused(rows):
    with pytest.raises(ValueError, match="nine rows of nine"):
        Quilt.from_rows(rows)


def test_placements_are_those_that_the_referee_finds():
    rng = Random(0)
    for own in PATCHES:
        quilt = Quilt().with_squares(rng.sample(SQUARES, rng.choice([0, 12, 25])))
        empty = set(map(referee.square, quilt.empty_squares))
        laid = {
            frozenset((y + down, x + across) for y, x in outline)
            for outline in referee.outlines(own)
            for down, across in referee.BOARD
        }
        found = [frozenset(map(referee.square, cells)) for cells in quilt.placements(own)]
        assert len(found) == len(set(found))
        assert set(found) == {cells for cells in laid if cells <= empty}


def test_the_quick_placer_finds_the_places_with_the_fewest_open_sides():
    rng = Random(1)
    for own in PATCHES * 3:
        quilt = Quilt().with_squares(rng.sample(SQUARES, rng.choice([0, 15, 40])))
        empty = set(map(referee.square, quilt.empty_squares))
        open_sides = {
            cells: sum(
                side in empty
                for y, x in map(referee.square, cells)
                for side in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1))
            )
            for cells in quilt.placements(own)
        }
        found = snuggest(quilt.bits, square_costs(quilt.bits, BOARD), own, 3)
        costs = [open_sides[names_of(sewn ^ quilt.bits)] for sewn in found]
        assert costs == sorted(open_sides.values())[:3]


def test_a_patch_of_another_edition_has_no_placements():
    assert Quilt().placements(Patch(4, 9, 5, 4)) == []


def test_a_7x7_square_may_lie_anywhere_but_may_have_no_hole():
    holed = CENTRE.toggled("e5")
    assert (CENTRE.has_7x7, CENTRE.holes) == (True, ())
    assert (holed.has_7x7, holed.lacks_for_7x7, holed.holes) == (False, 1, ("e5",))


def test_the_count_and_the_tile_follow_from_the_quilt():
    state = apply(solo_game(), CENTRE)
    you = state.table("Ana").players[0]
    assert (you.empty, you.special_tile) == (32, True)
    without = apply(state, CENTRE.toggled("e5").toggled("a1"))
    assert (without.you.covered, without.tile_owner, without.may_claim_tile) == (49, None, False)


def test_a_square_that_is_finished_after_the_automas_marker_wins_nothing():
    assert apply(solo_game(automa={"space": 41}), CENTRE).tile_owner is Side.AUTOMA


def test_a_slip_in_the_quilt_after_the_marker_can_be_taken_back():
    state = apply(apply(solo_game(), CENTRE), Tokens(45, 45))
    slipped = apply(state, CENTRE.toggled("e5"))
    assert (slipped.tile_owner, apply(slipped, CENTRE).tile_owner) == (Side.AUTOMA, Side.YOU)


def test_the_quilt_is_forgotten_when_squares_are_added_that_it_does_not_show():
    state = apply(solo_game("3/2"), Quilt())
    taken = apply(state, Move(Side.YOU, 1))
    assert (taken.quilt, taken.you.covered) == (None, patch("3/2").squares)
    assert apply(state, Correction(Side.YOU, "covered", 3)).quilt is None
    assert apply(state, Move(Side.YOU, None)).quilt == Quilt()

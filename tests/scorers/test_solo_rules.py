"""Single actions in a game against the Automa."""

import pytest

from scorers import ImpossibleTable
from scorers.patchwork import Deck, Side
from scorers.patchwork.components import Layout
from scorers.patchwork.solo import Correction, Move, Setup, TileAnswer, apply
from tests.scorers.builders import solo_game

YOU, AUTOMA = Side


def test_the_two_square_patch_comes_last():
    assert Setup(3, Deck.NORMAL, Layout.ORIGINAL).known == {33: (2, 1, 2, 0)}


def test_the_neutral_token_takes_the_place_of_the_patch():
    after = apply(solo_game("3/1 3/2"), Move(YOU, 2))
    assert (after.offer, after.circle[-1]) == ((3, 4, 5), 1)


def test_a_patch_pays_income_on_the_move_that_buys_it():
    after = apply(solo_game("3/6"), Move(YOU, 1)).you
    assert (after.space, after.buttons, after.covered) == (6, 5 - 3 + 2, 6)


def test_a_pass_pays_a_button_a_space_and_stops_on_53():
    after = apply(solo_game(you={"space": 51}, automa={"space": 53}), Move(YOU, None))
    assert (after.you.space, after.you.buttons, after.to_move) == (53, 5 + 2, None)


def test_a_player_who_seems_unable_to_pay_is_not_blocked():
    after = apply(solo_game("7/1"), Move(YOU, 1))
    assert (after.you.buttons, after.table("Ana").players[0].buttons) == (-2, 0)


def test_a_card_cannot_come_twice_in_one_pass():
    once = apply(solo_game("3/1", you={"space": 9}), Move(AUTOMA, 1, card=5))
    with pytest.raises(ImpossibleTable, match="not-in-deck"):
        apply(once, Move(AUTOMA, None, card=5))


def test_the_tile_is_asked_about_from_49_squares_and_again_only_when_the_quilt_grows():
    assert not solo_game(you={"covered": 48}).may_have_won_tile
    state = solo_game("3/1", you={"covered": 49})
    assert state.may_have_won_tile
    state = apply(state, TileAnswer(False))
    assert not state.may_have_won_tile
    state = apply(state, Move(YOU, 1))
    assert state.may_have_won_tile
    assert apply(state, TileAnswer(True)).tile_owner is YOU


def test_a_correction_changes_one_figure():
    state = solo_game()
    assert apply(state, Correction(YOU, "buttons", 9)) == solo_game(you={"buttons": 9})


def test_a_corrected_token_arrives_last_and_clears_the_leather_behind_it():
    after = apply(solo_game(you={"space": 26}), Correction(AUTOMA, "space", 26))
    assert (after.to_move, after.leather) == (AUTOMA, (32, 44, 50))


def test_a_token_corrected_back_from_53_is_no_longer_first():
    home = apply(solo_game(), Correction(YOU, "space", 53))
    assert home.first_home is YOU
    assert apply(home, Correction(YOU, "space", 52)).first_home is None


def test_a_game_prints_without_repeating_its_past_at_every_turn():
    state = solo_game()
    for card in range(1, 6):
        state = apply(apply(state, Move(YOU, None)), Move(AUTOMA, None, card))
    assert len(repr(state)) < 5000

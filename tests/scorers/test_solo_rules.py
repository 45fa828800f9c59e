"""Single actions in a game against the Automa."""

from random import Random

import pytest

from scorers.patchwork import CARDS, PATCHES, Side
from scorers.patchwork.actions import Correction, NextPatches, TileAnswer, Tokens, apply, with_names
from scorers.patchwork.automa import still_to_name
from scorers.patchwork.solo import Claim, Move
from tests.scorers.builders import patch, solo_game

YOU, AUTOMA = Side


def test_the_two_square_patch_comes_last():
    assert [slot for slot in solo_game().circle if slot.patch] == [(33, (2, 1, 2, 0))]


def test_the_neutral_token_takes_the_place_of_the_patch():
    after = apply(solo_game("3/1 3/2"), Move(YOU, 2))
    assert [after.circle[n].place for n in (0, 1, -1)] == [3, 4, 1]


def test_a_patch_pays_income_on_the_move_that_buys_it():
    after = apply(solo_game("3/6"), Move(YOU, 1)).you
    assert (after.space, after.buttons, after.covered) == (6, 5 - 3 + 2, 6)


def test_a_pass_pays_a_button_a_space_and_stops_on_53():
    after = apply(solo_game(you={"space": 51}, automa={"space": 53}), Move(YOU, None))
    assert (after.you.space, after.you.buttons, after.to_move) == (53, 5 + 2, None)


def test_a_player_who_seems_unable_to_pay_is_not_blocked():
    after = apply(solo_game("7/1"), Move(YOU, 1))
    assert (after.you.buttons, after.table("Ana").players[0].buttons) == (-2, 0)


def test_a_card_that_came_out_already_is_played_all_the_same():
    once = apply(solo_game("3/1", you={"space": 9}), Move(AUTOMA, 1, card=5))
    assert 5 not in once.cards_left
    assert apply(once, Move(AUTOMA, None, card=5)).drawn == (5, 5)


def test_the_tile_can_be_claimed_from_49_squares():
    assert not solo_game(you={"covered": 48}).may_claim_tile
    denied = apply(solo_game(you={"covered": 49}), TileAnswer(False))
    assert (denied.claim, denied.may_claim_tile) == (Claim.DENIED, True)
    assert apply(denied, TileAnswer(True)).tile_owner is YOU


@pytest.mark.parametrize(("space", "owner"), [(40, None), (41, AUTOMA), (53, AUTOMA)])
def test_a_withdrawn_claim_leaves_the_tile_to_an_automa_past_its_marker(space, owner):
    claimed = apply(solo_game(you={"covered": 49}), TileAnswer(True))
    withdrawn = apply(apply(claimed, Correction(AUTOMA, "space", space)), TileAnswer(False))
    assert withdrawn.tile_owner is owner
    assert apply(withdrawn, TileAnswer(True)).tile_owner is YOU


def test_the_legal_moves_are_a_pass_and_what_can_be_paid_for():
    assert [move.position for move in solo_game("7/1 5/4").legal_moves()] == [2, 3, None]
    automas = solo_game("7/1 5/4 3/2", you={"space": 1}, drawn=(1, 2)).legal_moves()
    assert [move.card for move in automas] == list(range(3, 13))
    assert solo_game(you={"space": 53}, automa={"space": 53}).legal_moves() == []


def test_naming_the_next_patches_forgets_the_order_of_the_rest():
    slipped = apply(solo_game("3/1 3/2 3/3 3/4"), Move(YOU, 2))
    seen = tuple(map(patch, ["3/2", "3/3", "3/4"]))
    mended = apply(slipped, NextPatches(seen))
    assert (mended.offer, len(mended.circle), mended.you) == (seen, 32, slipped.you)
    assert set(mended.unnamed) == set(PATCHES) - set(seen)


def test_tokens_put_back_return_the_leather_and_tokens_put_on_take_it():
    ahead = apply(solo_game(), Tokens(27, 19))
    assert (ahead.leather, ahead.you.covered, ahead.to_move) == ((32, 44, 50), 2, AUTOMA)
    back = apply(ahead, Tokens(21, 21, on_top=AUTOMA))
    assert (back.leather, back.you.covered, back.to_move) == ((26, 32, 44, 50), 1, AUTOMA)
    assert apply(back, Tokens(53, 53, on_top=YOU)).first_home is AUTOMA


def test_a_patch_is_to_be_named_exactly_when_it_could_be_the_one_taken():
    rng, needed = Random(1), []
    for _ in range(300):
        *offer, other = rng.sample(PATCHES, 4)
        hidden, card = rng.randint(1, 3), rng.choice(list(CARDS))
        start = solo_game(you={"space": rng.randint(1, 6)})
        state = with_names(start, dict(enumerate(offer, 1)) | {hidden: None})
        rules, pool = state.setup.rules, [offer[hidden - 1], other]
        moves = {with_names(state, {hidden: it}).automa_move(card) for it in pool}
        needed.append(still_to_name(state.situation(card), rules, pool))
        assert needed[-1] == ([] if moves == {state.automa_move(card)} else [hidden])
    assert 50 < needed.count([]) < 250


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


def test_a_position_does_not_remember_how_it_came_about():
    one = apply(apply(solo_game(), Correction(YOU, "buttons", 9)), Correction(YOU, "buttons", 5))
    assert len({one, solo_game()}) == 1

"""The guided game against the Automa, one form at a time."""

import pytest

from scorers.patchwork import CARDS, Patch, Side
from tests.tools.patchwork_player import Forms

# You take 3/2, and the Automa sees 2/2/5, 1/4 and 7/6.
YOUR_FIRST, ITS_OFFER = ("2", "32"), ("22", "2", "14", "76")


def game(*lines, deck="tactical", cards="ours", seed=5):
    return Forms(["Ana:", "@level 3", f"@deck {deck}", f"@cards {cards}", f"@seed {seed}", *lines])


def real(*lines):
    return game(*lines, deck="normal", cards="real")


def state(forms):
    return forms.game.state


def test_a_wrong_key_is_refused_at_once():
    forms = game()
    assert forms.form.at_once("7") and not forms.form.at_once("?")
    assert "Press one of: 1 2 3 p c s" in forms.answer("7").said


def test_the_screen_has_both_scores_and_tells_a_shared_space_from_neighbours():
    forms = game().answer(*YOUR_FIRST, *ITS_OFFER)
    assert "Y Ana 2 2 1 77 -152 A Automa 2 0 0 Y&A" in forms.said
    assert " AY " in game("@tokens you:9 automa:8").said


def test_the_same_seed_draws_the_same_cards_and_another_does_not():
    passing = ["p", "n"] * 3
    one, same, other = (state(game(seed=seed).answer(*passing)).drawn for seed in (5, 5, 6))
    assert one == same != other


def test_only_the_tactical_deck_shows_the_next_budget():
    forms = game()
    said = forms.said
    [card] = state(forms.answer(*YOUR_FIRST, *ITS_OFFER)).drawn
    assert f"next budget is {CARDS[card].budget}" in said
    assert "budget" not in game(deck="normal").said + game(cards="real").said


def test_undo_says_what_to_put_back_keeps_the_circle_and_brings_the_same_cards():
    forms = game().answer(*YOUR_FIRST, *ITS_OFFER)
    before = state(forms)
    assert (
        "Put back its 2/2/5 as patch 1, then your 3/2 as patch 2, counting from the neutral token. "
        "You are on 0, the Automa on 0. You have 5 buttons."
    ) in forms.answer("u").said
    assert state(forms.answer("2")) == before


def test_redo_brings_back_one_undo_at_a_time_until_another_move_is_made():
    forms = game().answer("p", "n", "p", "n")
    after = state(forms)
    assert "Redone. You passed" in forms.answer("u", "u", "r").said
    assert len(forms.game.turns) == 2
    assert state(forms.answer("r")) == after
    assert "r redo" not in forms.answer("u", "1", "32").said


def test_any_turn_of_the_log_can_be_gone_back_to():
    forms = game().answer("p", "n", "c", "1", "9", "p", "n", "=")
    assert (
        "[1] You: pass, to 1 [2] Automa, card 16: pass, to 2 [2a] Your buttons: 9 [3] You"
        in forms.said
    )
    assert "You are on 1, the Automa on 0" in forms.answer("2", "y").said
    assert len(forms.answer("").game.events) == 1


def test_back_takes_away_only_the_last_answer():
    forms = game().answer(*YOUR_FIRST, *ITS_OFFER)
    assert "Patch 3: cost" in forms.answer("<").said
    assert "Patch 2: cost" in forms.answer("<").said
    assert state(forms.answer("<", "<")) == state(game())


def test_a_real_card_comes_first_and_survives_with_the_patches_named_so_far():
    forms = real().answer(*YOUR_FIRST)
    assert "Card drawn?" in forms.said
    resumed = Forms(forms.answer("5", "54").play.lines)
    assert "Card 5: budget 5" in resumed.said and "Patch 2: cost" in resumed.said


def test_only_the_patches_that_matter_to_the_card_are_asked_for():
    assert state(real("@patch 20 0/3").answer("p", "12")).automa.space == 2
    assert real("@patch 3 10/5").answer("p", "10").game.turns[-1].patch == Patch(10, 5, 6, 3)
    forms = real().answer("p", "3", "x", "32", "x")
    assert forms.game.turns[-1].move.position == 2
    assert "The Automa passes." in real().answer("p", "12", "n").said


def test_after_undo_a_real_card_goes_back_on_the_deck_and_is_offered_again():
    forms = real().answer("p", "12", "n", "u")
    assert "Card 12 goes back on the deck" in forms.said
    assert "Enter: 12" in forms.answer("1", "32").said
    assert "Enter: 12" in forms.answer("u", "r").said
    assert state(forms.answer("", "n")).drawn == (12,)


def test_a_real_card_that_came_out_already_gets_a_warning_and_is_played():
    forms = real().answer("p", "12", "n", "p", "12")
    assert "card 12 came out already" in forms.said
    assert state(forms.answer("n")).drawn == (12, 12)


@pytest.mark.parametrize(
    ("typed", "reason"), [("99", "No such patch"), ("32", "somewhere else"), ("z", "cost/time")]
)
def test_a_wrong_patch_is_queried_and_changes_nothing(typed, reason):
    forms = game().answer(*YOUR_FIRST)
    lines = forms.play.lines
    assert reason in forms.answer(typed).said
    assert forms.play.lines == lines


def test_a_patch_named_under_a_wrong_key_moves_to_where_it_is():
    forms = real().answer("2", "32", "u", "1", "32", "y")
    assert (forms.game.turns[0].move.position, state(forms).offer) == (1, (None, None, None))


def test_a_patch_of_another_edition_is_given_by_four_numbers():
    assert state(game().answer("1", "4/3/9/2")).you[:4] == (3, 1, 2, 9)


def test_seeming_unable_to_pay_warns_and_goes_on():
    forms = game().answer("1", "103")
    assert "I counted only 5 buttons" in forms.said
    assert state(forms).you.space == 3


def test_any_figure_can_be_corrected_and_the_correction_undone():
    forms = game().answer("c", "1", "9", "c", "2", "70", "c", "4", "4")
    assert (state(forms).you[1:4], state(forms).automa.buttons) == ((9, 0, 11), 4)
    assert (state(forms.answer("u")).you.buttons, state(forms).automa.buttons) == (9, 0)


def test_the_tokens_can_be_put_where_they_are():
    forms = game().answer("s", "2", "21", "21", "1")
    assert (state(forms).to_move, forms.play.lines[-1]) == (Side.YOU, "@tokens you:21 automa:21")


def test_the_automa_decides_again_by_the_same_card_from_the_patches_that_were_there():
    for forms in (game().answer("p"), game(cards="real").answer("p", "16")):
        forms.answer("32", "14", "76", "s", "4", "14 76 22", "3")
        assert (state(forms).drawn, forms.game.turns[-1].patch) == ((16,), Patch(1, 4, 7, 1))
        assert len(forms.game.turns) == 2


def test_once_back_in_step_the_old_order_is_only_offered():
    forms = real("@patch 2 3/2", "@patch 3 1/4", "@patch 4 7/6", "@patch 5 5/4")
    forms.answer("s", "1", "32 14 76", "1", "10")
    assert "Enter: 5/4" in forms.said


def test_a_misnamed_patch_makes_the_automa_decide_again_with_the_same_card():
    forms = game().answer(*YOUR_FIRST, *ITS_OFFER, "c", "8", "225", "86")
    assert (state(forms).drawn, forms.game.turns[1].patch) == ((16,), Patch(1, 4, 7, 1))


def test_a_misnamed_patch_that_changes_whose_turn_it_was_offers_to_go_back():
    forms = real().answer("1", "15", "5", "32", "x", "x", "12", "n", "p", "c", "8", "15", "71")
    assert "changes whose turn it was" in forms.said
    assert (forms.answer("y").game.turns, state(forms).offer[0]) == ([], Patch(7, 1, 5, 1))


def test_a_leather_patch_that_fits_nowhere_is_dropped():
    forms = real("@tokens you:19 automa:19").answer("1", "71")
    assert state(forms).you.covered == 5 + 1
    assert state(forms.answer("c", "leather")).you.covered == 5


def test_the_7x7_question_comes_once_and_is_then_a_key():
    assert "7×7 square" not in game("@you covered:48").said
    forms = real("@you covered:49", "@automa space:9")
    assert "full 7×7 square?" in forms.said
    assert "square?" not in forms.answer("n", "1", "32").said
    assert state(forms.answer("t")).tile_owner is Side.YOU


def test_a_claim_still_counts_just_after_the_automa_answered_by_taking_the_tile():
    forms = game("@tokens you:40 automa:40", "@you covered:60 no-7x7").answer("1", "32", "n")
    assert "It takes the 7×7 tile" in forms.said
    assert state(forms.answer("t")).tile_owner is Side.YOU


def test_a_claim_withdrawn_after_the_marker_gives_the_automa_the_tile():
    forms = game("@you covered:49 7x7", "@tokens you:42 automa:44").answer("c", "no full")
    assert "the 7×7 tile is its own" in forms.said
    assert forms.scored.sheet.players[1].total == 7


def test_light_mode_keeps_one_deck_the_leather_and_only_the_automas_figures():
    forms = game("@mode light", "@tokens you:17 automa:18")
    assert "still your turn" in forms.answer("18").said
    forms = Forms(forms.answer("19", "33").play.lines).answer("n")
    assert "Remove the leather on 20" in forms.said and "Ana" not in forms.said
    assert "Patch 1: cost" in forms.answer("53").said
    while state(forms).to_move:
        forms.answer("n")
    assert state(forms).drawn == (16, 19)
    assert "total: 15" not in forms.answer("").said
    you, automa = forms.answer("23 4").scored.sheet.players
    assert (you.total, automa.total) == (15, 7 + 1)


def test_the_set_up_is_saved_answer_by_answer_and_remembered():
    forms = Forms(["Ana:"]).answer("", "5", "1", "2")
    assert "Which deck?" in Forms(forms.play.lines).said
    forms.answer("2").play = forms.play._replace(lines=("Ana:",))
    assert "Put a button on space 35" in forms.answer("").said
    assert state(forms).setup[:3] == (5, "tactical", "revised")


def test_the_coach_first_asks_for_the_offer_and_takes_the_move():
    forms = game("@tokens you:46 automa:47", "@patch 1 3/2")
    assert "margin" not in forms.said
    forms.answer("!", "14", "76")
    assert "Take 2 (1/4)" in forms.said and "cannot pay for 3" in forms.said
    assert forms.answer("2").game.turns[0].patch == Patch(1, 4, 7, 1)


@pytest.mark.parametrize("typed", ["3210314", "32 103 14"])
def test_the_next_three_patches_need_no_spaces(typed):
    offer = state(real().answer("s", "1", typed)).offer
    assert [patch[:2] for patch in offer] == [(3, 2), (10, 3), (1, 4)]

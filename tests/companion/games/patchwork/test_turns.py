"""The guided game against the Automa, key by key, with no quilt."""

import pytest

from scorers.patchwork import CARDS, Patch, Side
from tests.tools.patchwork_player import PatchworkPlayer, Screen
from tests.tools.terminal import END

# You take 3/2, and the Automa sees 2/2/5, 1/4 and 7/6.
YOUR_FIRST, ITS_OFFER = "2 32", "225 14 76"


def game(*lines, deck="tactical", cards="ours", seed=5):
    settings = "@level 3", f"@deck {deck}", f"@cards {cards}", f"@seed {seed}"
    screen = Screen("Ana:", "@ruling same-space=not-overtaking", *settings, *lines)
    if "The whole circle" in screen.said:
        screen.press("s")
    return screen.choose("Start") if "Lay out the game" in screen.said else screen


def real(*lines):
    return game(*lines, deck="normal", cards="real")


def set_figure(screen, label, value):
    return screen.press("c").choose("Buttons and other").press(label, str(value), END, "\r")


@pytest.mark.parametrize("keys", ["\r", " ", "7\r"])
def test_enter_alone_or_a_wrong_key_makes_no_move(keys):
    assert not game().press(keys).game.events


def test_the_screen_has_both_sides_figures_and_tells_a_shared_space_from_neighbours():
    said = game().press(YOUR_FIRST, ITS_OFFER).said
    assert "Y You 2 2 1 77 A Automa 2 0 Y&A" in said
    assert " AY " in game("@tokens you:9 automa:8").said


def test_the_automas_move_comes_with_its_card_and_its_reasons():
    said = game().press(YOUR_FIRST, ITS_OFFER).said.replace("█", "")
    assert "Card 16, budget 3. Not 1/4 (overtakes), 7/6 (too dear)." in " ".join(said.split())
    assert "Move the Automa from 0 to 2." in said


def test_a_pass_names_its_buttons_and_its_income_apart():
    screen = game("@tokens you:4 automa:4", "@you income:2").press("p")
    assert "You passed: go to 5 and collect 1 button plus 2 of income." in screen.said


@pytest.mark.parametrize(("reading", "position"), [("1", 1), ("2", 2)])
def test_the_open_ruling_is_asked_for_when_it_first_changes_a_choice(reading, position):
    lines = "Ana:", "@level 3", "@deck normal", "@cards real", "@tokens you:22 automa:20"
    assert "Agree on a rule" not in Screen(*lines, "@next 3/2 3/1 5/4").press("7").said
    screen = Screen(*lines, "@next 3/2 3/1 5/4").press("5")
    assert "Agree on a rule" in screen.said and not screen.game.turns
    assert screen.press(reading, "\r\r\r").game.turns[0].move.position == position


def test_the_same_seed_draws_the_same_cards_and_another_does_not():
    one, same, other = (game(seed=seed).press("pn" * 3).state.drawn for seed in (5, 5, 6))
    assert one == same != other


def test_only_the_tactical_deck_shows_the_next_budget():
    screen = game()
    said = screen.said
    [card] = screen.press(YOUR_FIRST, ITS_OFFER).state.drawn
    assert f"next budget is {CARDS[card].budget}" in said
    assert "budget" not in game(deck="normal").said + game(cards="real").said


def test_undo_says_what_to_put_back_keeps_the_circle_and_brings_the_same_cards():
    screen = game().press(YOUR_FIRST, ITS_OFFER)
    before = screen.state
    assert (
        "Put back its 2/2/5 as patch 1, then your 3/2 as patch 2, counting from the neutral token. "
        "You are on 0, the Automa on 0. You have 5 buttons."
    ) in screen.press("u").said
    assert screen.press("2").state == before


def test_redo_brings_back_one_undo_at_a_time_until_another_move_is_made():
    screen = game().press("pnpn")
    after = screen.state
    assert "Redone. You passed" in screen.press("uur").said
    assert len(screen.game.turns) == 2
    assert screen.press("r").state == after
    assert "r Redo" not in screen.press("u1 32").said


def test_a_press_that_arrives_twice_is_made_once():
    screen = game().press("pn")
    navigator, form = screen.cursor.driver, screen.cursor.form
    navigator.press(form.id, "pass")
    navigator.press(form.id, "undo")
    assert len(screen.game.turns) == 3


def test_any_turn_of_the_log_can_be_gone_back_to():
    screen = set_figure(game().press("pn"), "", 9).press("pn=")
    assert "3) You: pass, to 3 Your buttons: 9 2) Automa, card 16: pass, to 2 1) You" in screen.said
    assert "You are on 1, the Automa on 0" in screen.press("2y\r").said
    assert len(screen.game.events) == 1


def test_back_takes_away_only_the_last_answer():
    screen = game().press(YOUR_FIRST, ITS_OFFER)
    assert "Patch 3: cost" in screen.press("<").said
    assert "Patch 2: cost" in screen.press("<").said
    assert screen.press("<<").state == game().state


def test_a_real_card_comes_first_and_survives_with_the_patches_named_so_far():
    screen = real().press(YOUR_FIRST)
    assert "Draw a card" in screen.said
    said = Screen(*screen.press("5 54").lines).said
    assert "card 5, with budget 5" in said and "Patch 2: cost" in said


@pytest.mark.parametrize(("keys", "card"), [("1\r", 1), ("10", 10), ("7", 7)])
def test_a_card_needs_enter_only_if_its_number_begins_another(keys, card):
    assert real().press("p", keys).game.draw.card == card


def test_only_the_patches_that_matter_to_the_card_are_asked_for():
    assert real("@patch 20 0/3").press("p12").state.automa.space == 2
    assert real("@patch 3 10/5").press("p10").game.turns[-1].patch == Patch(10, 5, 6, 3)
    assert real().press("p3x32x").game.turns[-1].move.position == 2
    assert "The Automa passes." in real().press("p12n").said


def test_after_undo_a_real_card_goes_back_on_the_deck_and_is_offered_again():
    screen = real().press("p12nu")
    assert "Card 12 goes back on the deck" in screen.said
    assert "Card 12 again" in screen.press("1 32").said
    assert "Card 12 again" in screen.press("ur").said
    assert screen.press("\rn").state.drawn == (12,)


def test_a_real_card_that_came_out_already_gets_a_warning_and_is_played():
    screen = real().press("p12n", "p12")
    assert "card 12 came out already" in screen.said
    assert screen.press("n").state.drawn == (12, 12)


@pytest.mark.parametrize("keys", ["224", "22\r2", "2/2/4\r", "2/2\r2", "2 2 4\r"])
def test_patches_that_share_a_cost_and_a_time_are_told_apart(keys):
    assert real().press("1", keys).game.turns[0].patch == Patch(2, 2, 4, 0)


def test_those_patches_are_drawn_while_their_name_is_being_typed():
    assert "Type 223 Type 224 Type 225 3 squares 4 squares" in real().press("1 22").said


@pytest.mark.parametrize(
    ("typed", "reason"), [("99", "No such patch"), ("32", "somewhere else"), ("z", "cost/time")]
)
def test_a_wrong_patch_is_queried_and_changes_nothing(typed, reason):
    screen = game().press(YOUR_FIRST)
    lines = screen.lines
    assert reason in screen.press(typed, "\r").said
    assert screen.lines == lines


def test_a_patch_named_under_a_wrong_key_moves_to_where_it_is():
    screen = real().press("2 32u", "1 32\ry\r")
    assert (screen.game.turns[0].move.position, screen.state.offer) == (1, (None, None, None))


def test_a_patch_of_another_edition_is_given_by_four_numbers():
    assert game().press("1 4/3/9/2\r").state.you[:4] == (3, 1, 2, 9)


def test_seeming_unable_to_pay_is_confirmed_and_the_patch_stays_named():
    screen = game().press("1 103")
    assert "It costs 10, and I count 5 buttons" in screen.said
    assert "Take 10/3: too dear" in screen.press("\r").said and not screen.game.turns
    assert screen.press("1y\r").state.you.space == 3


def test_any_figure_can_be_corrected_and_the_correction_undone():
    screen = set_figure(set_figure(game(), "your e", 70), "the aut", 4)
    assert (screen.state.you[1:4], screen.state.automa.buttons) == ((5, 0, 11), 4)
    assert (screen.press("u").state.you.covered, screen.state.automa.buttons) == (11, 0)


def test_the_tokens_can_be_put_where_they_are():
    screen = game().press("s").choose("Where the tokens").press("21\r21\r\r").choose("Mine")
    assert (screen.state.to_move, screen.lines[-1]) == (Side.YOU, "@tokens you:21 automa:21")


def test_the_automa_decides_again_by_the_same_card_from_the_patches_that_were_there():
    for screen in (game().press("p"), game(cards="real").press("p16")):
        screen.press("32 14 76s").choose("The three that").press("14 76 224")
        assert (screen.state.drawn, screen.game.turns[-1].patch) == ((16,), Patch(1, 4, 7, 1))
        assert len(screen.game.turns) == 2


def test_once_back_in_step_the_old_order_is_only_offered():
    screen = real("@patch 2 3/2", "@patch 3 1/4", "@patch 4 7/6", "@patch 5 5/4")
    screen.press("s").choose("The next three").press("321476", "1", "10")
    assert "> It is 5/4" in screen.said


def test_a_misnamed_patch_makes_the_automa_decide_again_with_the_same_card():
    screen = game().press(YOUR_FIRST, ITS_OFFER, "c").choose("A misnamed").press("225 86")
    assert (screen.state.drawn, screen.game.turns[1].patch) == ((16,), Patch(1, 4, 7, 1))


def test_a_misnamed_patch_that_changes_whose_turn_it_was_offers_to_go_back():
    screen = real().press("1 15", "5 32xx", "12n", "pc").choose("A misnamed").press("15 71")
    assert "changes whose turn it was" in screen.said
    assert (screen.press("y\r").game.turns, screen.state.offer[0]) == ([], Patch(7, 1, 5, 1))


def test_a_leather_patch_that_fits_nowhere_is_dropped():
    screen = real("@tokens you:19 automa:19").press("1 71y\r")
    assert screen.state.you.covered == 5 + 1
    assert screen.press("c").choose("A leather patch").state.you.covered == 5


def test_the_7x7_question_comes_once_and_is_then_a_key():
    assert "7×7 square" not in game("@you covered:48").said
    screen = real("@you covered:49", "@automa space:9")
    assert "full 7×7 square?" in screen.said
    assert "square?" not in screen.press("n1 32").said
    assert screen.press("t").state.tile_owner is Side.YOU


def test_a_claim_still_counts_just_after_the_automa_answered_by_taking_the_tile():
    screen = game("@tokens you:40 automa:40", "@you covered:60 no-7x7").press("1 32n")
    assert "It takes the 7×7 tile" in screen.said
    assert screen.press("t").state.tile_owner is Side.YOU


def test_a_claim_withdrawn_after_the_marker_gives_the_automa_the_tile():
    screen = game("@you covered:49 7x7", "@tokens you:42 automa:44").press("c").choose("I have no")
    assert "the 7×7 tile is its own" in screen.said
    assert screen.session.scored.sheet.players[1].total == 7


def test_light_mode_keeps_one_deck_the_leather_and_only_the_automas_figures():
    screen = game("@mode light", "@tokens you:17 automa:18")
    assert "from 19 to 53" in screen.press("18").said
    screen = Screen(*screen.press("\r19\r33").lines).press("n")
    assert "Remove the leather on 20" in screen.said and "Coach" not in screen.said
    assert "Patch 1: cost" in screen.press("53\r").said
    while screen.state.to_move:
        screen.press("n")
    assert screen.state.drawn == (16, 19)
    assert "Total: 15" in screen.press("23\r4").said
    you, automa = screen.press("\r\r").session.scored.sheet.players
    assert (you.total, automa.total) == (15, 7 + 1)


def test_the_set_up_keeps_the_quilt_unless_told_not_to_and_is_remembered():
    screen = Screen("Ana:").press("5\r2\r\r2\r\r\r")
    assert "Put a button on space 35" in screen.said and screen.state.quilt
    again = Screen("Ana:", memory=screen.session.conditions.memory).press("\r")
    assert again.state.setup[:3] == (5, "tactical", "revised")
    assert not Screen("Ana:").press("\r\r\r\r2\r\r").state.quilt


def test_light_mode_by_its_option_is_not_remembered():
    screen = Screen("Ana:", "@mode light").press(END, "\r")
    assert "patchwork/mode" not in screen.session.conditions.memory and not screen.state.quilt


@pytest.mark.parametrize(("mode", "shown"), [("2", "All but my quilt"), ("3", "Only the Automa")])
def test_playing_again_offers_the_same_set_up(mode, shown):
    screen = Screen("Ana:").press("4\r\r\r\r", mode, "\r\r")
    screen.session.rematch()
    said = screen.press("<").said
    assert "Master" in said and shown in said and "> [ Done ]" in said


def test_the_whole_circle_is_named_at_set_up_and_never_asked_for_again():
    player, screen = PatchworkPlayer(seed=1), Screen("Ana:", "@level 3", "@deck normal", "@seed 1")
    screen.choose("Name the whole circle").press("22\r1", "<")
    assert "Lay out the game" in screen.said
    screen.choose("Name the whole circle")
    while patch := player.patch_asked_for(screen.said, screen.state):
        screen.press("/".join(map(str, patch)), "\r")
        screen = Screen(*screen.lines) if len(screen.lines) == 12 else screen
    assert [slot.patch for slot in screen.state.circle] == list(player.circle.values())
    player.play(screen.choose("Start"))
    assert player.enters_spared == 0 and not screen.state.to_move


def test_the_coach_first_asks_for_the_offer_and_then_stays_on():
    screen = game("@tokens you:46 automa:49", "@patch 1 3/2")
    assert "wins" not in screen.said
    said = screen.press("!14 76").said
    assert "Coach: " in said and "Take 1/4: -" in said and "Take 7/6: too dear" in said
    assert "The coach needs all three" in screen.press("1").said
    assert "Take patch 3" in screen.press("!").said

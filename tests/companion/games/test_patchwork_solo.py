"""The guided game against the Automa."""

import pytest
from companion.plays.results import rescore

from companion.log import plays
from scorers.patchwork import CARDS, Patch, Side
from tests.tools.evenings import answers
from tests.tools.patchwork_player import PatchworkPlayer
from tests.tools.program import totals_of
from tests.tools.terminal import Terminal

NORMAL, TACTICAL, REAL_CARDS = (answers(f"Ana|3|{deck}|1|0") for deck in ("1|1", "2|1", "1|2"))
# You take 3/2, and the Automa sees 2/2/5, 1/4 and 7/6.
FIRST_TURNS = answers("2|32", "22|2", "14|76")


def solo(play_id=1):
    return rescore(plays.load(play_id).play).table.solo


def play(companion, *given, seed=5):
    return companion.answering(
        "patchwork", "--seed", seed, answers=[it for part in given for it in part]
    )


def fits_a_phone(terminal):
    assert any(line.startswith("Level ") for line in terminal.visible), terminal.text
    assert not terminal.too_wide()


@pytest.mark.parametrize("settings", [TACTICAL, REAL_CARDS], ids=["our draws", "real cards"])
def test_a_whole_game_killed_and_resumed_midway(settings, companion):
    player = PatchworkPlayer(seed=2)
    with Terminal("patchwork", columns=40) as terminal:
        terminal.answer(*settings)
        player.play(terminal, until_turn=17, watch=fits_a_phone)
        screen = terminal.visible
    with Terminal("resume", columns=40) as terminal:
        top = max(n for n, line in enumerate(screen) if line.startswith("Level "))
        assert terminal.visible[top - len(screen) :] == screen[top:]
        player.play(terminal, watch=fits_a_phone)
        terminal.press(" ")

    state, [saved] = solo(), companion.json("history")
    assert (state.you.space, state.automa.space, saved["finished"]) == (53, 53, True)
    assert all(player.circle[place] == patch for place, patch in state.setup.known.items())
    you, automa = state.you, state.automa
    tile = {side: "7x7" * (state.tile_owner is side) for side in Side}
    assert totals_of(saved) == companion.totals(
        *("patchwork", "score", "@level 3"),
        f"Ana: buttons:{you.buttons} empty:{max(0, 81 - you.covered)} {tile[Side.YOU]}",
        f"Automa: buttons:{automa.buttons} patches:{automa.button_patches} {tile[Side.AUTOMA]}",
    )
    assert companion.totals("patchwork", "score", stdin=companion("export").out) == totals_of(saved)


def test_a_wrong_key_is_refused_at_once_and_a_habitual_enter_does_nothing():
    with Terminal("patchwork", "--seed", 5) as terminal:
        terminal.answer(*TACTICAL)
        terminal.press("7")
        assert "Press one of: 1 2 3 p u c" in terminal.said
        terminal.press("2\r")
        terminal.answer("32")
        assert "You took 3/2" in terminal.said


def test_the_same_seed_draws_the_same_cards_and_another_does_not(companion):
    passing = answers("p|32|14|76", *["p"] * 3)
    play(companion, NORMAL, passing)
    for seed in (5, 6):
        play(companion, ["", "", "0"], passing, seed=seed)
    assert solo(1).drawn == solo(2).drawn != []
    assert solo(3).drawn[:1] != solo(1).drawn[:1]


def test_undo_keeps_the_circle_and_brings_the_same_cards_after_a_resume(companion):
    play(companion, TACTICAL, FIRST_TURNS, ["54"])
    before = solo()
    companion.answering("resume", answers=["u"])
    assert (solo().turns, solo().setup.known) == ((), before.setup.known)
    companion.answering("resume", answers=["2", ""])
    assert [turn.move for turn in solo().turns] == [turn.move for turn in before.turns]


def test_after_undo_a_real_card_is_offered_again(companion):
    play(companion, REAL_CARDS, FIRST_TURNS, ["12", "u"])
    assert "Card drawn? Enter: 12" in companion.answering("resume", answers=["2"]).said


def test_a_real_card_cannot_come_out_twice(companion):
    outcome = play(companion, REAL_CARDS, FIRST_TURNS, ["12", "p", "12", "13"])
    assert "Card 12 came out already" in outcome.said
    assert solo().drawn == [12]


def test_only_the_tactical_deck_shows_the_next_budget(companion):
    said = play(companion, TACTICAL, FIRST_TURNS).said
    assert f"next budget is {CARDS[solo().drawn[0]].budget}" in said
    said = play(companion, ["", "n", *NORMAL[1:]], FIRST_TURNS[:-1]).said
    assert "budget is" not in said
    assert "Card " not in said


@pytest.mark.parametrize(
    ("typed", "reason"), [("99", "No such patch"), ("32", "named before"), ("x", "cost/time")]
)
def test_a_wrong_patch_is_asked_again_and_changes_nothing(typed, reason, companion):
    assert reason in play(companion, NORMAL, ["2", "32", typed]).said
    assert len(solo().setup.known) == 2


def test_a_patch_of_another_edition_is_given_by_four_numbers(companion):
    play(companion, NORMAL, ["1", "4/3/9/2"])
    assert solo().you[:4] == (3, 1, 2, 9)


def test_seeming_unable_to_pay_warns_and_goes_on(companion):
    assert "I counted only 5 buttons" in play(companion, NORMAL, ["1", "103"]).said
    assert solo().you.space == 3


def test_any_figure_can_be_corrected_and_the_correction_undone(companion):
    play(companion, NORMAL, answers("c|2|9", "c|5|70", "c|6|4"))
    assert (solo().you.buttons, solo().you.covered, solo().automa.buttons) == (9, 11, 4)
    companion.answering("resume", answers=["u"])
    assert (solo().you.buttons, solo().automa.buttons) == (9, 0)


def test_a_misnamed_patch_makes_the_automa_decide_again_with_the_same_card(companion):
    play(companion, TACTICAL, FIRST_TURNS)
    assert (solo().drawn, solo().turns[1].patch) == ([16], Patch(2, 2, 5, 0))
    companion.answering("resume", answers=answers("c|1|225|82"))
    assert solo().turns[1].patch == Patch(2, 2, 5, 0)  # 8/2 is no patch, so nothing changed
    companion.answering("resume", answers=["86"])
    assert (solo().drawn, solo().turns[1].patch) == ([16], Patch(1, 4, 7, 1))


def test_a_leather_patch_that_fits_nowhere_is_dropped(companion):
    play(companion, NORMAL, answers("c|7|19", "c|3|19", "1|71"))
    assert solo().you.covered == 5 + 1
    companion.answering("resume", answers=["c", "2"])
    assert solo().you.covered == 5


def test_the_7x7_question_comes_only_with_49_squares(companion):
    assert "full 7×7" not in play(companion, NORMAL, answers("c|5|33")).said
    assert "full 7×7" in companion.answering("resume", answers=answers("c|5|32", "y")).said
    assert solo().tile_owner is Side.YOU


def test_the_set_up_is_remembered(companion):
    play(companion, answers("Ana|5|2|1|2|0"))
    outcome = play(companion, ["", "", "0"])
    assert "Put a button on space 35" in outcome.said
    assert solo(2).setup[:3] == (5, "tactical", "revised")


def test_a_reading_that_would_have_changed_a_move_cannot_be_worked_out(companion):
    play(companion, TACTICAL, FIRST_TURNS)
    [reading] = companion.json("patchwork", "dispute", "--play", 1)["undetermined"]
    assert (reading["ruling"], "turn 2" in reading["reason"]) == ("same-space", True)


def test_the_final_figures_can_be_corrected_after_the_game(companion):
    play(companion, NORMAL, answers("c|7|53", "c|3|53", ""))
    assert companion.totals("show") == {"Ana": 5 - 2 * 81, "Automa": 7}
    companion.answering("edit", "--ask", answers=answers("1|2|4"))
    assert companion.totals("show") == {"Ana": 5 - 2 * 4, "Automa": 7}


def test_correcting_the_automas_space_settles_the_7x7_tile(companion):
    play(companion, NORMAL, answers("c|7|41"))
    assert solo().tile_owner is Side.AUTOMA
    companion.answering("resume", answers=answers("c|7|40"))
    assert solo().tile_owner is None


def test_a_mistaken_7x7_claim_is_withdrawn(companion):
    play(companion, NORMAL, answers("c|5|32", "y", "c|no full"))
    assert (solo().tile_owner, solo().may_have_won_tile) == (None, False)

"""Names at the start, and players who join, are renamed or leave."""

import pytest

from companion.errors import Refusal
from companion.interview.players import LAST_GROUP
from tests.tools.forms import Desk

ROUND_ONE = ("Ana: 4r 3g", "Luis: 2b")
PLAYERS, ADD, RENAME, LEAVE, REMOVE = "01234"


@pytest.mark.parametrize(
    "typed", [["Ana María", "Luis"], ["Ana María, Luis"], ["Ana María y Luis"], ["Ana María;Luis,"]]
)
def test_names_come_one_at_a_time_or_together(typed):
    desk = Desk("patios").answer(*typed, "")
    assert (desk.scored.names, desk.form.title) == (["Ana María", "Luis"], "Any variants?")


def test_the_last_group_takes_one_key():
    desk = Desk("patios", memory={LAST_GROUP: "Ana\nLuis"})
    assert "1. Ana 2. Luis" in desk.shown()
    assert (desk.answer("").scored.names, desk.keys) == (["Ana", "Luis"], 1)


def test_a_last_group_too_big_for_the_box_is_not_offered():
    with pytest.raises(Refusal, match="Type a name"):
        Desk("patzcuaro", memory={LAST_GROUP: "\n".join("ABCDE")}).answer("")


@pytest.mark.parametrize("name", ["2", "3r 2g", "4 players", "..."])
def test_a_name_that_looks_like_something_else_is_queried(name):
    desk = Desk("patios").answer(name)
    assert f'really called "{name}"' in desk.shown()
    assert desk.answer("").scored.names == []
    assert desk.answer(name, "y").scored.names == [name]


@pytest.mark.parametrize("name", ["a:b", "x" * 41, "ANA", "Eva, eva", "\x1b[31m"])
def test_a_name_that_would_not_read_back_is_refused(name):
    with pytest.raises(Refusal):
        Desk("patios").answer("Ana", name)


def test_going_back_takes_the_last_name_away():
    desk = Desk("patios").answer("Ana", "Lusi").back()
    assert (desk.scored.names, desk.form.title) == (["Ana"], "Anyone else?")


def test_a_latecomer_is_asked_for_what_they_missed_and_no_number_moves():
    desk = Desk("patios", *ROUND_ONE, "Ana: 1r")
    before = {row: entry.label for row, entry in desk.rows.items() if entry.is_answered}
    desk.open(PLAYERS).answer(ADD, "Eva")
    assert desk.form.title == "Round 1 · Eva"
    assert before.items() <= {row: entry.label for row, entry in desk.rows.items()}.items()


def test_a_rename_keeps_the_seat_and_the_entries():
    desk = Desk("patios", *ROUND_ONE).open(PLAYERS).answer(RENAME, "1", "Anna")
    assert desk.totals == {"Anna": 10, "Luis": 2}


def test_whoever_leaves_keeps_their_score_is_asked_no_more_and_can_come_back():
    desk = Desk("patios", *ROUND_ONE).open(PLAYERS).answer(LEAVE, "Luis", "1r", "1r")
    assert (desk.form.title, desk.totals) == ("Coins", {"Ana": 12, "Luis": 2})
    assert desk.open(PLAYERS).answer(LEAVE, "Luis").form.title == "Round 2 · Luis"


def test_no_spirit_pays_or_robs_a_player_who_has_left():
    desk = Desk("rice-paddy", "Ana:", "Luis:").answer("", "14 19", "", "")
    desk.open(PLAYERS).answer(LEAVE, "Luis", "3", "", "4", "")
    assert desk.totals == {"Ana": 0, "Luis": 5}


def test_removing_a_player_asks_first():
    desk = Desk("patios", *ROUND_ONE).open(PLAYERS).answer(REMOVE, "2", "")
    assert desk.scored.names == ["Ana", "Luis"]
    assert desk.open(PLAYERS).answer(REMOVE, "2", "y").totals == {"Ana": 10}


def test_an_edit_moves_no_seat():
    desk = Desk("rice-paddy", "@round 1", "Ana: spirits:3", "Luis: spirits:4")
    desk.open(10).retype("0 4")
    assert desk.scored.names == ["Ana", "Luis"]


def test_a_line_with_a_new_name_says_that_it_seated_someone():
    assert Desk("patios", *ROUND_ONE).answer("Anna: 3r").said == "Now playing too: Anna."


def test_a_line_that_no_form_shows_is_on_the_board_as_notation():
    desk = Desk("patios", "@ruling clay=shared-cards", "Ana: 3b bal:bxxx")
    assert (desk.open(91).form.text, desk.totals) == ("@ruling clay=shared-cards", {"Ana": 7})
    desk.retype("")
    assert desk.totals == {"Ana": 3}

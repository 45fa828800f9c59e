"""`turn`, `advise`, `review`, and the final count by forms."""

import pytest

from companion.errors import Refusal
from companion.games.patchwork import GAME
from companion.games.patchwork.guide import EVENING
from tests.tools.seats import Seat, session_of, totals

TURN = ("patchwork", "turn", "--card", 9, "--automa", 12, "--you", 15)
OFFER = ("3/2", "1/4", "2/2/4")
LATE = ("@level 3", "Ana:", "@tokens you:44 automa:45", "@you covered:60", "@next 3/2 7/6 1/4")


@pytest.mark.parametrize(
    "lines",
    [
        "card:9 automa:12 you:15 32 14 224",
        "card: 9\nautoma: 12, you: 15\n3/2\n1/4 # the cross\n2/2/4",
        "@carta 9\n@tile-taken\n@automa 12 tú:15\n3/2, 1/4, 2/2/4",
    ],
)
def test_a_turn_can_come_from_standard_input(lines, companion):
    assert companion.json("patchwork", "turn", stdin=lines) == companion.json(*TURN, *OFFER)


def test_a_turns_options_come_before_its_words(companion):
    assert companion.json(*TURN, "card:1", *OFFER)["card"] == 9


def test_a_turn_draws_from_the_deck_that_is_named(companion):
    arguments = ("patchwork", "turn", "--automa", 0, "--you", 1, "3/2", "--deck", "tactical")
    drawn = {companion.json(*arguments, "--seed", seed)["card"] for seed in range(12)}
    assert len(drawn) > 4 and drawn <= set(range(13, 25))


def test_a_turn_follows_the_reading_in_force_and_names_the_other(companion):
    turn = ("patchwork", "turn", "--card", 5, "--automa", 20, "--you", 22, "3/2", "3/1", "5/4")
    assert "same-space=overtaking it takes patch 2" in companion(*turn).said
    line = "@ruling same-space=overtaking"
    assert companion.json(*turn, line)["position"] == 2
    assert companion.json(*turn, line, "--ruling", "same-space=not-overtaking")["position"] == 1


@pytest.mark.parametrize(
    ("more", "reasons"),
    [
        (["2/2"], ["2/2/3, 2/2/5 or 2/2/4"]),
        ([*OFFER, "7/6"], ["Only the next 3"]),
        (["9/9", "--level", 6], ["No such patch", "--level 6"]),
        (["3/2", "--deck", "tactical"], ["not in that deck"]),
        (["3/2", "level:2", "level:3"], ["Keep only one"]),
        (["3/2", "winner"], ["no part"]),
        ([], ["Name the patches"]),
    ],
)
def test_a_wrong_turn_is_refused_with_every_reason(more, reasons, companion):
    said = companion.refusal(*TURN, *more)
    assert all(reason in said for reason in reasons), said


def test_a_turn_asks_for_the_rest_and_for_the_level_only_at_a_marker(companion):
    answers = ["12", "15", "9", "32 14 22", "2"]
    said = companion.answering("patchwork", "turn", "--ask", answers=answers).said
    assert "Move it from 12 to 14" in said and "level" not in said
    said = companion.answering(
        "patchwork", "turn", "--ask", answers=[40, 42, 9, 32, "", 3, "n"]
    ).said
    assert "It takes the 7×7 tile" in said


def advice(companion, *lines):
    return companion.json("patchwork", "advise", *LATE, *lines)


def test_advice_lists_each_move_that_can_be_paid_for_best_first(companion):
    advised = advice(companion, "@deck normal")
    options = advised["options"]
    assert (advised["game"], advised["player"]) == ("patchwork", "Ana")
    assert {option["move"] for option in options} == {"take:1", "take:3", "pass"}
    assert options == sorted(options, key=lambda option: -option["margin"])
    assert all(0 <= option["win"] <= 1 and option["text"] for option in options)
    assert "a patch may not fit" in companion("patchwork", "advise", *LATE, "@deck normal").said


def test_the_same_visible_position_gets_the_same_advice_whatever_the_seed(companion):
    def top_card(deck, seed):
        position = session_of("patchwork", *LATE, deck, f"@seed {seed}").scored.table
        return position.top_card(position.game.state)

    normal, tactical = "@deck normal", "@deck tactical"
    assert top_card(normal, 0) != top_card(normal, 1)
    assert advice(companion, normal, "@seed 0") == advice(companion, normal, "@seed 1")
    seed_for = {top_card(tactical, seed): f"@seed {seed}" for seed in range(40)}
    one, same_back, other = (advice(companion, tactical, seed_for[card]) for card in (15, 16, 23))
    assert one == same_back != other


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["Ana: buttons:3 empty:4"], "needs a solo game"),
        ([*LATE, "@deck normal", "@you pass"], "Automa's turn"),
        ([*LATE, "@deck normal", "@tokens you:53 automa:53"], "is over"),
        (["@level 3", "@deck normal", "@mode light"], "light mode"),
    ],
)
def test_advice_is_for_the_players_turn_of_a_game_that_we_follow(lines, reason, companion):
    assert reason in companion.refusal("patchwork", "advise", *lines)


def test_with_no_lines_the_coach_asks_for_the_position(companion):
    answers = ["Fellow", "", "", 44, 45, "", "", 21, "", "", "", "32 76 14"]
    asked = companion.answering("patchwork", "advise", "--ask", answers=answers)
    assert asked.out == companion("patchwork", "advise", *LATE, "@deck normal").out


def test_the_review_names_a_bad_move_and_none_of_the_coachs_own(companion):
    lines = ["@level 3", "@deck normal", "@tokens you:52 automa:53", "@next 3/2 7/6 1/4"]
    [move] = companion.json("patchwork", "review", *lines, "@you pass")["moves"]
    assert (move["turn"], move["cost"], move["better"]["move"]) == (1, 14 + 1 - 1 - 1, "take:3")
    assert companion.json("patchwork", "review", *lines, "@you take:3")["moves"] == []


def test_a_reading_that_would_have_changed_a_move_cannot_be_worked_out(companion):
    lines = ["@level 3", "@deck tactical", "Ana:", "@patch 2 3/2", "@you take:2", "@next 225 14 76"]
    found = companion.json("patchwork", "dispute", *lines, "@automa card:16 take:1")
    [reading] = found["undetermined"]
    assert (reading["ruling"], "turn 2" in reading["reason"]) == ("same-space", True)


def test_two_people_count_their_quilts_at_once_and_share_one_tile():
    session = session_of("patchwork", "Ana:", "Luis:")
    ana, luis = Seat(session, "Ana"), Seat(session, "Luis")
    assert "Total: 9" in luis.set("Buttons", 9).set("Empty", 0).said
    ana.fill({"Buttons": 23, "Empty": 4, "Has the 7×7": True})
    with pytest.raises(Refusal, match="7×7 tile"):
        luis.fill({"Has the 7×7": True})
    luis.fill({"Has the 7×7": False})
    assert totals(session) == {"Ana": 22, "Luis": 9}


def test_a_count_must_be_whole_and_is_corrected_in_place():
    seat = Seat(session_of("patchwork", "Ana:", "Luis:"))
    with pytest.raises(Refusal, match="Empty squares"):
        seat.fill({"Buttons": 23})
    seat.fill({"Empty": 4}).fill({"Buttons": 0, "Empty": 0}).press("Ana").fill({"Empty": 5})
    assert totals(seat.session) == {"Ana": 13, "Luis": 0}


@pytest.mark.parametrize(("first", "winners"), [("2", ["Luis"]), ("3", ["Ana", "Luis"])])
def test_two_people_go_from_the_count_to_the_log(first, winners, companion):
    answers = ["Ana, Luis", 23, 4, "", 15, 0, "", first, "", ""]
    outcome = companion.answering("patchwork", answers=answers)
    assert outcome.status == 0 and "@seed" not in outcome.said
    [saved] = companion.json("history")
    assert (saved["finished"], saved["winners"]) == (True, winners)


def test_score_asks_the_automa_only_for_what_its_level_scores(companion):
    answers = ["Ana", "", 4, 28, 4, "", 10, 5, "y", ""]
    said = companion.answering("patchwork", "score", "--ask", answers=answers).said
    assert "Automa 22" in said and "Patches with buttons" not in said


def test_a_solo_game_seats_nobody_else():
    seat = Seat(session_of("patchwork")).write("Ana").type_lines("@level 3", "@deck normal")
    assert seat.session.entries[0].is_answered
    with pytest.raises(Refusal, match="Every seat is taken"):
        seat.press("Start").press("All entries").press("Players").press("Add a player")


def test_the_record_at_a_level_suggests_the_next_after_three_wins():
    lines = "@level 4", "Ana: buttons:9 empty:0", "Automa: buttons:1 patch-buttons:0"
    scored = session_of("patchwork", *lines).scored
    record = EVENING.closing(scored, lambda name, level: [True, False, True, True])
    assert record == "Level 4, Master: you have won 3 of 4 games."
    record = EVENING.closing(scored, lambda name, level: [False, True, True, True])
    assert "3 in a row. Try Level 5" in record


def test_a_sheet_has_no_row_for_the_level(companion):
    assert (
        "Level"
        not in companion(GAME.id, "score", "@level 1", "Ana: buttons:9 empty:0", "Automa:").out
    )

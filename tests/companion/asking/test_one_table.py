"""Each one-off command, through its real prompts on a real terminal."""

import json

import pytest

from tests.tools.evenings import KEYFLOWER, PATZCUARO, answers
from tests.tools.program import totals_of
from tests.tools.terminal import CTRL_C, DOWN, Terminal


def without_setup(evening):
    return evening.answers[:3] + evening.answers[4:], evening.totals


# The harvest figures are invented.
CONVERSATIONS = {
    "patios score": (
        answers("Ana|Luis||", "3|2|1|4|1", "0|0|0|30|1", ""),
        {"Ana": 30.5, "Luis": 30.5},
    ),
    "patios score, last round": (answers("Ana||2|", "|1||", "3|2|0|0|1", "0", ""), {"Ana": 12}),
    "patios score, all rounds": (
        answers("Ana||3|", "1||||2", "2||||", "|||1|rr|", "1", ""),
        {"Ana": 2.5},
    ),
    "patios round": (answers("Ana|", "4|3|2|1|3|", ""), {"Ana": 13}),
    "patzcuaro score": without_setup(PATZCUARO),
    "rice-paddy score": (
        answers("Ana|Luis|", "10||2|||30", "10|19 39 40|2|||14|20", ""),
        {"Ana": 40, "Luis": 64},
    ),
    "rice-paddy harvest": (answers("Ana|", "4", "7 8 36|2|23|3|4|0||12|12", ""), {"Ana": 29}),
    "keyflower score": without_setup(KEYFLOWER),
    "patchwork score": (answers("|3|Ana", "28|4|n", "10|3|", "2", ""), {"Ana": 20, "Automa": 20}),
    "patchwork score, two people": (
        answers("n|Ana|Luis", "28|4|y", "9|40", ""),
        {"Ana": 27, "Luis": -71},
    ),
}


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_the_prompts_lead_to_the_right_totals(name, tmp_path):
    given, totals = CONVERSATIONS[name]
    result = tmp_path / "result.json"
    with Terminal(*name.split(",")[0].split(), "--json", columns=40, stdout=result) as terminal:
        terminal.answer(*given)
        assert terminal.status == 0
        assert "What I understood" in terminal.said
        assert not terminal.too_wide()
    assert totals_of(json.loads(result.read_text())) == totals


def test_scoring_once_saves_nothing(companion, home):
    with Terminal("patios", "score") as terminal:
        terminal.answer(*CONVERSATIONS["patios score"][0])
        assert "Ana and Luis share the win." in terminal.said
    assert not home.exists()


def test_quick_asks_one_line_a_player_and_keeps_a_wrong_one_to_mend():
    with Terminal("patios", "score", "--quick") as terminal:
        terminal.answer("Ana: 4r 3g 2b bal:3 wurks")
        assert "Did you mean works?" in terminal.question
        terminal.answer("\b" * 4 + "orks", "Luis: 1r tub", "", "3", "\b" * 3 + "2g", "")
        assert "1 Ana 13 2 Luis 3" in terminal.said


def test_an_entry_can_be_changed_at_the_review():
    with Terminal("patchwork", "score") as terminal:
        terminal.answer(*answers("n|Ana|Luis", "28|4|y", "9|40"), "3", "", "4", "n", "")
        assert "1 Ana 27 2 Luis 1" in terminal.said


@pytest.mark.parametrize(("typed", "reason"), [("7", "from 1 to 3"), ("zzz", "not on this list")])
def test_a_wrong_choice_is_asked_again_and_never_taken_for_the_first(typed, reason):
    with Terminal("patios", "score") as terminal:
        terminal.answer("Ana", "", typed)
        assert "What is there to score?" in terminal.question
        assert reason in terminal.question


def test_typing_replaces_a_default_instead_of_joining_it():
    with Terminal("patios", "round") as terminal:
        terminal.answer("Ana", "", "1")
        terminal.press("<")
        terminal.answer("2", "", "", "", "", "")
        assert "Take 2 points." in terminal.said


def test_arrows_move_through_a_list():
    with Terminal("patios", "score") as terminal:
        terminal.answer("Ana", "", DOWN + DOWN)
        assert "What is there to score? Every round's patios" in terminal.said


@pytest.mark.parametrize("name", ["a:b", "@home", "# 1", "x" * 41, "ANA"])
def test_a_name_that_would_not_read_back_is_asked_again(name):
    with Terminal("patios", "score") as terminal:
        terminal.answer("Ana", name)
        assert "Name of player 2?" in terminal.question
        assert "!" in terminal.question


def test_keyflower_asks_only_what_the_tiles_can_use_and_offers_only_what_is_left():
    with Terminal("keyflower", "score") as terminal:
        terminal.answer(*answers("Ana|Luis|", "|||key market|ianv||0|0|3|y", "||"))
        assert "Green workers?" in terminal.said
        assert not any(word in terminal.said for word in ("Anvils", "Wood?", "Red workers"))
        assert "Windmill" in terminal.question
        assert "Key market" not in terminal.question


def test_ctrl_c_shows_the_lines_so_far():
    with Terminal("patios", "round") as terminal:
        terminal.answer("Ana", "Luis", "", "4", "", "", "", "")
        terminal.press(CTRL_C)
        assert terminal.status == 130
        assert "Ana: 4red" in terminal.lines


def test_a_missing_harvest_cell_is_asked_once_and_remembered(companion):
    with Terminal("rice-paddy", "harvest", "Ana: 3w") as terminal:
        assert "third row (one weed), column 3: the black figure?" in terminal.question
        terminal.answer("18")
        assert terminal.status == 0
    assert companion.totals("rice-paddy", "score", "Luis: 2fw") == {"Luis": 18}


def test_an_automa_turn_by_questions():
    with Terminal("patchwork", "turn", columns=40) as terminal:
        terminal.answer("12", "15", "9", "32", "3/2")
        assert "has one of this patch" in terminal.question
        terminal.answer("14", "22", "3")
        assert terminal.status == 0
        assert "Most buttons: removes 2/2/4. No overtaking: removes 1/4." in terminal.said
        assert "Give it patch 1" in terminal.said


def test_an_automa_turn_asks_for_the_level_only_near_a_marker():
    with Terminal("patchwork", "turn", "--card", 5, "--automa", 51, "5/4") as terminal:
        terminal.answer("53", "1", "n")
        assert "It takes the 7×7 tile." in terminal.said


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("5 candles", "5 candles"),
        (" 1 toy", "4 candles, 1 toy"),
        ("", "4 candles"),
        ("\b" * 7, "nothing"),
    ],
)
def test_an_earlier_answer_is_replaced_by_typing_and_added_to_after_a_space(typed, understood):
    with Terminal("patzcuaro", "score") as terminal:
        terminal.answer("Ana", "", "", "4", "", "4 candles")
        terminal.press("<\r")
        terminal.answer(typed)
        assert [it for it in terminal.lines if it.startswith("Base:")][-1].endswith(
            f"? {understood}"
        )


def test_a_typo_does_not_lose_the_earlier_answer():
    with Terminal("patzcuaro", "score") as terminal:
        terminal.answer("Ana", "", "", "4", "", "4 candles", "back", "xx", "")
        assert [it for it in terminal.lines if it.startswith("Base:")][-1].endswith("? 4 candles")


def test_an_enter_after_the_back_key_does_not_answer_the_question_before():
    with Terminal("patios", "round") as terminal:
        terminal.answer("Ana", "", "1")
        terminal.press("<\r")
        terminal.answer("2")
        assert "Green pots?" in terminal.question


def test_a_quick_line_that_needed_a_harvest_cell_keeps_its_players_name(companion):
    given = ["Ana: 3w", "18", "", ""]
    said = companion.answering("rice-paddy", "score", "--quick", "--ask", answers=given).said
    assert "Change: Ana" in said

"""The commands that only one game has."""

import pytest


@pytest.mark.parametrize(
    ("line", "instructions"),
    [
        ("4r 3g 2b bal:3 works", "Take 1 red trio, 1 green trio and 5 points."),
        ("trios:rrg none works", "Take 1 point. Hand in 1 red trio."),
        ("points:9 1r works", "Pay 1 point."),
        ("1r works", "Take nothing."),
    ],
)
def test_a_patios_round_says_which_tokens_change_hands(line, instructions, companion):
    assert instructions in companion("patios", "round", f"Ana: {line}").said


def test_a_patios_round_as_json(companion):
    [ana] = companion.json("patios", "round", "Ana: 3r 2g tub works")["players"]
    assert ana["round"] | {"text": ""} == {
        "trios": ["red"],
        "points": 2,
        "paid": 2,
        "broken": None,
        "tub": "red",
        "text": "",
    }


def test_a_turn_lists_what_each_filter_removed(companion):
    turn = ("patchwork", "turn", "--card", 9, "--automa", 12, "--you", 15)
    steps = companion.json(*turn, "3/2", "1/4", "2/2/4")["steps"]
    removed = [(step["filter"], step["removed"]) for step in steps]
    assert removed == [("budget", []), ("most-buttons", [3]), ("no-overtake", [2])]


def test_a_quoted_line_with_no_name_is_a_round_of_its_own(companion):
    assert companion.totals("patios", "score", "2r 1g", "2r") == {"Player": 5}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("3r 1b balcony:rbb", "1 red pot + 2 blue pots; it lacks 1 blue pot"),
        ("1r 2g balcony:rxxx", "1 red pot + 3 clay pots; it lacks 1 green pot"),
        ("1r balcony:rgb", "it lacks 1 green pot and 1 blue pot"),
    ],
)
def test_a_balcony_that_is_not_met_says_what_it_lacks(line, reason, companion):
    [ana] = companion.json("patios", "score", f"Ana: {line}")["players"]
    assert any(scored["text"].endswith(reason) for scored in ana["lines"])

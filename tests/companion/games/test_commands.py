"""The commands that only one game has. The harvest figures are invented."""

import pytest

CLEAN = "@harvest black clean 10 20 30 40 50 60"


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


def test_a_harvest_says_where_the_spirits_go(companion):
    lines = (CLEAN, "@harvest black weed 6 12", "@round 4", "Ana: spirits:21,38 1w 2")
    assert (
        "1 hex, 1 weed, with Spirit 21: black figure, no pests, 1 hex 10"
        in companion("rice-paddy", "harvest", *lines).said
    )
    [ana] = companion.json("rice-paddy", "harvest", *lines)["players"]
    assert (ana["harvest"], ana["total"]) == (30, 40)


def test_a_missing_cell_names_the_line_to_add(companion):
    assert '"@harvest black weed - - N - - -"' in companion.refusal(
        "rice-paddy", "score", "Ana: 3w"
    )


def test_cells_in_the_lines_come_first_and_are_not_remembered(companion):
    companion("rice-paddy", "table", CLEAN)
    assert companion.totals("rice-paddy", "score", "@harvest black clean 7", "Ana: 1 2") == {
        "Ana": 27
    }
    assert companion.totals("rice-paddy", "score", "Ana: 1 2") == {"Ana": 30}


def test_the_harvest_table_exports_and_imports(companion):
    companion("rice-paddy", "table", CLEAN, "@harvest grey weed - 4")
    exported = companion("rice-paddy", "table", "--export").out
    assert exported == f"{CLEAN}\n@harvest grey weed - 4 - - - -\n"
    companion("rice-paddy", "table", "--clear")
    assert companion("rice-paddy", "table", "--export").out == ""
    companion("rice-paddy", "table", "--file", "-", stdin=exported)
    assert companion("rice-paddy", "table", "--export").out == exported


def test_the_harvest_table_is_filled_by_rows_and_corrected_by_cell(companion):
    given = ["2", "1 2 3 4 5 6 7", "10 20 30 40 50 60", *[""] * 7, "3", "b5", ""]
    outcome = companion.answering("rice-paddy", "table", "--ask", answers=given)
    assert "pays 5, which is less than black figure, no pests, 1 hex with 10" in outcome.said
    assert companion.json("rice-paddy", "table")["harvest"]["black"]["clean"] == [
        10,
        5,
        30,
        40,
        50,
        60,
    ]


def test_a_turn_lists_what_each_filter_removed(companion):
    turn = ("patchwork", "turn", "--card", 9, "--automa", 12, "--you", 15)
    steps = companion.json(*turn, "3/2", "1/4", "2/2/4")["steps"]
    removed = [(step["filter"], step["removed"]) for step in steps]
    assert removed == [("budget", []), ("most-buttons", [3]), ("no-overtake", [2])]


def test_a_quoted_line_with_no_name_is_a_round_of_its_own(companion):
    assert companion.totals("patios", "score", "2r 1g", "2r") == {"Player": 5}

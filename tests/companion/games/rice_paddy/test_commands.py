"""Rice Paddy's commands. The harvest figures are invented."""

import pytest

from tests.tools.terminal import DOWN, END, ENTER, Terminal

CLEAN = "@harvest black clean 10 20 30 40 50 60"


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


def black_clean(companion):
    return companion.json("rice-paddy", "table")["harvest"]["black"]["clean"]


def test_the_harvest_table_is_filled_in_as_a_grid(companion):
    with Terminal("rice-paddy", "table", columns=40) as terminal:
        terminal.answer("2")
        terminal.press(f"10{ENTER}20{DOWN}16{END}{ENTER}")
        terminal.press(f"5{END}{ENTER}")
        assert terminal.status == 0
    harvest = companion.json("rice-paddy", "table")["harvest"]
    assert harvest["black"]["clean"][:3] == [10, 20, None]
    assert (harvest["black"]["insect"][1], harvest["grey"]["clean"][0]) == (16, 5)


@pytest.mark.parametrize(("answer", "kept"), [("", None), ("y", 3000)])
def test_an_absurd_figure_on_the_command_line_is_confirmed(answer, kept, companion):
    with Terminal("rice-paddy", "table", "@harvest black clean 3000") as terminal:
        assert "3000 is far from the usual" in terminal.said
        terminal.answer(answer)
        assert terminal.status == 0
    assert black_clean(companion)[0] == kept


def test_a_figure_out_of_order_gets_a_warning(companion):
    said = companion("rice-paddy", "table", "@harvest black clean 10 9").said
    assert "pays 9, which is less than black figure, no pests, 1 hex with 10" in said


def test_rounds_may_be_given_in_any_order(companion):
    rounds = [
        ["@round 1", "Ana: spirits:14", "Luis: spirits:19"],
        ["@round 2", "Ana: 2 spent:4", "Luis: spirits:37 1"],
        ["@round 3", "Ana: spirits:36 3", "Luis: goal:10"],
    ]
    sheets = [
        companion.json("rice-paddy", "score", CLEAN, *(line for n in order for line in rounds[n]))
        for order in [(0, 1, 2), (2, 1, 0), (1, 2, 0)]
    ]
    assert [player["total"] for player in sheets[0]["players"]] == [53, 43]
    assert sheets[0] == sheets[1] == sheets[2]


def test_starting_rice_can_be_stolen_in_the_first_round(companion):
    lines = ["Ana: start:3", "Luis: spirits:14"]
    assert companion.totals("rice-paddy", "score", *lines) == {"Ana": 2, "Luis": 1}


def test_a_harvest_by_plain_lines_asks_for_its_figure(companion):
    paddy = ["3", "y", "", "", "", ""]
    answers = ["Ana", "", "4", "36", "", *paddy, "40", ""]
    outcome = companion.answering("rice-paddy", "harvest", "--ask", answers=answers)
    assert "The harvest of round 4 Ana 45" in outcome.said
    assert black_clean(companion)[3] == 40


def test_advice_by_plain_lines_asks_for_farmers_and_ducks(companion):
    companion("rice-paddy", "table", CLEAN, "@harvest black insect 8 16 24")
    paddy = ["3", "", "1", "", "", ""]
    answers = ["Ana", "", "4", "3", "", *paddy, "", "4", "1"]
    said = companion.answering("rice-paddy", "advise", "--ask", answers=answers).said
    assert "1. Remove 1 insect, cut 2 hexes: 20, down 4" in said
    assert "With 4 farmers and 1 duck" in said

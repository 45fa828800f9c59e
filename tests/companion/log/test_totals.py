"""A play known only by its totals or its winner."""

import pytest

from companion.core.titles import TITLES
from tests.tools.program import totals_of


@pytest.mark.parametrize("game", TITLES)
def test_totals_are_a_whole_table_for_every_command(game, companion):
    lines = "Ana: total:61", "Luis: total:61.5 extra:-2", "Eva: total:-3"
    totals = {"Ana": 61, "Luis": 59.5, "Eva": -3}
    outcome = companion(game, "score", *lines)
    assert (outcome.status, outcome.err, "Ana wins." in outcome.out) == (0, "", True)
    assert companion.totals("log", game, *lines) == companion.totals("show") == totals
    assert companion.totals(game, "dispute", "--play", 1, "--claim", "Ana=60") == totals
    assert companion.json("edit", 1, "--line", 3, "Eva: total:70")["winners"] == ["Eva"]
    assert "Ana" in companion.answering("edit", 1, "--ask", answers=[""]).said
    assert companion("show").status == companion(game, "dispute", "--play", 1).status == 0


@pytest.mark.parametrize(
    ("lines", "ranks"),
    [
        (["Ana: total:5", "Luis: total:5", "Eva: total:1"], [1, 1, 3]),
        (["Ana: total:5", "Luis: total:5 winner", "Eva: total:1"], [2, 1, 3]),
        (["Ana: total:5", "Luis:", "Eva: total:1 ganadora"], [2, 3, 1]),
        (["Ana: winner", "Luis:", "Eva: winner"], [1, 3, 1]),
        (["Ana: 3r", "Luis: 1g winner", "Eva: 2g"], [2, 1, 3]),
        (["Ana: 3r", "Luis: total:4"], [2, 1]),
        (["@winner none", "Ana: total:5"], [2]),
    ],
)
def test_the_highest_total_wins_unless_the_table_says_otherwise(lines, ranks, companion):
    assert [it["rank"] for it in companion.json("patios", "score", *lines)["players"]] == ranks


@pytest.mark.parametrize(
    "lines",
    [["Ana: total:5", "Ana: total:6"], ["@winner none", "Ana: winner"]],
)
def test_what_contradicts_a_total_or_a_winner_is_refused(lines, companion):
    assert "Keep only one" in companion.refusal("log", "patios", *lines)


def test_a_total_that_nobody_noted_is_never_shown_as_zero(companion):
    companion("log", "keyflower", "Ana: winner", "Luis:", "--date", "1999-11-11 11:11")
    assert "1 Ana - 2 Luis -" in companion("show").said
    assert companion("history").said.endswith("Ana (won); Luis")
    assert "| 1 | Ana |  |" in companion("export", "--format", "markdown").out


def test_a_lone_player_wins_in_every_output(companion):
    assert companion.json("log", "rice-paddy", "Ana: total:40")["winners"] == ["Ana"]
    assert "Ana wins." in companion("show").out
    assert "Ana 40 (won)" in companion("history").out
    assert companion.json("stats")[0]["wins"] == 1
    assert ",Ana,40,1,1," in companion("export", "--format", "csv").out
    assert "%22winner%22:true" in companion("export", "--format", "bgstats").out


def test_a_logged_play_keeps_the_house_rules_and_figures_of_its_day(companion):
    companion("patios", "house-rules", "clay=shared-cards")
    companion("rice-paddy", "table", "@harvest black clean 10 - - - - -")
    assert companion.json("log", "patios", "Ana: 3r")["rulings"] == {"clay": "shared-cards"}
    companion("log", "rice-paddy", "@round 2", "Eva: 1")
    companion("rice-paddy", "table", "--clear")
    assert totals_of(companion.json("show", 2)) == {"Eva": 10}


@pytest.mark.parametrize("game", TITLES)
def test_log_takes_bare_numbers_as_totals(game, companion):
    assert companion.totals("log", game, "Ana: 6", "Luis: -2,5") == {"Ana": 6, "Luis": -2.5}
    assert [it["game"] for it in companion.json("history", game)] == [game]
    assert [it["name"] for it in companion.json("stats", game)] == ["Ana", "Luis"]


def test_a_bare_number_beside_pieces_is_no_total(companion):
    assert "not clear what this number counts" in companion.refusal(
        "log", "keyflower", "Ana: 61", "Luis: forge"
    )


@pytest.mark.parametrize("game", TITLES)
def test_the_board_of_a_paper_play_asks_for_plain_totals(game, companion):
    companion("log", game, "Ana: total:61 winner", "Ben:")
    companion.answering("edit", "--ask", answers=["Ana", "50,5", "Ben", "x", "55", ""])
    assert companion.totals("show") == {"Ana": 50.5, "Ben": 55}
    assert companion.json("show")["winners"] == ["Ana"]


@pytest.mark.parametrize("command", [["log", "{}"], ["{}", "score"]])
@pytest.mark.parametrize(
    ("game", "lines", "fix"),
    [
        ("patzcuaro", ["Ana: total:3", "Luis: 3candle"], "add winner"),
        ("patchwork", ["Ana: total:10", "Luis: buttons:20 empty:5"], "add winner"),
        ("rice-paddy", ["Ana: total:9", "Luis: spirits:14"], "everyone's total"),
        (
            "keyflower",
            ["@ruling boat-2b=everyone", "Ana: total:9", "Luis: stable"],
            "everyone's total",
        ),
    ],
)
def test_a_total_beside_a_full_line_is_refused_where_it_matters(
    game, lines, fix, command, companion
):
    assert fix in companion.refusal(*(word.format(game) for word in command), *lines)
    assert companion.json("history") == []


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Ana: total:30", "Luis: buttons:20 empty:5"], {"Ana": 30, "Luis": 10}),
        (["@level 5", "Ana: buttons:20 empty:5", "Automa: total:30"], {"Ana": 10, "Automa": 30}),
    ],
)
def test_in_patchwork_a_total_stands_for_every_figure(lines, expected, companion):
    assert companion.totals("log", "patchwork", *lines) == expected


def test_where_it_does_not_matter_the_rules_still_rank_the_full_lines(companion):
    outcome = companion(
        "log", "patzcuaro", "Ana: total:1", "Luis: 3candle", "Eva: 3toy 1skull extra:-1"
    )
    assert (outcome.status, "Luis wins." in outcome.out, "Warning" in outcome.err) == (
        0,
        True,
        False,
    )
    assert "add winner" in companion.refusal("edit", 1, "Ana: total:3")
    lines = "@variant sudden-win", "Ana: total:99", "Luis: 3r 3g 3b"
    assert companion.json("patios", "score", *lines)["winners"] == ["Luis"]


@pytest.mark.parametrize("game", TITLES)
def test_edit_takes_a_bare_total_as_log_does(game, companion):
    companion("log", game, "Ana: 61", "Luis: 50 winner")
    assert companion.totals("edit", 1, "--line", 1, "Ana: 6") == {"Ana": 6, "Luis": 50}
    assert companion.json("edit", 1, "Luis: 5")["notation"][1] == "Luis: total:5 winner"


@pytest.mark.parametrize("last", ["Luis: 2", "Luis: 2\nLuis: farmers:3", "Luis: 2\nAna: 3\nAna: 4"])
@pytest.mark.parametrize(
    "first", ["", "@harvest black clean 10 - - - - -\n@round 6\nAna: 1 spent:9\n"]
)
def test_a_play_that_waits_for_a_figure_has_the_totals_of_its_other_lines(first, last, companion):
    text = "@game rice-paddy\n@unfinished\n@round 1\nAna: spirits:19\nLuis: spirits:38\n"
    text += f"{first}@round 7\n"
    companion("import", stdin=text)
    companion("import", stdin="@game rice-paddy\n@played 2026-01-01" + text[16:] + last)
    assert companion.totals("show", 2) == companion.totals("show", 1) != {"Ana": 0, "Luis": 0}


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (["log", "keyflower", "Eva: forge = 5"], "score 3, not 5"),
        (["edit", 1, "Ana: total:70"], "score 3, not 70"),
        (["edit", 1, "Ana: 2gold = 9"], "score 5, not 9"),
        (["edit", 1, "--line", 1, "Eva: 2gold (9 points)"], "score 2, not 9"),
        (["edit", 1, "Luis: 2gold"], "score 2, not 50"),
        (["import"], "In 1 play a player's own total is not what the pieces score"),
    ],
)
def test_an_own_total_that_differs_is_never_dropped_in_silence(command, said, companion):
    assert "Warning" not in companion("log", "keyflower", "Ana: forge = 3", "Luis: total:50").err
    outcome = companion(*command, stdin="@game keyflower\nEva: forge = 5")
    assert outcome.status == 0
    assert outcome.said.count(said) == 1


def test_a_paddy_that_waits_for_a_figure_leaves_the_rest_of_its_line_scored(companion):
    lines = "@harvest grey clean 6\n@round 7\nAna: rice:50 1 2\nLuis: rice:40 2"
    companion("import", stdin=f"@game patios\nAna: 1r\n@game rice-paddy\n@unfinished\n{lines}")
    assert companion.totals("show", 2) == {"Ana": 56, "Luis": 40}
    assert totals_of(companion.json("export")[1]) == {"Ana": 56, "Luis": 40}

"""Whole commands, answered through a pipe. The harvest figures are invented."""

import json
import random

import pytest

from companion.core.titles import TITLES
from tests.tools.evenings import EVENINGS, PATIOS, PATZCUARO, answers
from tests.tools.program import totals_of
from tests.tools.random_evenings import evening

TWO = ("--player", "Ana", "--player", "Luis")
RAN_OUT = "The input ended before the questions did. Run this on a terminal."


def latest(companion):
    play = companion.json("history")[0]
    return totals_of(play), play["finished"]


@pytest.mark.parametrize("game", EVENINGS)
def test_stopping_at_every_question_loses_nothing(game, companion):
    first, *rest = EVENINGS[game].answers[:-1]
    companion.answering(game, answers=[first])
    for answer in rest:
        companion.answering("resume", answers=[answer])
    assert latest(companion) == (EVENINGS[game].totals, True)


@pytest.mark.parametrize("game", EVENINGS)
def test_a_piped_table_has_the_totals_of_score(game, companion):
    lines = evening(game, random.Random(9))
    with_empty_rows = "\n\n\n".join([f"@game {game}", "# a comment", *lines])
    companion.answering(game, answers=[with_empty_rows, "", "", ""])
    assert latest(companion) == (companion.totals(game, "score", stdin="\n".join(lines)), True)


@pytest.mark.parametrize("game", ["patios", "patzcuaro", "keyflower"])
def test_every_entry_can_be_gone_back_to_and_kept(game, companion):
    given = EVENINGS[game].answers
    there_and_back = [key for answer in given[3:-1] for key in (answer, "<", "")]
    companion.answering(game, answers=[*given[:3], *there_and_back])
    assert latest(companion) == (EVENINGS[game].totals, True)


def test_what_is_typed_corrects_an_entry_and_a_lone_dash_starts_afresh(companion):
    companion.answering("patios", *TWO, answers=answers("|4r 3g|=|11|2r|2b|<|-|1g"))
    assert latest(companion) == ({"Ana": 5, "Luis": 1}, False)


def test_a_rule_question_leaves_the_form_open(companion):
    outcome = companion.answering("patios", *TWO, answers=answers("|4r?works|3g"))
    assert "── Works" in outcome.err
    assert latest(companion)[0] == {"Ana": 10, "Luis": 0}


def test_typed_names_outlast_another_play(companion):
    companion.answering("patios", answers=["Ana", "Luis"])
    companion.answering("keyflower", answers=["Eva", "Kenji", ""])
    assert "1. Ana 2. Luis" in companion.answering("resume", 1, answers=[]).said


def test_resume_keeps_the_language_unless_told_another(companion):
    companion.answering("patzcuaro", *TWO, "--lang", "es", answers=["", "", "", "4v2j?altar"])
    assert "v vela" in companion.answering("resume", answers=[]).said
    outcome = companion.answering("resume", "--lang", "en", answers=[""])
    assert "Ana: 4 candles, 2 toys" in outcome.said


def test_a_doubtful_name_on_the_command_line_is_queried(companion):
    assert 'really called "2"' in companion.answering("patios", "--player", 2, answers=[""]).said
    assert "already" in companion.refusal("patios", *TWO, "--player", "ana")


def test_a_play_with_nothing_in_it_is_not_kept(companion):
    companion.answering("patios", answers=["Ana", "<"])
    assert companion.json("history") == []


def test_a_rematch_keeps_players_and_variants_and_is_a_new_play(companion):
    given = [*PATIOS.answers[:3], "4", *PATIOS.answers[4:], "2", *PATIOS.answers[4:]]
    companion.answering("patios", answers=given)
    plays = companion.json("history")
    assert [(it["id"], totals_of(it)) for it in plays] == [(n, PATIOS.totals) for n in (2, 1)]
    assert "@variant memory" in companion("export", 2).out


def test_a_correction_after_the_end_is_scored_again_and_can_be_undone(companion):
    outcome = companion.answering("patios", answers=[*PATIOS.answers, "=", "31", "1r"])
    assert (outcome.out.count("Ana wins."), latest(companion)[0]["Ana"]) == (2, 21.5)
    companion("undo", "--yes")
    assert latest(companion) == (PATIOS.totals, True)


def test_the_menu_offers_the_unfinished_play_and_its_numbers_never_move(companion):
    before = companion.answering(answers=[]).said
    companion.answering(answers=["patios", "Ana"])
    outcome = companion.answering(answers=[""])
    assert before.partition(" < back")[0] in outcome.said
    assert ">9 Carry on: Patios (Ana)" in outcome.said and "Anyone else?" in outcome.said


def test_a_date_and_a_place_can_be_typed_at_any_question(companion):
    companion.answering("patios", *TWO, answers=["@played 2026-03-14 20:15", "@place Casa"])
    play = companion.json("show")
    assert (play["played"], play["place"]) == ("2026-03-14T20:15:00Z", "Casa")


@pytest.mark.parametrize(
    ("command", "given", "totals"),
    [
        ("patios score", "Ana, Luis||*rrrggb 4p c|30p c", {"Ana": 30.5, "Luis": 30.5}),
        ("patios round", "Ana||4r3g2b+3", {"Ana": 13}),
        (
            "patios score --quick",
            "Ana: 4r 3g wurks|Ana: 4r 3g|Luis: 1r tub|",
            {"Ana": 10, "Luis": 2},
        ),
        ("patios score --quick", "4r 3g|", {"Player": 10}),
        ("patzcuaro score", "|".join(PATZCUARO.answers), PATZCUARO.totals),
        ("rice-paddy score", "Ana, Luis||r10 2|30|r10 p19,39,40 2|20|14", {"Ana": 40, "Luis": 64}),
        ("rice-paddy score --quick", "Ana: 3w|18|", {"Ana": 18}),
        ("rice-paddy harvest", "Ana||4|p7,8,36 2iw 3:0|12|12", {"Ana": 29}),
        (
            "keyflower score --quick",
            "@ruling boat-2b=everyone|Ana: keyflower|Luis: boat:2b|",
            {"Ana": 2, "Luis": 0},
        ),
    ],
)
def test_a_table_scored_once_by_forms(command, given, totals, companion):
    outcome = companion.answering(*command.split(), "--ask", "--json", answers=answers(given))
    assert outcome.status == 0, outcome.err
    assert totals_of(json.loads(outcome.out)) == totals
    assert companion.json("history") == []


def test_a_table_that_is_not_finished_is_handed_back_as_lines(companion):
    outcome = companion.answering("patios", "round", "--ask", answers=["Ana, Luis", "", "4r"])
    assert (outcome.status, "Ana: 4red\n" in outcome.err) == (2, True)


def test_a_figure_that_given_lines_lack_is_asked_once_and_remembered(companion):
    assert (
        companion.answering("rice-paddy", "harvest", "Ana: 3w", "--ask", answers=["18"]).status == 0
    )
    assert companion.totals("rice-paddy", "score", "Luis: 2fw") == {"Luis": 18}


def test_rounds_stay_with_their_players_when_a_name_line_is_removed(companion):
    companion.answering("patios", answers=PATIOS.answers[:7])
    companion("edit", 1, "--remove", 1)
    assert "Round 2 · Luis" in companion.answering("resume", answers=[]).said
    companion.answering(
        "resume", answers=["3red works", "Ana: 2red", "Luis: 1green coins:2", "Ana: coins:1"]
    )
    assert latest(companion) == (PATIOS.totals, True)


def test_a_lone_player_wins_in_every_output(companion):
    outcome = companion.answering("patios", answers=["Ana", "", "", "1r", "1r", "1r", "", ""])
    assert "Ana wins." in outcome.out and "(won)" in companion("history").out
    assert (companion.json("show")["winners"], companion.json("stats")[0]["wins"]) == (["Ana"], 1)
    assert "true" in companion("export", "--format", "bgstats").out.partition("winner")[2][:12]


USUAL = ["", "", "", "", "1", "2", "3", "4", "0", "y", "n", "<", "-", "=", "!", "Ana", "11", "21"]
OWN = {
    "patios": ["+bxxx", "3r3gw", "2rt", "Eva: 4b", "Ana: left"],
    "patzcuaro": ["4ct", "2ci/sg", "6ig", "cst", "m", "2l", "5", "6"],
    "rice-paddy": ["14 17", "21 39", "3i", "s9", "60", "x", "a2", "@round 7", "8", "9"],
    "keyflower": ["barn+", "for+ 3g", "sea-bastion", "7", "-for", "@with farmers"],
    "patchwork": ["p", "u", "c", *(f"{cost}{time}" for cost in (1, 2, 3, 7) for time in (1, 2, 4))],
}


@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize("seed", range(2))
def test_random_answers_never_break_a_play(game, seed, companion, monkeypatch, tmp_path):
    rng = random.Random(seed)
    opening = [game, "--player", "Ana", *(["--seed", seed] if game == "patchwork" else [])]
    for command in [opening, *rng.choices([["resume"], ["resume"], ["edit", "--ask"]], k=3)]:
        outcome = companion.answering(*command, answers=rng.choices(USUAL + OWN[game], k=50))
        assert outcome.status == 0 or outcome.said.endswith(RAN_OUT), outcome.err[-600:]
    saved = companion.json("history")
    assert [totals_of(it) for it in saved] == [companion.totals("show", it["id"]) for it in saved]
    exported = companion("export").out
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "elsewhere"))
    companion("import", stdin=exported)
    assert companion("export").out == exported


def test_a_finished_play_that_a_correction_leaves_short_of_a_figure_waits_for_it(companion):
    companion("import", stdin="@game rice-paddy\n@harvest black clean 10\n@round 2\nAna: 1")
    companion.answering("edit", "--ask", answers=["21", "a2"])
    assert latest(companion)[1] is False
    companion.answering("edit", "--ask", answers=["25"])
    assert latest(companion)[0] == {"Ana": 25}


@pytest.mark.parametrize("correction", [["1", "12"], ["<"]], ids=["made", "given up"])
def test_correcting_a_figure_comes_back_to_the_form_as_it_was(correction, companion):
    opening = ["@harvest black clean 10", "@round 2", "", "1 g3 x"]
    companion.answering("rice-paddy", "--player", "Ana", answers=[*opening, *correction, "1"])
    assert latest(companion)[0] == {"Ana": 27 if correction[1:] else 23}


def test_a_piped_table_that_lost_a_line_is_not_finished(companion):
    table = ["Bea: forge 2gold", "Tom: froge+ 9gold", "Eva: 3gold"]
    outcome = companion.answering("keyflower", answers=table)
    assert outcome.status == 2 and "A line above was refused" in outcome.said
    assert companion.json("show")["finished"] is False
    table.insert(2, "Tom: 9gold")
    assert companion.answering("keyflower", answers=table).status == 0
    assert companion.json("show")["winners"] == ["Tom"]


def test_the_final_count_takes_earlier_rounds_as_score_does(companion):
    table = "@round 5\nBea: spirits:38 rice:20\n@round 6\nBea: spirits:37 goal:10\n"
    table += "@round 7\nBea: none\n"
    assert companion.totals("rice-paddy", "score", stdin=table) == {"Bea": 50}
    assert companion.totals("rice-paddy", "score", "--ask", stdin=table) == {"Bea": 50}


def test_a_number_before_a_colon_seats_nobody(companion):
    companion.answering(
        "rice-paddy", answers=["@harvest black clean 4 9", "Bea: spirits:none", "3: 2"]
    )
    assert companion.totals("show") == {"Bea": 9}


def test_a_play_that_waits_for_a_figure_shows_the_rest_as_it_stands(companion):
    companion.answering("rice-paddy", answers=["Bea: rice:9", "Tom: rice:4", "Bea: 3"])
    assert companion.totals("show") == {"Bea": 9, "Tom": 4}
    assert [it["total"] for it in companion.json("history")[0]["players"]] == [9, 4]


def test_a_table_fact_given_before_any_name_is_kept(companion):
    companion.answering("patios", answers=["@variant long"])
    companion.answering("resume", answers=[])
    assert companion.json("show")["notation"] == ["@variant long"]

"""Whole commands, answered through a pipe. The harvest figures are invented."""

import json
import random

import pytest

from companion.core.titles import TITLES
from tests.tools.program import totals_of
from tests.tools.random_evenings import evening

TWO = ("--player", "Ana", "--player", "Luis")
RAN_OUT = "The input ended before the questions did. Run this on a terminal."


def answers(*groups):
    return [answer for group in groups for answer in group.split("|")]


# A patio asks for red, green and blue pots, balconies and what each shows, the Tub and works.
PATIOS = answers(
    "Ana|Luis||",  # Nobody else plays, and there are no variants.
    "4|3|2|1|1|1|1|||",  # Two trios; 2 + 2 and a balcony of 3, less 2 for works on ten cards.
    "2|3||||",  # A green trio and 2 points.
    "",  # What everyone takes.
    "3 blue pots",
    "3|||||yes",  # A red trio; the works take the 2 points.
    "",
    "2 red||||||1 green",
    "1|2",  # The coins.
    "",
)


def latest(companion):
    play = companion.json("history")[0]
    return totals_of(play), play["finished"]


def test_an_evening_is_entered_a_field_at_a_time(companion):
    outcome = companion.answering("patios", answers=PATIOS)
    assert "Balcony 1, Red" in outcome.said
    assert latest(companion) == ({"Ana": 15 + 7 + 0.5, "Luis": 8 + 1 + 1}, True)


@pytest.mark.parametrize("game", TITLES)
def test_a_piped_table_has_the_totals_of_score(game, companion):
    lines = ["Ana: buttons:9 empty:1", "Luis: buttons:7 empty:2"]
    lines = lines if game == "patchwork" else evening(game, random.Random(9))
    with_empty_rows = "\n\n\n".join([f"@game {game}", "# a comment", *lines])
    assert companion.answering(game, answers=[with_empty_rows]).status == 0
    assert latest(companion) == (companion.totals(game, "score", stdin="\n".join(lines)), True)


def test_stopping_in_the_middle_of_a_form_loses_nothing(companion):
    companion.answering("patios", *TWO, answers=["", "4", "3"])
    outcome = companion.answering("resume", answers=[""] * 6)
    assert "Green pots [3]" in outcome.said
    assert latest(companion) == ({"Ana": 10, "Luis": 0}, False)


def test_a_rule_question_leaves_the_form_as_it_was(companion):
    outcome = companion.answering("patios", *TWO, answers=answers("|4|?works|||3||||"))
    assert "── Works" in outcome.err
    assert latest(companion)[0] == {"Ana": 10, "Luis": 0}


def test_typed_names_outlast_another_play(companion):
    companion.answering("patios", answers=["Ana", "Luis"])
    companion.answering("keyflower", answers=["Eva", "Kenji", ""])
    assert "1. Ana 2. Luis" in companion.answering("resume", 1, answers=[]).said


def test_resume_keeps_the_language_unless_told_another(companion):
    companion.answering("patios", *TWO, "--lang", "es", answers=["", "4"])
    assert "Macetas rojas [4]" in companion.answering("resume", answers=[]).said
    assert "Red pots [4]" in companion.answering("resume", "--lang", "en", answers=[]).said


def test_a_doubtful_name_on_the_command_line_is_queried(companion):
    assert 'really called "2"' in companion.answering("patios", "--player", 2, answers=[""]).said
    assert "already" in companion.refusal("patios", *TWO, "--player", "ana")


def test_a_play_with_nothing_in_it_is_not_kept(companion):
    companion.answering("patios", answers=["<"])
    assert companion.json("history") == []


def test_playing_again_keeps_players_and_variants_and_is_a_new_play(companion):
    rounds = ["Ana: 1r", "Ana: 1r", "Ana: 3r coins:0", ""]
    companion.answering("patios", answers=["Ana", "", "memory", "", *rounds, "play again", *rounds])
    plays = companion.json("history")
    assert [(play["id"], play["finished"]) for play in plays] == [(2, True), (1, True)]
    assert "@variant memory" in plays[0]["notation"]


def test_a_correction_after_the_end_is_scored_again_and_can_be_undone(companion):
    rounds = ["Ana: 1r", "Ana: 1r", "Ana: 1r coins:0", ""]
    outcome = companion.answering("patios", answers=[*rounds, "correct", "round 3", "2red"])
    assert (outcome.out.count("Ana wins."), latest(companion)) == (2, ({"Ana": 4}, True))
    companion("undo", "--yes")
    assert latest(companion) == ({"Ana": 3}, True)


def test_the_menu_offers_the_unfinished_play_and_its_numbers_never_move(companion):
    before = companion.answering(answers=[]).said
    companion.answering(answers=["patios", "Ana"])
    outcome = companion.answering(answers=[""])
    assert before[before.index("1) Patios") : before.index("Leave")] in outcome.said
    assert "Carry on: Patios (Ana)" in outcome.said and "Anyone else?" in outcome.said


def test_a_date_and_a_place_can_be_typed_at_any_question(companion):
    companion.answering("patios", *TWO, answers=["@played 2026-03-14 20:15", "@place Casa"])
    play = companion.json("show")
    assert (play["played"], play["place"]) == ("2026-03-14T20:15:00Z", "Casa")


@pytest.mark.parametrize(
    ("command", "given", "totals"),
    [
        ("patios score", "Ana||3|2|1|4|1" + "|" * 6, {"Ana": 30.5}),
        ("patios round", "Ana||4|3||||", {"Ana": 10}),
        ("patios score --quick", "Ana: 4r wurks|Ana: 4r 3g|Luis: 1r tub|", {"Ana": 10, "Luis": 2}),
        ("patios score --quick", "4r 3g|", {"Player": 10}),
        ("rice-paddy score --quick", "Ana: 3w|18|", {"Ana": 18}),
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
    asked = companion.answering("rice-paddy", "harvest", "Ana: 3w", "--ask", answers=["18"])
    assert asked.status == 0
    assert companion.totals("rice-paddy", "score", "Luis: 2fw") == {"Luis": 18}


def test_rounds_stay_with_their_players_when_a_name_line_is_removed(companion):
    companion.answering("patios", *TWO, answers=["Ana: 4r", "Luis: 2b", "Ana: 1g"])
    companion("edit", 1, "--remove", 1)
    assert "Round 2 · Luis" in companion.answering("resume", answers=[]).said


ANYTHING = ["", "", "", "", "1", "1", "2", "3", "4", "0", "y", "n", "<", "=", "!", "Ana", "12"]
OWN = {
    "patios": ["3r 3g works", "2r tub", "Eva: 4b", "Ana: left", "Ana: 3r bal:bxx"],
    "patzcuaro": ["4 candles 3 pink", "candle sweet toy", "Ana: 2toy 2pink", "@colours 6 pink"],
    "rice-paddy": ["14", "21", "60", "@round 7", "Ana: 3i spent:9"],
    "keyflower": ["barn", "forge, scholar", "sea bastion", "Eva: forge+", "@with farmers"],
    "patchwork": ["p", "u", "c", *(f"{cost}{time}" for cost in (1, 2, 3, 7) for time in (1, 2, 4))],
}


@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize("seed", range(2))
def test_random_answers_never_break_a_play(game, seed, companion, monkeypatch, tmp_path):
    rng = random.Random(seed)
    opening = [game, "--player", "Ana", *(["--seed", seed] if game == "patchwork" else [])]
    for command in [opening, *rng.choices([["resume"], ["resume"], ["edit", "--ask"]], k=3)]:
        outcome = companion.answering(*command, answers=rng.choices(ANYTHING + OWN[game], k=80))
        is_cut_short = outcome.said.endswith((RAN_OUT, "the table is not scored."))
        assert outcome.status == 0 or is_cut_short, outcome.err[-600:]
    saved = companion.json("history")
    assert list(map(totals_of, saved)) == [companion.totals("show", play["id"]) for play in saved]
    companion("export", "--output", tmp_path / "plays.txt")
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "elsewhere"))
    companion("import", tmp_path / "plays.txt")
    copies = companion.json("history")
    assert sorted(play["notation"] for play in copies) == sorted(play["notation"] for play in saved)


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
    companion.answering("rice-paddy", answers=["Bea: spirits:none", "3: 2"])
    assert list(companion.totals("show")) == ["Bea"]


def test_a_play_that_waits_for_a_figure_shows_the_rest_as_it_stands(companion):
    companion.answering("rice-paddy", answers=["Bea: rice:9", "Tom: rice:4", "Bea: 3"])
    assert companion.totals("show") == {"Bea": 9, "Tom": 4}


def test_a_table_fact_given_before_any_name_is_kept(companion):
    companion.answering("patios", answers=["@variant long"])
    companion.answering("resume", answers=[])
    assert companion.json("show")["notation"] == ["@variant long"]


def test_an_own_total_that_differs_is_pointed_out_at_a_form_unless_totals_are_secret(companion):
    outcome = companion.answering("keyflower", answers=["Ana: forge = 9", "Luis: 3gold = 3"])
    assert (outcome.status, outcome.said.count("The pieces score")) == (0, 1)
    assert "The pieces score 3, not 9" in outcome.said
    assert "The pieces score" not in companion.answering("patios", answers=["Ana: 4r = 9"]).said


def test_words_at_one_field_do_not_end_the_entry(companion):
    answers = ["@variant none", "4 red", "3 green", *[""] * 4]
    companion("patios", "--player=Ana", "--player=Luis", stdin="\n".join([*answers, ""]))
    assert "Ana: 4red 3green" in companion.json("show")["notation"]


def test_a_piped_tie_waits_for_its_tie_break(companion):
    lines = ["Ana: buttons:28 empty:4", "Luis: buttons:28 empty:4"]
    assert companion.answering("patchwork", *TWO, answers=lines).status == 2
    companion.answering("resume", answers=["Luis: first"])
    assert companion.json("show")["winners"] == ["Luis"]

"""Second thoughts, in plain lines: going back, changing entries, rematches."""

import pytest

from tests.tools.evenings import EVENINGS, PATIOS, PATZCUARO, RICE_PADDY, answers
from tests.tools.program import totals_of


def latest(companion):
    return companion.json("history")[0]


@pytest.mark.parametrize("game", EVENINGS)
def test_every_answer_can_be_taken_back_and_given_again(game, companion):
    evening = EVENINGS[game]
    twice = [key for answer in evening.answers[:-1] for key in (answer, "<", answer)]
    companion.answering(game, answers=[*twice, evening.answers[-1]])
    assert (totals_of(latest(companion)), latest(companion)["finished"]) == (evening.totals, True)


@pytest.mark.parametrize("game", ["patios", "patzcuaro", "keyflower"])
def test_the_way_back_leads_from_the_last_question_to_the_first(game, companion):
    evening = EVENINGS[game]
    there_and_back = [*evening.answers[:-1], *["<"] * len(evening.answers)]
    outcome = companion.answering(game, answers=[*there_and_back, *evening.answers])
    assert outcome.said.count("This is the first question") == 1
    assert [totals_of(play) for play in companion.json("history")] == [evening.totals]


def test_an_earlier_round_can_be_changed_between_rounds(companion):
    first_round, rest = PATIOS.answers[:18], PATIOS.answers[18:]
    one_more_red = answers("3|2", "5||||")
    companion.answering("patios", answers=[*first_round, *one_more_red, *rest])
    assert totals_of(latest(companion)) == {"Ana": 24.5, "Luis": 13}


def test_running_totals_show_only_on_request(companion):
    first_round = PATIOS.answers[:18]
    assert "Total" not in companion.answering("patios", answers=first_round).said
    assert "1 Ana 13 2 Luis 8" in companion.answering("resume", answers=["2"]).said


def test_a_new_objective_asks_again_for_the_altars_that_it_needs_more_of(companion):
    no_colours = answers("Ana||0", "", "4", "", "3 candles||0|0")
    yellow_penalty = answers("3|2", "3 candles|4|0|0", "")
    companion.answering("patzcuaro", answers=[*no_colours, *yellow_penalty])
    assert totals_of(latest(companion)) == {"Ana": 0}
    assert latest(companion)["finished"]


def test_a_name_can_be_corrected_before_scoring(companion):
    companion.answering("patzcuaro", answers=[*PATZCUARO.answers[:-1], "7", "2", "Luisa", ""])
    assert totals_of(latest(companion)) == {"Ana": 69, "Luisa": 3}


def test_a_mistyped_harvest_figure_is_mended_by_going_back(companion):
    at = RICE_PADDY.answers.index("10")
    given = [*RICE_PADDY.answers[:at], "100", "<", *RICE_PADDY.answers[at:]]
    companion.answering("rice-paddy", answers=given)
    assert totals_of(latest(companion)) == RICE_PADDY.totals
    assert companion.json("rice-paddy", "table")["harvest"]["black"]["clean"][0] == 10


def test_a_rematch_keeps_the_players_and_is_a_new_play(companion):
    companion.answering("patios", answers=[*PATIOS.answers, "2", "", "", *PATIOS.answers[5:]])
    plays = companion.json("history")
    assert [(play["id"], totals_of(play)) for play in plays] == [(n, PATIOS.totals) for n in (2, 1)]


def test_the_last_players_are_offered(companion):
    companion.answering("patios", answers=PATIOS.answers)
    outcome = companion.answering("patzcuaro", answers=["", *PATZCUARO.answers[3:]])
    assert "Ana, Luis?" in outcome.said
    assert totals_of(latest(companion)) == PATZCUARO.totals


def test_a_sudden_win_ends_the_evening(companion):
    given = answers("Ana|Luis||2|0", "3|3|3|0|", "8|0|0|0|", "0|0", "")
    outcome = companion.answering("patios", answers=given)
    assert (latest(companion)["winners"], totals_of(latest(companion))) == (
        ["Ana"],
        {"Ana": 9, "Luis": 13},
    )
    assert "win at once" in outcome.said


def test_the_recommended_tub_colour_can_be_overruled_and_is_written_down(companion):
    companion.answering("patios", answers=answers("Ana||", "3|2|0|0|1|1"))
    assert "Ana: 3red 2green tub:red" in companion("export").out


def test_spending_more_than_the_running_figure_corrects_it(companion):
    outcome = companion.answering("rice-paddy", answers=answers("Ana||0", "19|||8|2"))
    assert "had only 5" in outcome.said
    assert totals_of(latest(companion)) == {"Ana": 2}


def test_in_plain_lines_enter_keeps_an_earlier_list_and_a_dash_drops_it(companion):
    companion.answering(
        "patzcuaro", answers=answers("Ana|", "", "4", "", "4 candles|<||2 toys|<|-|0|0", "")
    )
    assert (totals_of(latest(companion)), latest(companion)["finished"]) == ({"Ana": 4}, True)


def test_a_forgotten_player_is_added_and_asked_for_what_they_missed(companion):
    eva = answers("5|Eva", "3|0|0|0|")
    companion.answering("patios", answers=[*PATIOS.answers[:18], *eva])
    assert totals_of(latest(companion)) == {"Ana": 13, "Luis": 8, "Eva": 3}


def test_a_change_that_later_entries_contradict_takes_them_back(companion):
    four_rounds = answers("Ana||1", *["1|0|0|0||"] * 3, "1|0|0|0|", "0")
    companion.answering("patios", answers=[*four_rounds, "2", "-", "", ""])
    assert (totals_of(latest(companion)), latest(companion)["finished"]) == ({"Ana": 3}, True)


def test_a_harvest_figure_is_corrected_between_rounds_and_spending_is_asked_again(companion):
    companion.answering("rice-paddy", answers=answers("Ana||0", "1|3|||90||50"))
    companion("rice-paddy", "table", "@harvest black clean - - 9")
    outcome = companion.answering("resume", answers=answers("3|1|9", "|5"))
    assert "pays 90 for black clean 3, but the remembered table now says 9" in outcome.said
    assert totals_of(latest(companion)) == {"Ana": 4}


def test_the_rice_left_after_paying_stands_when_the_harvest_is_changed(companion):
    companion.answering("rice-paddy", answers=answers("Ana||0", "1|1|||5||8|1", "4|2|2|||20"))
    assert "Ana: 2" in companion("export").out
    assert totals_of(latest(companion)) == {"Ana": 1}


def test_spirit_39_given_late_asks_for_the_farmers(companion):
    at = RICE_PADDY.answers.index("39")
    without = [*RICE_PADDY.answers[:at], "", *RICE_PADDY.answers[at + 1 : -2]]
    companion.answering("rice-paddy", answers=[*without, *answers("4|5|1||39", "12", "")])
    assert (totals_of(latest(companion)), latest(companion)["finished"]) == (
        RICE_PADDY.totals,
        True,
    )

"""Whole evenings through a real terminal and a real process, interrupted in every way."""

import random
import signal
import time

import pytest

from tests.tools.evenings import EVENINGS, PATIOS
from tests.tools.program import totals_of
from tests.tools.terminal import CTRL_C, CTRL_D, ESCAPE, Terminal


def ctrl_c(terminal):
    terminal.press(CTRL_C)
    assert terminal.status == 130
    assert "companion resume" in terminal.said


def ctrl_d(terminal):
    terminal.press(CTRL_D)
    assert terminal.status == 130


INTERRUPTIONS = [ctrl_c, ctrl_d, Terminal.hang_up, Terminal.kill]


def assert_finished_as(evening, companion):
    [play] = companion.json("history")
    assert (totals_of(play), play["winners"], play["finished"]) == (*evening[1:], True)


@pytest.mark.parametrize("game", EVENINGS)
def test_an_interrupted_evening_resumes_at_the_same_question_and_ends_right(game, companion):
    evening = EVENINGS[game]
    stops = {len(evening.answers) * n // 5: way for n, way in enumerate(INTERRUPTIONS, start=1)}
    terminal = Terminal(game, columns=40)
    for index, answer in enumerate(evening.answers):
        if index in stops:
            question = terminal.question
            stops[index](terminal)
            terminal.kill()
            terminal = Terminal("resume", columns=40)
            assert terminal.question == question
        terminal.answer(answer)
    with terminal:
        assert f"{evening.winners[0]} wins." in terminal.said
        terminal.answer("")
        assert terminal.status == 0
    assert_finished_as(evening, companion)


def test_a_kill_after_every_single_answer_loses_nothing(companion):
    terminal = Terminal("patios")
    for answer in PATIOS.answers[:-1]:
        terminal.answer(answer)
        question = terminal.question
        terminal.kill()
        terminal = Terminal("resume")
        assert terminal.question == question
    with terminal:
        terminal.answer(PATIOS.answers[-1])
    assert_finished_as(PATIOS, companion)


def test_a_kill_while_an_answer_is_being_saved_keeps_it_whole_or_not_at_all(companion):
    rng = random.Random(1)
    terminal = Terminal("patios")
    for index, answer in enumerate(PATIOS.answers):
        if index % 2 == 0 or index == len(PATIOS.answers) - 1:
            terminal.answer(answer)
            continue
        question = terminal.question
        terminal.process.send(f"{answer}\r")
        time.sleep(rng.uniform(0, 0.02))
        terminal.process.kill(signal.SIGKILL)
        terminal.kill()
        terminal = Terminal("resume")
        if terminal.question == question:
            terminal.answer(answer)
    terminal.kill()
    assert_finished_as(PATIOS, companion)


def test_the_menu_offers_the_unfinished_play_first():
    with Terminal() as terminal:
        terminal.answer("patios", *PATIOS.answers[:7])
        question = terminal.question
    with Terminal() as terminal:
        assert ">1 Carry on: Patios (Ana, Luis)" in terminal.question
        terminal.answer("")
        assert terminal.question == question


@pytest.mark.parametrize("key", ["<", ESCAPE, "back\r", "atrás\r"])
def test_each_way_back_offers_the_earlier_answer(key):
    with Terminal("patios") as terminal:
        terminal.answer(*PATIOS.answers[:7])
        terminal.press(key)
        assert "Green pots?" in terminal.question
        assert "Enter: 3." in terminal.question


def test_two_terminals_play_different_games_at_once(companion):
    games = ["patios", "keyflower"]
    with Terminal(games[0]) as one, Terminal(games[1]) as other:
        for index in range(max(len(EVENINGS[game].answers) for game in games)):
            for terminal, game in zip((one, other), games, strict=True):
                terminal.answer(*EVENINGS[game].answers[index : index + 1])
    saved = {play["game"]: totals_of(play) for play in companion.json("history")}
    assert saved == {game: EVENINGS[game].totals for game in games}


def test_two_terminals_on_one_play_do_not_overwrite_each_other(companion):
    with Terminal("patios") as one:
        one.answer(*PATIOS.answers[:5])
        with Terminal("resume") as other:
            one.answer(*PATIOS.answers[5:7])
            other.answer("9")
            assert "changed in another terminal" in other.said
            assert other.question == one.question
            other.answer(*PATIOS.answers[7:])
    assert_finished_as(PATIOS, companion)


def test_a_play_deleted_elsewhere_is_saved_again(companion):
    with Terminal("patios") as terminal:
        terminal.answer(*PATIOS.answers[:8])
        assert companion("delete", 1, "--yes").status == 0
        terminal.answer(*PATIOS.answers[8:])
        assert "deleted in another terminal" in terminal.said
    assert_finished_as(PATIOS, companion)


@pytest.mark.parametrize("times_back", [0, 1])
def test_going_back_in_a_stale_terminal_undoes_nothing_of_the_other(times_back, companion):
    with Terminal("patios") as stale:
        stale.answer("Ana", *["back"] * times_back)
        companion.answering("resume", answers=PATIOS.answers[1 - times_back : 19])
        before = companion("export").out
        stale.press("<")
        assert "Round 2 · Ana" in stale.said
    assert companion("export").out == before

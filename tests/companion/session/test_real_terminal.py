"""What only a real terminal and a real process can show."""

import json
import re
import signal
import sys

import pexpect
import pytest

from tests.tools.evenings import EVENINGS, PATIOS
from tests.tools.program import totals_of
from tests.tools.terminal import CTRL_C, CTRL_D, DOWN, ESCAPE, ROOT, Terminal

TWO = ("--player", "Ana", "--player", "Luis")


def finished(companion):
    [play] = companion.json("history")
    return totals_of(play), play["winners"], play["finished"]


def ctrl_c(terminal):
    terminal.press(CTRL_C)
    assert (terminal.status, "companion resume" in terminal.said) == (130, True)


def ctrl_d(terminal):
    terminal.process.send("\x15")  # Ctrl-D leaves only an empty line
    terminal.press(CTRL_D)
    assert terminal.status == 130


@pytest.mark.parametrize("game", EVENINGS)
def test_an_evening_in_spanish_on_a_phone_survives_a_kill_in_mid_answer(game, companion):
    evening = EVENINGS[game]
    longest = max(evening.answers, key=len)
    terminal = Terminal(game, "--lang", "es", columns=40)
    for answer in evening.answers:
        if answer is longest:
            terminal.type(answer[:-3])
            form = terminal.form
            terminal.kill()
            terminal, answer = Terminal("resume", columns=40), answer[-3:]
            assert (terminal.form[0], terminal.form[-1]) == (form[0], form[-1])
        assert terminal.form[0].startswith("──") and not terminal.too_wide(), terminal.text
        terminal.answer(answer)
    with terminal:
        terminal.at("¿Y ahora", "")
        assert (terminal.status, terminal.too_wide()) == (0, [])
    assert finished(companion) == (evening.totals, evening.winners, True)


@pytest.mark.parametrize("stop", [ctrl_c, ctrl_d, Terminal.hang_up])
def test_each_way_of_stopping_keeps_the_play(stop, companion):
    with Terminal("patios", *TWO) as terminal:
        terminal.at("variants", "", "4r")
        stop(terminal)
    assert "Round 1 · Luis" in companion.answering("resume", answers=[]).said


def test_a_half_typed_correction_survives_a_kill():
    with Terminal("patios", *TWO) as terminal:
        terminal.at("variants", "", "4r")
        terminal.type("2g")
        terminal.press("=")
        terminal.at("Everything entered", "11")
        terminal.type("5r")
    with Terminal("resume") as terminal:
        assert terminal.visible[-1].endswith("4r 5r")
        terminal.at("Round 1 · Ana", "")
        assert "Round 1 · Luis" in terminal.question and terminal.visible[-1].endswith("2g")


def test_points_move_as_keys_are_typed_and_a_rule_leaves_the_draft_intact():
    with Terminal("patios", *TWO, columns=40) as terminal:
        terminal.at("variants", "")
        terminal.type("4r")
        assert "Take 1 red trio and 2 points." in terminal.question
        terminal.answer("?what is the tub")
        assert "── Tub" in terminal.question
        terminal.type("3g")
        assert "1 green trio" in terminal.question and terminal.visible[-1].endswith("4r3g")


@pytest.mark.parametrize("key", ["<", "<\r", ESCAPE, "atrás\r"])
def test_each_way_back_opens_the_entry_before_as_it_stands(key):
    with Terminal("patios", *TWO) as terminal:
        terminal.at("variants", "", "4r3g")
        terminal.press(key)
        terminal.type("2b")
        assert "Round 1 · Ana" in terminal.question and terminal.visible[-1].endswith("4r 3g 2b")


def test_a_pasted_table_is_saved_at_once(companion):
    lines = ["@variant long", "Ana: 4r 3g", "Luis\t2b", "", "# round 2", "Ana: 1r"]
    with Terminal("patios") as terminal:
        terminal.paste("\r".join(lines))
        assert "Round 2 · Luis" in terminal.question
    assert companion.totals("show") == companion.totals("patios", "score", stdin="\n".join(lines))


def test_a_wrong_key_is_refused_and_never_taken_for_the_first_choice():
    with Terminal() as terminal:
        terminal.at("What shall we play", "77")
        terminal.at("not on this list", DOWN + DOWN)
        assert "Go in turn order" in terminal.question


def test_the_question_stays_on_screen_with_a_phones_keyboard_up():
    with Terminal("patzcuaro", *TWO, columns=40, rows=10) as terminal:
        terminal.at("One petal", "cst", "6ig", "")
        terminal.type("4c2kig/3su")
        assert "── Ana" in terminal.question and "c candle" in terminal.question
        assert "Total: " in terminal.question


def test_ctrl_z_suspends_and_going_on_redraws():
    shell = [
        "bash",
        "--norc",
        "-ic",
        '"$@"; echo stopped $?; fg',
        "bash",
        sys.executable,
        "-m",
        "companion",
    ]
    with Terminal("patios", *TWO, command=shell) as terminal:
        terminal.type("1")
        terminal.press("\x1a")
        assert f"stopped {128 + signal.SIGTSTP}" in terminal.said
        assert "[x] 1 Long game" in terminal.question and "^Z" not in terminal.question


def test_two_terminals_on_one_play_do_not_overwrite_each_other(companion):
    with Terminal("patios") as one:
        one.answer(*PATIOS.answers[:4])
        with Terminal("resume") as other:
            one.answer(PATIOS.answers[4])
            other.answer("9r")
            assert "changed in another terminal" in other.said
            other.at("Round 1 · Luis", *PATIOS.answers[5:])
    assert finished(companion) == (PATIOS.totals, PATIOS.winners, True)


def test_a_play_deleted_elsewhere_is_saved_again(companion):
    with Terminal("patios") as terminal:
        terminal.answer(*PATIOS.answers[:5])
        assert companion("delete", 1, "--yes").status == 0
        terminal.answer(*PATIOS.answers[5:])
        assert "deleted in another terminal" in terminal.said
    assert finished(companion) == (PATIOS.totals, PATIOS.winners, True)


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_results_go_to_standard_output_and_no_color_is_honoured(no_colour, tmp_path):
    with Terminal("patios", "--json", stdout=tmp_path / "out", NO_COLOR=no_colour) as terminal:
        terminal.answer("Ana", "ana", *PATIOS.answers[1:], "")
        is_coloured = re.search(r"\x1b\[([0-9]*;)*[349][0-9][0-9;]*m", terminal.raw)
        assert bool(is_coloured) != bool(no_colour)
    assert totals_of(json.loads((tmp_path / "out").read_text())) == PATIOS.totals


def test_a_dumb_terminal_gets_the_same_forms_as_plain_lines(companion, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    command = ["-m", "companion", "patios"]
    process = pexpect.spawn(sys.executable, command, cwd=ROOT, encoding="utf-8")
    process.send("".join(f"{answer}\n" for answer in [*PATIOS.answers, ""]))
    said = process.read()
    assert (process.wait(), "r red" in said, "\x1b" in said) == (0, True, False)
    assert finished(companion) == (PATIOS.totals, PATIOS.winners, True)


def test_clearing_the_harvest_table_asks_first(companion):
    companion("rice-paddy", "table", "@harvest black clean 10")
    for answer, left in (("", "@harvest black clean 10 - - - - -\n"), ("y", "")):
        with Terminal("rice-paddy", "table", "--clear") as terminal:
            terminal.at("Forget the harvest figures", answer)
        assert companion("rice-paddy", "table", "--export").out == left


def test_an_undone_correction_is_not_typed_again(companion):
    companion("log", "patios", "Bea: 1r", "Bea: 1b", "Bea: 1g")
    with Terminal("edit", "1") as terminal:
        terminal.at("Everything entered", "21")
        terminal.type("2b")
        terminal.answer("", "")
    assert companion.totals("show") == {"Bea": 4}
    companion("undo", "--yes")
    with Terminal("edit", "1") as terminal:
        terminal.at("Everything entered", "")
    assert companion.totals("show") == {"Bea": 3}


def test_the_menu_logs_a_play_from_paper_deletes_it_and_brings_it_back(companion):
    with Terminal(columns=40) as terminal:
        terminal.at("What shall we play", "past")
        terminal.at("No play is saved yet", "7")
        terminal.at("Which game was it", "keyflower")
        terminal.at("Who scored what", "Ana")
        terminal.at("! Names and totals", "Ana María 61,5, Luis: 55")
        assert companion.totals("show") == {"Ana María": 61.5, "Luis": 55}
        terminal.at("What shall we play", "past")
        terminal.at("Ana María 61.5 (won); Luis 55", "1")
        terminal.at("What now", "delete")
        terminal.at("Delete this play", "y")
        assert companion.json("history") == []
        terminal.at("What shall we play", "past", "undo")
        terminal.at("Undo it?", "y")
        assert not terminal.too_wide()
    assert companion.totals("show") == {"Ana María": 61.5, "Luis": 55}

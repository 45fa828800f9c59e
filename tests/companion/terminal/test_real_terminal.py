"""What only a real terminal and a real process can show."""

import json
import re
import signal
import sys

import pexpect
import pytest

from tests.tools.program import totals_of
from tests.tools.terminal import (
    CTRL_C,
    CTRL_D,
    DOWN,
    END,
    ENTER,
    ESCAPE,
    LEFT,
    RIGHT,
    ROOT,
    UP,
    Terminal,
)

TWO = ("--player", "Ana", "--player", "Luis")
DONE = END + ENTER
ROUNDS = ["Ana: 4r 3g", "Luis: 2b", "Ana: 3b", "Luis: 3r", "Ana: 2r coins:1", "Luis: 1g coins:2"]
TOTALS = {"Ana": 15 + 4 + 0.5, "Luis": 3 + 3 + 1}


def patios(*options, **screen):
    """At the first patio of an evening."""
    terminal = Terminal("patios", *TWO, *options, **screen)
    terminal.press(ENTER)
    return terminal


def value_of(terminal, label):
    return re.search(rf"{label} +\[? ?(\w+)", terminal.question)[1]


def notation(companion):
    return companion.json("history")[0]["notation"]


def ctrl_c(terminal):
    terminal.press(CTRL_C)
    assert (terminal.status, "companion resume" in terminal.said) == (130, True)


def ctrl_d(terminal):
    terminal.press(CTRL_D)
    assert terminal.status == 130


@pytest.mark.parametrize("stop", [ctrl_c, ctrl_d, Terminal.hang_up, Terminal.kill])
def test_each_way_of_stopping_keeps_every_key(stop):
    with patios() as terminal:
        terminal.press(f"4{DONE}{DOWN}3{DOWN}12")
        stop(terminal)
    with Terminal("resume") as terminal:
        assert "Round 1 · Luis" in terminal.question
        assert (value_of(terminal, "Green pots"), value_of(terminal, "Blue pots")) == ("3", "12")


def test_a_half_typed_line_and_a_half_made_correction_survive_a_kill(companion):
    with patios() as terminal:
        terminal.press(f"4{DONE}Luis: 2 gr")
    with Terminal("resume") as terminal:
        terminal.answer("een")
        terminal.press("=")
        terminal.press(f"4{ENTER}5")
        assert "Round 1 · Ana" in terminal.question
    with Terminal("resume") as terminal:
        assert "Round 1 · Ana" in terminal.question and value_of(terminal, "Red pots") == "5"
        terminal.press(DONE)
    assert notation(companion)[-2:] == ["Ana: 5red", "Luis: 2green"]


def test_points_move_as_fields_are_filled_and_a_rule_leaves_them_alone():
    with patios(columns=40) as terminal:
        terminal.press("4")
        assert "Take 1 red trio and 2 points." in terminal.question
        terminal.answer("?what is the tub")
        assert "── Tub" in terminal.said
        terminal.answer("")
        terminal.press(f"{DOWN}3")
        assert "Take 1 red trio, 1 green trio and 2 points." in terminal.question


def test_enter_held_down_records_nothing(companion):
    with patios() as terminal:
        terminal.press(ENTER * 60)
        assert "Ana" in terminal.question
    assert notation(companion) == ["Ana:", "Luis:", "@variant none"]


def test_an_empty_patio_is_recorded_once_it_is_confirmed(companion):
    with patios() as terminal:
        terminal.press(DONE)
        terminal.at("nothing is entered", "y")
        assert "Round 1 · Luis" in terminal.question
    assert notation(companion)[-1] == "Ana: none"


def test_enter_after_a_level_stays_on_the_same_altar():
    with Terminal("patzcuaro", *TWO, columns=40) as terminal:
        terminal.answer("@objects candle sweet toy", "@colours none", "@levels none")
        terminal.answer("4 candles 3 skulls")
        assert "Ana's altar · Base" in terminal.question and "Total: 7" in terminal.question
        terminal.press(DONE)
        terminal.answer("5 sweets")
        assert "Ana's altar · Second level" in terminal.question
        assert "Total: 17" in terminal.question


def test_words_that_name_a_field_twice_are_refused():
    with patios() as terminal:
        terminal.answer("3r 2b + rb")
        assert "! " in terminal.question and value_of(terminal, "Red pots") == "0"


def test_an_entry_with_no_name_fills_in_the_form_and_waits(companion):
    with patios() as terminal:
        terminal.answer("4r 3g bal:3 bal:rxx tub")
        assert "Round 1 · Ana" in terminal.question and value_of(terminal, "Balconies") == "2"
        terminal.press(DONE)
    assert notation(companion)[-1] == "Ana: 4red 3green balcony:rxx balcony:3 tub:red"


def test_letters_find_a_field_and_the_arrows_change_it():
    with patios() as terminal:
        terminal.press(f"blu{ENTER}2{UP}{RIGHT}{RIGHT}{RIGHT}{LEFT}tub{ENTER}y")
        values = [value_of(terminal, label) for label in ("Green pots", "Blue pots", "The Tub")]
        assert values == ["2", "2", "yes"]


def test_a_number_past_the_limit_is_refused_and_not_kept():
    with patios() as terminal:
        terminal.answer("44")
        assert "from 0 to 17" in terminal.question and value_of(terminal, "Red pots") == "0"


@pytest.mark.parametrize("key", ["<", "<\r", ESCAPE, "atrás\r"])
def test_each_way_back_opens_the_entry_before_as_it_stands(key):
    with patios() as terminal:
        terminal.press(f"4{DONE}")
        terminal.press(key)
        assert "Round 1 · Ana" in terminal.question and value_of(terminal, "Red pots") == "4"


@pytest.mark.parametrize("chord", ["\x1bb", "\x1bf", "\x1b[1;3D", "\x1b\x7f"])
def test_an_alt_chord_changes_nothing(chord):
    with patios() as terminal:
        terminal.press(f"4{DONE}2")
        before = terminal.form
        terminal.press(chord)
        assert terminal.form == before


def test_a_pasted_table_is_saved_at_once(companion):
    lines = ["@variant long", "Ana: 4r 3g", "Luis\t2b", "", "# round 2", "Ana: 1r"]
    with Terminal("patios") as terminal:
        terminal.paste("\r".join(lines))
        assert "Round 2 · Luis" in terminal.question
    assert companion.totals("show") == companion.totals("patios", "score", stdin="\n".join(lines))


def test_a_wrong_key_is_refused_and_never_taken_for_the_first_choice():
    with Terminal() as terminal:
        terminal.at("What shall we play", "77")
        terminal.at("not one of the choices", DOWN)
        assert "Go in turn order" in terminal.question


@pytest.mark.parametrize("code", ["en", "es"])
def test_the_field_and_the_points_stay_on_a_screen_of_ten_rows(code):
    with Terminal("patzcuaro", *TWO, "--lang", code, columns=40, rows=10) as terminal:
        terminal.answer("@objects candle sweet toy", "@colours 6 pink", "@levels none")
        for _field in range(12):
            terminal.press(f"1{ENTER}")
            assert "Ana" in terminal.visible[0] and "Total: " in terminal.question
            assert any(">" in row for row in terminal.visible) and not terminal.too_wide()


def test_the_set_up_is_read_a_page_at_a_time_and_none_of_it_scrolls_away(companion):
    steps = companion.json("keyflower", "setup", "--players", 2)["steps"]
    with Terminal("keyflower", *TWO, columns=40, rows=20) as terminal:
        terminal.answer("?setup")
        pages = [terminal.visible]
        while "Enter: more" in terminal.question:
            terminal.press(ENTER)
            pages.append(terminal.visible)
    shown = " ".join(" ".join(row for page in pages for row in page[1:-1]).split())
    assert pages[1:] and [step for step in steps if " ".join(step.split()) not in shown] == []


def test_the_set_up_command_waits_after_each_screenful():
    command = ["-m", "companion", "keyflower", "setup", "--players", "2"]
    process = pexpect.spawn(
        sys.executable, command, cwd=ROOT, encoding="utf-8", dimensions=(20, 40)
    )
    process.expect("Enter: more")
    assert process.before.count("\n") == 19
    process.close()


def test_a_secret_is_shown_only_after_the_device_is_passed_and_then_goes():
    with patios() as terminal:
        terminal.answer(*ROUNDS[:2])
        terminal.press("=")
        assert "Ana 10" not in terminal.said
        terminal.answer("total", "Ana")
        terminal.at("Pass the device to Ana", "")
        terminal.answer("")
        before, secret, after = re.split(r"\x1b\[\?1049[hl]", terminal.raw)
    assert [bool(re.search(r"Ana\W+(\d+C)?10\b", part)) for part in (before, secret, after)] == [
        False,
        True,
        False,
    ]


def test_ctrl_z_suspends_and_going_on_redraws():
    script = '"$@"; echo stopped $?; fg'
    shell = ["bash", "--norc", "-ic", script, "bash", sys.executable, "-m", "companion"]
    with Terminal("patios", *TWO, command=shell) as terminal:
        terminal.answer("long")
        terminal.press("\x1a")
        assert f"stopped {128 + signal.SIGTSTP}" in terminal.said
        assert "[x] Long game" in terminal.question and "^Z" not in terminal.question


def test_two_terminals_on_one_play_do_not_overwrite_each_other(companion):
    with patios() as one, Terminal("resume") as other:
        one.answer(ROUNDS[0])
        other.press(f"9{DONE}")
        assert "changed in another terminal" in other.question
        other.at("Round 1 · Luis", *ROUNDS[1:], "")
    assert companion.totals("show") == TOTALS


def test_a_play_deleted_elsewhere_is_saved_again(companion):
    with patios() as terminal:
        assert companion("delete", 1, "--yes").status == 0
        terminal.answer(ROUNDS[0])
        terminal.at("deleted in another terminal", *ROUNDS[1:], "")
    assert companion.totals("show") == TOTALS


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_results_go_to_standard_output_and_no_color_is_honoured(no_colour, tmp_path):
    with patios("--json", stdout=tmp_path / "out", NO_COLOR=no_colour) as terminal:
        terminal.press("4")
        terminal.answer("", *ROUNDS, "", "")
        is_coloured = re.search(r"\x1b\[([0-9]*;)*[349][0-9][0-9;]*m", terminal.raw)
        assert bool(is_coloured) != bool(no_colour)
    assert totals_of(json.loads((tmp_path / "out").read_text())) == TOTALS


def test_a_dumb_terminal_gets_the_same_forms_as_plain_lines(companion, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    command = ["-m", "companion", "patios", *TWO]
    process = pexpect.spawn(sys.executable, command, cwd=ROOT, encoding="utf-8")
    answers = ["", "4", "3", "", "", "", "", *ROUNDS[1:], "", ""]
    process.send("".join(f"{answer}\n" for answer in answers))
    said = process.read()
    assert (process.wait(), "Red pots [0]" in said, "\x1b" in said) == (0, True, False)
    assert companion.totals("show") == TOTALS


def test_an_undone_correction_is_not_entered_again(companion):
    companion("log", "patios", "Bea: 1r", "Bea: 1b", "Bea: 1g")
    with Terminal("edit", "1") as terminal:
        terminal.at("Everything entered", "round 2")
        terminal.press(f"blue2{DONE}")
        terminal.at("Corrected: Round 2 · Bea: 2 blue pots. Bea: Take 1 point.", "")
    assert companion.totals("show") == {"Bea": 4}
    companion("undo", "--yes")
    with Terminal("edit", "1") as terminal:
        terminal.at("Everything entered", "")
    assert companion.totals("show") == {"Bea": 3}


def test_the_menu_logs_a_play_from_paper_deletes_it_and_brings_it_back(companion):
    with Terminal(columns=40) as terminal:
        terminal.at("What shall we play", "past")
        terminal.at("No play is saved yet", "add")
        terminal.at("Which game was it", "keyflower")
        terminal.at("Who is playing", "Ana María, Luis", "")
        terminal.at("Ana María", "61,5", "55")
        assert companion.totals("show") == {"Ana María": 61.5, "Luis": 55}
        terminal.at("What shall we play", "past")
        terminal.at("Ana María 61.5 (won); Luis 55", "4")
        terminal.at("What now", "delete")
        terminal.at("Delete this play", "y")
        assert companion.json("history") == []
        terminal.at("What shall we play", "past", "undo")
        terminal.at("Undo it?", "y")
        assert not terminal.too_wide()
    assert companion.totals("show") == {"Ana María": 61.5, "Luis": 55}


def test_letters_that_fit_two_tiles_tick_neither():
    with Terminal("keyflower", *TWO) as terminal:
        terminal.press(ENTER)
        terminal.answer("key m")
        assert "Key mine or Key market" in terminal.question
        terminal.answer("a")
        assert "Key market" in terminal.question.partition("Ticked:")[2]
        assert "Key mine" not in terminal.question.partition("Ticked:")[2]


def test_enter_passes_over_a_second_group_of_clay_pots():
    with patios() as terminal:
        terminal.answer("", "", "", "2", "", "", "", "3", "1")
        assert re.search(r"Balcony 1 +0 +0 +0 +3 +0\b", terminal.question)
        assert re.search(r"Balcony 2 +1 ", terminal.question)


def test_in_two_columns_the_right_arrow_moves_and_changes_nothing():
    with Terminal("patzcuaro", *TWO, columns=40, rows=20) as terminal:
        terminal.answer("@objects candle sweet toy", "@colours none", "@levels none")
        terminal.press(f"{RIGHT}2")
        assert (value_of(terminal, "Candles"), value_of(terminal, "Skulls")) == ("0", "2")
        terminal.press(f"{DOWN}3")
        assert (value_of(terminal, "Flowers"), value_of(terminal, "Sweets")) == ("0", "3")


def test_in_two_columns_numbers_are_typed_in_reading_order():
    with Terminal("patzcuaro", *TWO, columns=40, rows=20) as terminal:
        terminal.answer("@objects candle sweet toy", "@colours none", "@levels none")
        terminal.press("1\r2\r3\r4\r")
        drawn = re.findall(r"\b[A-Z][a-z]+s +\[?(\d)", terminal.question)
        assert drawn == [*"12340000"]


def test_what_is_lacking_is_said_on_leaving_the_page_and_not_while_it_is_filled_in():
    with Terminal("patzcuaro", *TWO, columns=40, rows=20) as terminal:
        terminal.answer("@objects candle sweet toy", "@colours 4 2pink", "@levels none")
        terminal.press("4\r")
        assert "colours" not in terminal.question
        terminal.press(END)
        assert "needs its cards'" in terminal.question


def test_a_table_that_scrolls_keeps_its_headings():
    with Terminal("patios", *TWO, columns=40, rows=10) as terminal:
        terminal.answer("@variant none")
        terminal.press(f"balc4\r{DOWN}{DOWN}")
        assert re.search(r"Red +Green +Blue.*>Balcony 3", terminal.question, re.DOTALL)


def test_a_pyramid_with_no_room_is_drawn_in_outline():
    with Terminal("patzcuaro", *TWO, columns=40, rows=20) as terminal:
        terminal.answer("@objects candle sweet toy", "@colours 4 2pink", "@levels none")
        terminal.press("4\r")
        assert "- Base: 4 -" in terminal.question


@pytest.mark.parametrize(("keys", "pots"), [("y\r", "1 red pot"), ("\r", "4 red pots")])
def test_a_line_at_a_saved_entry_replaces_it_only_on_a_yes(keys, pots):
    with Terminal("patios", *TWO) as terminal:
        terminal.answer("@variant none", "Ana: 4r")
        for typed in "<", "Ana: 1r\r", keys, "=":
            terminal.press(typed)
        assert f"Round 1 · Ana: {pots}" in terminal.question
        assert "Round 2" not in terminal.question


def test_escape_drops_a_search_before_it_goes_back():
    with Terminal("keyflower", *TWO) as terminal:
        terminal.answer("@with none", "Ana: forge")
        terminal.press("keyt")
        terminal.press(ESCAPE)
        assert "Luis's village" in terminal.question


def test_renaming_to_a_name_that_is_taken_says_so():
    with Terminal("patios", *TWO) as terminal:
        terminal.press("=")
        terminal.answer("players", "correct", "Ana", "Luis")
        assert "Luis is at the table already" in terminal.question


def test_after_a_look_at_the_rules_the_form_is_at_the_same_page_and_field():
    with Terminal("patzcuaro", *TWO) as terminal:
        terminal.answer("@objects candle sweet toy", "@colours none", "@levels none")
        for keys in f"4{END}\r", "1\r", "?", "<", "5":
            terminal.press(keys)
        assert "Ana's altar · Second level" in terminal.question
        assert (value_of(terminal, "Candles"), value_of(terminal, "Skulls")) == ("1", "5")


def test_words_with_no_name_are_offered_back_with_none():
    with Terminal("patios", *TWO) as terminal:
        terminal.answer("@variant none", "3r 2b + rb")
        assert '"3red 2blue balcony:rb"' in terminal.question

"""Narrow terminals, poor encodings, no colour, and no terminal at all."""

import json
import re
import subprocess
import sys

import pexpect
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wcwidth import wcswidth

from companion import games, language
from companion.cli.catalogue import EVERY_GAME, PROGRAM
from companion.core import titles
from companion.core.text import wrap
from companion.rules_text.texts import load
from tests.tools.evenings import PATIOS
from tests.tools.program import totals_of
from tests.tools.terminal import ROOT, Terminal

NAMES = ["007", "Nan", "1,000", "[bold]x", "李雷" * 20, "Wolfeschlegelsteinhausenbergerdorff Jr."]
SIX_PLAYERS = [f"{name}: home+ 2gold extra:{999_990 + n}" for n, name in enumerate(NAMES)]
SIX_PLAYERS[4] += " boat:3b 3wood"
COMMANDS = [
    ["keyflower", "score", *SIX_PLAYERS],
    [
        "keyflower",
        "dispute",
        *SIX_PLAYERS,
        "--claim",
        f"{NAMES[4]}=1000001",
        "--claim",
        f"{NAMES[5]}=3",
    ],
    [
        "patzcuaro",
        "score",
        "@colours no-yellow",
        f"{NAMES[4]}: 9candle 9toy 9portrait 4pink / 9bread 3green / 1toy 2purple",
    ],
    ["patios", "round", f"{NAMES[5]}: 4r 3g 2b bal:rgbxxyyzz tub"],
    [
        "patchwork",
        "turn",
        "--card",
        10,
        "--automa",
        51,
        "--you",
        53,
        "--level",
        1,
        "10/5",
        "1/4",
        "10/10/10/10",
    ],
    ["rice-paddy", "table", "@harvest grey infested 1000 2000 3000 4000 5000 6000"],
    ["patios", "score", f"{NAMES[4]}: {'x' * 90}"],
    ["history"],
    ["show"],
    ["stats"],
    ["edit"],
    ["--help"],
    *([name, "--help"] for name in PROGRAM if name),
    *(
        [game, *name.split(), "--help"]
        for game in titles.TITLES
        for name in {**EVERY_GAME, **games.load(game).commands}
    ),
    *([game, command] for game in titles.TITLES for command in ("rules", "setup", "house-rules")),
]


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize(
    ("columns", "encoding"), [(40, "utf-8"), (40, "ascii"), (57, "cp1252"), (80, "utf-8")]
)
def test_every_screen_fits(code, columns, encoding, companion, monkeypatch):
    companion("import", stdin="\n".join(["@game keyflower", *SIX_PLAYERS]))
    monkeypatch.setenv("COLUMNS", str(columns))
    for command in COMMANDS:
        outcome = companion(*command, "--lang", code, encoding=encoding)
        lines = (outcome.out + outcome.err).splitlines()
        assert lines
        assert [line for line in lines if wcswidth(line) > columns] == [], command


@pytest.mark.parametrize("game", titles.TITLES)
@pytest.mark.parametrize("code", language.available())
def test_every_rule_text_fits_a_phone(game, code, companion, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    for topic in load(game).topics:
        assert (
            0
            < max(map(wcswidth, companion(game, "rules", topic, "--lang", code).out.splitlines()))
            <= 40
        )


@pytest.mark.parametrize("command", [["show"], ["stats"], ["history"]])
def test_names_print_as_typed_and_no_number_is_cut(command, companion, monkeypatch):
    companion("import", stdin="\n".join(["@game keyflower", *SIX_PLAYERS]))
    monkeypatch.setenv("COLUMNS", "40")
    words = re.split(r"[\s;]+|, ", companion(*command).out)
    assert {*NAMES[:4], "999997", "999998", "1000004"} <= set(words)


@settings(derandomize=True, database=None)
@given(st.text("ab1 李é-", max_size=80), st.integers(8, 30))
def test_wrapping_loses_nothing_and_never_overflows(text, width):
    lines = wrap(text.strip(), width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(wcswidth, lines)) <= width


def test_an_ascii_console_gets_plain_drawing_and_exact_json(companion):
    assert "Zoe 3\n-----" in re.sub(
        " +", " ", companion("patios", "score", "Zoë: 3r", encoding="ascii").out
    )
    assert companion.totals("patios", "score", "李雷: 3r", encoding="ascii") == {"李雷": 3}


def colours_in(raw):
    return [
        code for code in re.findall(r"\x1b\[([0-9;]*)m", raw) if re.search(r"(^|;)[349]\d", code)
    ]


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_no_color_is_honoured(no_colour):
    with Terminal("patios", NO_COLOR=no_colour) as terminal:
        terminal.answer("Ana", "ana", *PATIOS.answers[1:])
        assert bool(colours_in(terminal.raw)) != bool(no_colour)


def test_a_windows_1252_terminal_can_play_patchwork():
    with Terminal("patchwork", PYTHONIOENCODING="cp1252") as terminal:
        terminal.answer("Ana", "1", "1", "1", "1", "n")
        terminal.press("1")
        terminal.answer("22")
        assert "######" in terminal.said


def test_a_dumb_terminal_gets_the_same_questions_as_plain_lines(companion, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    process = pexpect.spawn(
        sys.executable, ["-m", "companion", "patios"], cwd=ROOT, encoding="utf-8"
    )
    process.send("".join(f"{answer}\n" for answer in [*PATIOS.answers, ""]))
    said = process.read()
    assert (process.wait(), "Red pots?" in said, "\x1b" in said) == (0, True, False)
    assert totals_of(companion.json("history")[0]) == PATIOS.totals


@pytest.mark.parametrize(
    "command", [["export"], ["history", "--json"], ["patios", "rules"], ["--help"]]
)
def test_a_closed_pipe_ends_quietly(command, companion):
    companion("import", stdin="@game patios\nAna: 3r")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-m", "companion", *command], cwd=ROOT, **pipes
    ) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_results_go_to_standard_output_and_prompts_do_not(tmp_path):
    with Terminal("patios", "--json", stdout=tmp_path / "out") as terminal:
        terminal.answer(*PATIOS.answers, "")
    assert totals_of(json.loads((tmp_path / "out").read_text())) == PATIOS.totals

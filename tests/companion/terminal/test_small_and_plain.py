"""Narrow terminals, poor encodings, no colour, and no terminal at all."""

import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wcwidth import wcswidth

from companion import language
from companion.cli.catalogue import EVERY_GAME, OF_ONE_GAME, PROGRAM
from companion.core import titles
from companion.rules_text.texts import load
from companion.terminal.text import wrap
from tests.tools.terminal import ROOT

NAMES = ["007", "Nan", "1,000", "[bold]x", "李雷" * 20, "Wolfeschlegelsteinhausenbergerdorff Jr."]
SIX_PLAYERS = [f"{name}: home+ 2gold extra:{999_990 + n}" for n, name in enumerate(NAMES)]
SIX_PLAYERS[4] += " boat:3b 3wood"
REFUSED = [["patios", "score", f"{NAMES[4]}: {'x' * 90}"], ["edit"]]
COMMANDS = [
    *REFUSED,
    ["keyflower", "score", *SIX_PLAYERS],
    [
        "keyflower",
        "dispute",
        *SIX_PLAYERS,
        "--claim",
        f"{NAMES[4]}=999999",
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
    ["history"],
    ["show"],
    ["stats"],
    ["--help"],
    *([name, "--help"] for name in PROGRAM if name),
    *(
        [game, *name.split(), "--help"]
        for game in titles.TITLES
        for name in {**EVERY_GAME, **OF_ONE_GAME.get(game, {})}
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
        assert outcome.status == (2 if command in REFUSED else 0), (command, outcome.err)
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


@pytest.mark.parametrize("command", [["show"], ["stats", "--game", "keyflower"], ["history"]])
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

"""Seeded random answers, wrong ones and second thoughts included, never break a guided play."""

import random

import pytest

from companion.core import titles
from companion.language import _
from tests.tools.program import totals_of

USUAL = ["", "", "", "", "1", "1", "2", "2", "3", "3", "4", "5", "0", "y", "n", "<", "-", "Ana"]
OWN = {
    "patios": ["bxxx", "1 2", "9"],
    "patzcuaro": ["4 candles 1 toy", "2 pink", "1 2 3", "1 1"],
    "rice-paddy": ["14", "17", "21", "39", "8", "60", "1 2 3"],
    "keyflower": ["barn", "7", "1 9 12", "a-b-c-a"],
    "patchwork": [
        "p",
        "u",
        "c",
        *(f"{cost}{time}" for cost in (1, 2, 3, 7, 10) for time in range(1, 7)),
    ],
}
COMMANDS = [["resume"], ["resume"], ["resume"], ["edit", "--ask"]]


@pytest.mark.parametrize("game", titles.TITLES)
@pytest.mark.parametrize("seed", range(3))
def test_a_play_survives_and_its_export_gives_the_same_scores(
    game, seed, companion, monkeypatch, tmp_path
):
    rng = random.Random(seed)
    opening = [game, "--seed", seed] if game == "patchwork" else [game]
    for command in [opening, *rng.choices(COMMANDS, k=5)]:
        outcome = companion.answering(*command, answers=rng.choices(USUAL + OWN[game], k=70))
        ran_out = _("The input ended before the questions did. Run this on a terminal.")
        assert outcome.status == 0 or outcome.said.endswith(ran_out), outcome.err[-600:]

    saved, exported = companion.json("history"), companion("export").out
    assert [totals_of(play) for play in saved] == [
        companion.totals("show", it["id"]) for it in saved
    ]
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "elsewhere"))
    companion("import", stdin=exported)
    assert companion("export").out == exported

"""A file and an export of format version 1 open, whole, for good. Never regenerate the samples.

Their harvest figures are invented.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.tools.program import totals_of

SAMPLE = Path(__file__).with_name("format-1")
EXPECTED = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))
UNFINISHED_PATCHWORK = 10


@pytest.fixture
def sample(home):
    home.mkdir()
    shutil.copy(SAMPLE.with_suffix(".sqlite3"), home / "companion.sqlite3")


def summary(play):
    kept = {key: play[key] for key in ("id", "game", "played", "finished", "winners")}
    return kept | {"totals": totals_of(play)}


def test_every_play_is_there_and_scores_the_same(sample, companion):
    assert [summary(play) for play in companion.json("history")] == EXPECTED["plays"]
    assert [summary(companion.json("show", it["id"])) for it in EXPECTED["plays"]] == EXPECTED[
        "plays"
    ]


@pytest.mark.parametrize("id", EXPECTED["unfinished"])
def test_a_half_entered_play_carries_on_to_its_end(id, sample, companion):
    rest = EXPECTED["unfinished"][id]
    if companion.json("show", id)["game"] == "rice-paddy":
        assert companion.json("rice-paddy", "table")["harvest"]["black"]["clean"][0] == 10
    companion.answering("resume", id, answers=rest["answers"])
    play = companion.json("show", id)
    assert (totals_of(play), play["finished"]) == (rest["totals"], True)


def test_a_solo_game_draws_the_card_that_it_would_have(sample, companion):
    assert "Card 16" in companion.answering("resume", UNFINISHED_PATCHWORK, answers=["76"]).said


def test_settings_are_kept(sample, companion, monkeypatch):
    monkeypatch.setenv("LANG", "es_ES.UTF-8")
    assert companion.json("language")["language"] == "en"
    assert companion.json("patios", "house-rules")["house_rules"] == {"clay": "shared-cards"}


def test_the_export_imports(companion):
    companion("import", SAMPLE.with_suffix(".txt"))
    assert [summary(play) for play in companion.json("history")] == EXPECTED["plays"]

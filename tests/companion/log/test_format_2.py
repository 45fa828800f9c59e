"""A file and an export of format 2 open, whole, for good. Never regenerate the samples.

Their harvest figures are invented.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.tools.evenings import PATIOS
from tests.tools.program import totals_of

SAMPLE = Path(__file__).with_name("format-2")
EXPECTED = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
def sample(home):
    home.mkdir()
    shutil.copy(SAMPLE.with_suffix(".sqlite3"), home / "companion.sqlite3")


def summary(play, without=()):
    play = {**play, "totals": totals_of(play)} if "players" in play else play
    return {key: play[key] for key in EXPECTED[0] if key not in without}


def test_every_play_is_there_and_scores_the_same(sample, companion):
    assert [summary(play) for play in companion.json("history")] == EXPECTED
    assert [summary(companion.json("show", play["id"])) for play in EXPECTED] == EXPECTED


def test_the_draft_and_what_can_be_undone_are_kept(sample, companion):
    companion.answering("resume", answers=["tub", *PATIOS.answers[6:]])
    assert companion.totals("show", 9) == PATIOS.totals
    assert companion.json("undo", "--yes")["restored"] == [8]
    assert companion.totals("show", 8) == {"Eva": 9}


def test_the_export_imports(companion):
    companion("import", SAMPLE.with_suffix(".txt"))
    found = [summary(play, without=["id"]) for play in companion.json("history")]
    assert found == [summary(play, without=["id"]) for play in EXPECTED]

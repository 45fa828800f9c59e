"""When the file or the disk lets us down, the evening still ends on a score and can be kept."""

import os
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from companion.log import schema
from tests.tools.evenings import PATIOS
from tests.tools.program import totals_of
from tests.tools.terminal import ROOT

ANSWERS = "".join(f"{answer}\n" for answer in PATIOS.answers)
# Six players, so that they are not offered for a game of Patios.
MANY_PLAYS = "".join(f"@game keyflower\nA: extra:{n}\nB:\nC:\nD:\nE:\nF:\n" for n in range(60))


def rescued(err):
    return err[err.index("@game") :].partition("\n\n")[0]


def assert_scored_and_recoverable(outcome, reason, companion, monkeypatch, tmp_path):
    status, out, err = outcome
    assert (status, "Ana wins." in out) == (1, True)
    assert reason in " ".join(err.split())
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "mended"))
    companion("import", stdin=rescued(err))
    assert [totals_of(play) for play in companion.json("history")] == [PATIOS.totals]


def in_a_process(before_start):
    command = [sys.executable, "-B", "-m", "companion", "patios"]
    done = subprocess.run(
        command, input=ANSWERS, capture_output=True, text=True, cwd=ROOT, preexec_fn=before_start
    )
    return done.returncode, done.stdout, done.stderr


def test_a_full_disk(companion, monkeypatch, tmp_path):
    outcome = in_a_process(lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
    assert_scored_and_recoverable(outcome, "is full", companion, monkeypatch, tmp_path)


def test_a_read_only_folder(companion, home, monkeypatch, tmp_path):
    companion("import", stdin=MANY_PLAYS)
    for path in (home / "companion.sqlite3", home):
        path.chmod(0o555)
    outcome = in_a_process(obey_permissions)
    assert_scored_and_recoverable(outcome, "is read-only", companion, monkeypatch, tmp_path)


def obey_permissions():
    """Root ignores them, unless the child gives up that capability."""
    if os.geteuid() == 0:
        import ctypes

        drop_capability, override_permissions = 24, 1
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


def test_a_home_that_is_a_file(companion, home, monkeypatch, tmp_path):
    home.write_text("not a folder")
    outcome = companion("patios", stdin=ANSWERS)
    assert_scored_and_recoverable(outcome, "COMPANION_HOME", companion, monkeypatch, tmp_path)


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def scribble_on_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


def another_programs(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


MISHAPS = {
    "text": (lambda path: path.write_text("my shopping list\n" * 50), "is damaged"),
    "one byte": (lambda path: path.write_text("x"), "is damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:6000]), "is damaged"),
    "one bad page": (scribble_on_a_page, "is damaged"),
    "another program's": (another_programs, "is not ours"),
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 99"), "Upgrade companion"),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_file_we_cannot_read_is_reported_and_never_written(
    mishap, companion, home, monkeypatch, tmp_path
):
    spoil, reason = MISHAPS[mishap]
    companion("import", stdin=MANY_PLAYS)
    path = home / "companion.sqlite3"
    spoil(path)
    before = path.read_bytes()
    for command in (["history"], ["export"]):
        outcome = companion(*command)
        assert (outcome.status, reason in outcome.said) == (1, True)
    assert companion.totals("patios", "score", "Ana: 3r") == {"Ana": 3}
    outcome = in_a_process(None)
    assert (path.read_bytes(), list(home.iterdir())) == (before, [path])
    assert_scored_and_recoverable(outcome, reason, companion, monkeypatch, tmp_path)


def test_stopping_an_unsaved_play_shows_lines_that_resume(companion, home, monkeypatch, tmp_path):
    home.write_text("not a folder")
    outcome = companion.answering("patios", answers=PATIOS.answers[:19])
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "mended"))
    companion("import", stdin=rescued(outcome.err))
    companion.answering("resume", answers=PATIOS.answers[19:])
    assert totals_of(companion.json("history")[0]) == PATIOS.totals


def test_a_migration_runs_once_and_a_failed_one_changes_nothing(companion, home):
    companion("import", stdin=MANY_PLAYS)
    path, history = home / "companion.sqlite3", companion.json("history")
    before = path.read_bytes()
    try:
        schema.MIGRATIONS.append(("ALTER TABLE plays ADD COLUMN place TEXT", "not SQL"))
        assert (companion("history").status, path.read_bytes()) == (1, before)
        schema.MIGRATIONS[-1] = schema.MIGRATIONS[-1][:1]
        assert companion.json("history") == companion.json("history") == history
    finally:
        schema.MIGRATIONS.pop()
    assert "newer companion" in companion("history").said

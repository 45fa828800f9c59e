"""When the file or the disk lets us down, the evening still ends on a score and can be kept."""

import os
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from companion.log import database, location, schema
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
    outcome = companion.answering("patios", answers=PATIOS.answers[:6])
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "mended"))
    companion("import", stdin=rescued(outcome.err))
    companion.answering("resume", answers=PATIOS.answers[6:])
    assert totals_of(companion.json("history")[0]) == PATIOS.totals


def test_a_migration_runs_once_and_a_failed_one_changes_nothing(companion, home):
    companion("import", stdin=MANY_PLAYS)
    path, history = home / "companion.sqlite3", companion.json("history")
    before = path.read_bytes()
    try:
        schema.MIGRATIONS.append(("ALTER TABLE plays ADD COLUMN weather TEXT", "not SQL"))
        assert (companion("history").status, path.read_bytes()) == (1, before)
        schema.MIGRATIONS[-1] = schema.MIGRATIONS[-1][:1]
        assert companion.json("history") == companion.json("history") == history
    finally:
        schema.MIGRATIONS.pop()
    assert "newer companion" in companion("history").said


def test_an_index_that_disagrees_with_its_table_stops_every_write(companion, home, tmp_path):
    companion("import", stdin=MANY_PLAYS)
    path = home / "companion.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'plays_by_game'")
        [(size,)] = db.execute("PRAGMA page_size")
    data = bytearray(path.read_bytes())
    data[data.rindex(b"keyflower", 0, page * size)] = ord("K")
    path.write_bytes(data)
    database._found_sound.clear()
    for command in ["delete", 1, "--yes"], ["language", "es"], ["backup", tmp_path / "copy"]:
        outcome = companion(*command)
        assert (outcome.status, "is damaged" in outcome.said) == (1, True)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (data, [home])


def test_a_commit_is_synced_with_its_folder():
    with database.writing() as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (3,)


def test_a_locked_file_keeps_nobody_from_scoring_by_their_house_rules(companion, home):
    companion("patios", "house-rules", "clay=shared-cards")
    with closing(sqlite3.connect(home / "companion.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert companion("--version")[::2] == (0, "")
        assert companion.json("patios", "score", "Ana: 3r")["rulings"] == {"clay": "shared-cards"}


def test_a_backup_is_whole_though_a_journal_lies_beside_the_file(
    companion, home, monkeypatch, tmp_path
):
    companion("import", stdin=MANY_PLAYS)
    history, restored = companion.json("history"), tmp_path / "restored"
    crash = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1], isolation_level=None)\n"
        "db.executescript('PRAGMA cache_size = 1; BEGIN; DELETE FROM plays WHERE id > 1')\n"
        "os._exit(1)"
    )
    subprocess.run([sys.executable, "-c", crash, home / "companion.sqlite3"])
    assert (home / "companion.sqlite3-journal").exists()
    restored.mkdir()
    assert "To restore it" in companion("backup", restored / "companion.sqlite3").said
    monkeypatch.setenv("COMPANION_HOME", str(restored))
    assert companion.json("history") == history


def test_a_backup_replaces_only_another_backup(companion, tmp_path):
    companion("import", stdin=MANY_PLAYS)
    for _time in range(2):
        assert companion.json("backup", tmp_path)["plays"] == 60
    (tmp_path / "notes.txt").write_text("mine")
    assert "not a backup" in companion.refusal("backup", tmp_path / "notes.txt")


@pytest.mark.parametrize("saved_in", ["Library/Application Support", "xdg"])
@pytest.mark.parametrize("offered", ["Library/Application Support", "xdg"])
def test_on_macos_a_log_is_found_whichever_folder_platformdirs_offers(
    saved_in, offered, monkeypatch, tmp_path
):
    path = tmp_path / saved_in / "companion" / "companion.sqlite3"
    path.parent.mkdir(parents=True)
    path.write_text("plays")
    monkeypatch.delenv("COMPANION_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / offered / name)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert location.database_path() == path

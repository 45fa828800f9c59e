"""When the file or the disk lets us down, the evening still ends on a score and can be kept."""

import os
import resource
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from companion.core.play import Draft, Play
from companion.log import database, migrations, plays, settings
from companion.log.record import new_record
from companion.session.store import Autosave
from tests.companion.log import evening
from tests.tools.program import totals_of
from tests.tools.terminal import ROOT

ANSWERS = "".join(f"{answer}\n" for answer in evening.ANSWERS)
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
    assert [totals_of(play) for play in companion.json("history")] == [evening.TOTALS]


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
    outcome = companion.answering("patios", answers=evening.ANSWERS[:7])
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "mended"))
    companion("import", stdin=rescued(outcome.err))
    companion.answering("resume", answers=evening.ANSWERS[7:])
    assert totals_of(companion.json("history")[0]) == evening.TOTALS


def test_a_migration_runs_once_and_a_failed_one_changes_nothing(companion, home, monkeypatch):
    def upgrade_and_fail(db, version):
        upgrade(db, version)
        db.execute("not SQL")

    home.mkdir()
    path, upgrade = home / "companion.sqlite3", migrations.upgrade_log
    path.write_bytes(before := (Path(__file__).parent / "samples/1.1.0" / path.name).read_bytes())
    monkeypatch.setattr(migrations, "upgrade_log", upgrade_and_fail)
    assert (companion("history").status, path.read_bytes()) == (1, before)
    monkeypatch.setattr(migrations, "upgrade_log", upgrade)
    history = companion.json("history")
    monkeypatch.setattr(migrations, "upgrade_log", upgrade_and_fail)
    assert companion.json("history") == history != []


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


@pytest.mark.parametrize("command", [["backup"], ["export", "--output"]])
def test_no_file_is_replaced_without_force(command, companion, tmp_path):
    companion("import", stdin=MANY_PLAYS)
    path = tmp_path / "mine"
    path.write_text("mine")
    assert "--force" in companion.refusal(*command, path)
    assert path.read_text() == "mine"
    assert (companion(*command, path, "--force").status, path.stat().st_size > 1000) == (0, True)


def test_a_backup_is_private_and_holds_no_deleted_play_or_secret(companion, home, tmp_path):
    for name in "Ana", "Zacarias":
        companion("log", "patios", f"{name}: 3")
    companion("edit", 2, "Zacarias: 4")
    companion("delete", 2, "--yes")
    settings.write({"phones/1": "the table's key"})
    path = Path(companion.json("backup", tmp_path)["path"])
    assert [text in path.read_bytes() for text in (b"Ana", b"acarias", b"table's key")] == [1, 0, 0]
    assert [one.stat().st_mode & 0o077 for one in (path, home, *home.iterdir())] == [0, 0, 0]


def test_a_disk_that_refuses_permissions_is_no_failure(companion, home, monkeypatch, tmp_path):
    def refuse(*_arguments, **_options):
        raise PermissionError

    companion("log", "patios", "Ana: 3")
    (home / "companion.sqlite3").chmod(0o644)
    monkeypatch.setattr(os, "chmod", refuse)
    for command in [["backup"], ["export", "--output"]] * 2:
        assert companion(*command, tmp_path / command[0], "--force").status == 0
    assert companion("delete", 1, "--yes").status == 0


def test_a_file_in_the_middle_of_a_write_gives_its_last_settings(companion, home):
    companion("import", stdin=MANY_PLAYS)
    settings.write({"user/language": "en"})
    write = (
        "import sqlite3, sys; db = sqlite3.connect(sys.argv[1], isolation_level=None)\n"
        "db.executescript('PRAGMA cache_size = 1; BEGIN; DROP TABLE settings; DELETE FROM plays')\n"
        "print(flush=True); input()"
    )
    command = [sys.executable, "-c", write, home / "companion.sqlite3"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        assert settings.read() == {"user/language": "en"}
        other.communicate(b"\n")


def test_drafts_from_several_threads_are_all_saved(companion):
    companion("import", stdin="@game patios\n@unfinished\nAna:\n" * 6)

    def type_in(id):
        record = plays.load(id)
        for count in range(1, 6):
            plays.save_draft(
                record._replace(play=record.play._replace(draft=Draft(typed="x" * count)))
            )

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(type_in, range(1, 7)))
    assert [plays.load(id).play.draft.typed for id in range(1, 7)] == ["xxxxx"] * 6


def test_a_draft_that_met_a_locked_file_is_written_at_the_next_chance(home):
    store = Autosave(plays.save(new_record(Play("patios", ("Ana:",))), None))
    with closing(sqlite3.connect(home / "companion.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        store.save_draft(store.record.play._replace(draft=Draft(typed="Ana: 3r")), None)
    store.write_draft()
    assert plays.load(store.record.id).play.draft.typed == "Ana: 3r"

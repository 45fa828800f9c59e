"""export and import."""

import csv
import errno
import io
import json
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from companion.cli.main import run
from tests.tools.program import totals_of
from tests.tools.terminal import ROOT

AWKWARD = (
    "@game patios\n@played 2026-03-14T20:15:00Z\n=1+1: 3r\na|b: 1g coins:1\n<b>*李*: extra:-2\n"
)


def test_a_play_with_no_date_is_not_imported_twice(companion):
    for imported in (1, 0):
        assert companion.json("import", stdin="@game patios\nAna: 3 rojas")["imported"] == imported


def test_the_same_lines_on_another_day_are_another_play(companion):
    assert (
        companion.json("import", stdin=AWKWARD + AWKWARD.replace("-14T", "-15T"))["imported"] == 2
    )


def test_one_bad_play_imports_nothing_and_every_fault_has_its_line(companion):
    said = companion.refusal(
        "import", stdin=AWKWARD + "@game patios\nAna: 3x\n@game chess\n@game patios\n@played soon"
    )
    assert all(f"Line {number}," in said for number in (7, 8, 10))
    assert companion.json("history") == []


def test_in_csv_a_name_is_never_a_formula_and_a_number_stays_one(companion):
    companion("import", stdin=AWKWARD)
    rows = list(csv.DictReader(io.StringIO(companion("export", "--format", "csv").out)))
    assert [(row["name"], row["total"]) for row in rows] == [
        ("'=1+1", "3"),
        ("a|b", "1.5"),
        ("<b>*李*", "-2"),
    ]


def test_in_markdown_a_name_is_never_markup(companion):
    companion("import", stdin=AWKWARD)
    lines = companion("export", "--format", "markdown").out.splitlines()
    assert {r"| 2 | a\|b | 1.5 |", r"| 3 | \<b\>\*李\* | -2 |"} <= set(lines)


def test_json_is_the_history_oldest_first(companion):
    companion("import", stdin=AWKWARD + "@game patios\nAna: 1r")
    assert (
        json.loads(companion("export", "--format", "json").out) == companion.json("history")[::-1]
    )


def test_a_name_with_escape_codes_is_refused_and_never_reaches_the_screen(companion):
    said = companion.refusal("import", stdin="@game patios\n\x1b]0;x\x07\x1b[31mAna: 3r")
    assert "\x1b" not in said
    assert r"\x1b[31mAna" in said


def test_an_export_is_utf8_whatever_the_console(companion):
    companion("import", stdin=AWKWARD)
    assert "李" in companion("export", encoding="latin-1").out.encode("latin-1").decode()


def test_markdown_names_a_reading_that_is_not_the_default(companion):
    companion("import", stdin=AWKWARD + "@ruling clay=shared-cards")
    assert "Reading clay=shared-cards" in companion("export", "--format", "markdown").out


def test_markdown_escapes_an_ampersand_and_keeps_a_note_as_text(companion):
    companion("log", "patios", "A&amp;B: 3r", "--note", "# Big\n- 1. <b>")
    lines = companion("export", "--format", "markdown").out.splitlines()
    assert {r"| 1 | A\&amp;B | 3 |", r"> \# Big  ", r"> \- 1\. \<b\>"} <= set(lines)


def test_json_whose_lines_score_otherwise_keeps_what_the_table_saw(companion, elsewhere):
    companion("log", "patios", "Ana: points:10")
    [play] = companion.json("export")
    play["players"][0]["total"] = play["players"][0]["lines"][0]["points"] = 11
    elsewhere()
    companion("import", stdin=json.dumps([play]))
    assert totals_of(companion.json("history")[0]) == {"Ana": 11}
    assert "The table saw: Ana 11" in companion("show").said


def test_a_file_is_written_whole_or_left_as_it_was(companion, tmp_path):
    companion("import", stdin=AWKWARD + "@game patios\nAna: 1r\n@note " + "long " * 400)
    path = tmp_path / "out" / "plays.txt"
    assert "no folder" in companion.refusal("export", "--output", path)
    path.parent.mkdir()
    companion("export", 1, "--output", path)
    before = path.read_text(encoding="utf-8")
    assert before == companion("export", 1).out
    done = subprocess.run(
        [sys.executable, "-B", "-m", "companion", "export", "--force", "--output", path],
        capture_output=True,
        cwd=ROOT,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert (done.returncode, b"Cannot write" in done.stderr) == (1, True)
    assert [it.read_text(encoding="utf-8") for it in path.parent.iterdir()] == [before]


@pytest.mark.parametrize("command", [["export", "--output"], ["backup"]])
def test_nothing_is_written_over_the_log(command, companion, home):
    companion("import", stdin=AWKWARD)
    assert "holds your saved plays" in companion.refusal(*command, home / "companion.sqlite3")


@pytest.mark.parametrize("form", ["lines", "json"])
def test_an_export_whose_write_fails_says_so(form, companion, monkeypatch, tmp_path):
    class FailingDisk(io.FileIO):
        def write(self, data):
            raise OSError(errno.EIO, "Input/output error")

    companion("import", stdin=AWKWARD)
    with io.TextIOWrapper(FailingDisk(tmp_path / "out", "w"), "utf-8", write_through=True) as out:
        monkeypatch.setattr(sys, "stdout", out)
        assert run(["export", "--format", form]) == 1


def test_a_file_with_no_identities_can_gain_a_place(companion):
    companion("import", stdin=AWKWARD)
    for imported in (1, 0):
        assert companion.json("import", stdin=AWKWARD + "@place Casa")["imported"] == imported
    assert [it["place"] for it in companion.json("history")] == ["Casa"]


@pytest.mark.parametrize("form", ["lines", "json"])
def test_an_export_comes_back_whole_finished_or_not_and_only_once(form, companion, elsewhere):
    companion("import", Path(__file__).with_name("samples") / "1.1.0" / "export.txt")
    companion("edit", 1, "Ana: extra:1")
    exported, history = companion("export", "--format", form).out, companion.json("history")
    assert companion.json("import", stdin=exported) == {"imported": 0, "skipped": 11}
    elsewhere()
    for imported in 11, 0:
        assert companion.json("import", stdin=exported.encode("utf-16"))["imported"] == imported
    assert companion("export", "--format", form).out == exported
    assert companion.json("history") == history


def test_score_reads_an_exported_play(companion):
    totals = companion.totals("log", "patios", "Ana: 3r", "Luis: 1g")
    assert companion.totals("patios", "score", stdin=companion("export").out) == totals


def test_an_export_is_read_as_utf8_however_odd_its_text(companion, elsewhere):
    note = "Ægir ½ Øy Ü Ã© ñ … ¿? Åsa"
    companion("log", "patios", "Ægir: 3", "Åsa: 1", "--note", note)
    exported = companion("export").out
    elsewhere()
    companion("import", stdin=exported)
    assert companion.json("show")["note"] == note

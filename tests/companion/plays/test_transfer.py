"""export and import."""

import csv
import io
import json
from urllib.parse import parse_qs, urlsplit

import pytest
import segno

from tests.tools.evenings import EVENINGS, PATIOS, RICE_PADDY
from tests.tools.program import totals_of
from tests.tools.terminal import Terminal

AWKWARD = (
    "@game patios\n@played 2026-03-14T20:15:00Z\n=1+1: 3r\na|b: 1g coins:1\n<b>*李*: extra:-2\n"
)


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    return lambda: monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "elsewhere"))


@pytest.mark.parametrize("game", EVENINGS)
def test_an_export_imports_with_the_same_results_and_only_once(game, companion, elsewhere):
    companion.answering(game, answers=EVENINGS[game].answers)
    exported, history = companion("export").out, companion.json("history")
    assert companion.json("import", stdin=exported) == {"imported": 0, "skipped": 1}
    elsewhere()
    assert companion.json("import", stdin=exported * 2) == {"imported": 1, "skipped": 1}
    assert (companion("export").out, companion.json("history")) == (exported, history)
    assert companion.totals(game, "score", "--file", "-", stdin=exported) == EVENINGS[game].totals


def test_an_unfinished_play_carries_on_elsewhere_and_comes_back_finished(
    companion, elsewhere, home, monkeypatch
):
    companion.answering("patios", answers=PATIOS.answers[:19])
    halfway = companion("export").out
    elsewhere()
    companion("import", stdin=halfway)
    companion.answering("resume", answers=PATIOS.answers[19:])
    finished = companion("export").out
    monkeypatch.setenv("COMPANION_HOME", str(home))
    assert companion.json("import", stdin=finished + halfway) == {"imported": 1, "skipped": 1}
    assert [totals_of(play) for play in companion.json("history")] == [PATIOS.totals]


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


def test_a_play_keeps_its_harvest_figures_when_the_table_changes(companion):
    companion.answering("rice-paddy", answers=RICE_PADDY.answers)
    companion("import", stdin="@game rice-paddy\nEva: 1")
    companion("rice-paddy", "table", "--clear")
    assert [companion.totals("show", n) for n in (1, 2)] == [RICE_PADDY.totals, {"Eva": 10}]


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


def test_the_bg_stats_link_has_every_documented_field(companion):
    companion("import", stdin=AWKWARD)
    link = urlsplit(companion("export", 1, "--format", "bgstats").out.strip())
    assert link[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    data = json.loads(parse_qs(link.query)["data"][0])
    assert set(data) == {"sourceName", "sourcePlayId", "playDate", "durationMin", "game", "players"}
    assert (data["playDate"], data["game"]["bggId"]) == ("2026-03-14 20:15:00", 299803)
    assert data["players"][0] == {
        "name": "=1+1",
        "sourcePlayerId": "=1+1",
        "startPlayer": True,
        "winner": True,
        "rank": 1,
        "score": 3,
    }


@pytest.mark.parametrize(("columns", "glyphs"), [(120, " ▀▄█"), (60, " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")])
def test_the_drawn_qr_code_is_the_links_own(columns, glyphs, companion, tmp_path):
    companion("import", stdin=AWKWARD)
    link = tmp_path / "link"
    with Terminal("export", 1, "--format", "bgstats", columns=columns, stdout=link) as terminal:
        assert not terminal.too_wide()
        drawn = terminal.text.splitlines()
        assert "Zoom out" in terminal.said
    across = 1 if len(glyphs) == 4 else 2
    code = segno.make(link.read_text().strip(), error="l", boost_error=False)
    for y, row in enumerate(code.matrix_iter(border=2)):
        for x, is_dark in enumerate(row):
            bits = glyphs.index(drawn[y // 2][x // across])
            assert bits >> (y % 2 * across + x % across) & 1 == (not is_dark)


def test_markdown_names_a_reading_that_is_not_the_default(companion):
    companion("import", stdin=AWKWARD + "@ruling clay=shared-cards")
    assert "Reading clay=shared-cards" in companion("export", "--format", "markdown").out

"""Our CSV, read back after a spreadsheet has had it."""

import csv
import io
import re

import pytest

from tests.tools.program import totals_of

PLAYS = """\
@game patios
@played 2026-03-14T19:15:20Z
@place Café; "el de arriba"
@note =SUM(A1)
@note y más
Zoë: 3r coins:1
=1+1: 1g
@game patchwork
@played 2026-04-03T16:00:40Z
@level 2
Iñaki: buttons:30 empty:4
Automa: buttons:12
"""
ITS_OWN_DATES = {
    "day first": ("14/03/2026 20:15", "03/04/2026 18:00"),
    "month first": ("3/14/26 8:15 PM", "4/3/26 6:00 PM"),
    "dots": ("14.03.2026 20:15:00", "03.04.2026 18:00:00"),
    "days counted": ("46095,84375", "46115,75"),
}


@pytest.fixture
def rows(companion, zone):
    zone("Europe/Madrid")
    companion("import", stdin=PLAYS)
    return list(csv.DictReader(io.StringIO(companion("export", "--format", "csv").out)))


def saved(rows, delimiter=";", without=()):
    text = io.StringIO()
    columns = [it for it in rows[0] if it not in without]
    writer = csv.DictWriter(text, columns, delimiter=delimiter, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(row | {"total": row["total"].replace(".", ",")} for row in rows)
    return text.getvalue().encode("cp1252")


def dated(rows, dates, columns=("date", "played", "modified")):
    return [row | dict.fromkeys(columns, dates[int(row["id"]) - 1]) for row in rows]


def facts(companion):
    keys = "game", "winners", "place", "note", "level", "uuid"
    return [
        (it["played"][:16], totals_of(it), *map(it.get, keys)) for it in companion.json("history")
    ]


def test_a_file_opens_with_its_accents_and_local_dates(rows, companion, tmp_path):
    companion("export", "--output", tmp_path / "plays.csv")
    assert (tmp_path / "plays.csv").read_bytes() == companion(
        "export", "--format", "csv"
    ).out.encode("utf-8-sig")
    assert (rows[0]["played"], rows[0]["date"]) == ("2026-03-14T19:15:20Z", "2026-03-14 20:15")
    assert (rows[0]["note"], rows[-1]["level"]) == ("'=SUM(A1)\ny más", "2")


@pytest.mark.parametrize("columns", [("date",), ("date", "played", "modified")])
@pytest.mark.parametrize("dates", ITS_OWN_DATES)
def test_saved_again_it_is_the_same_plays_here_and_elsewhere(
    dates, columns, rows, companion, elsewhere
):
    text, expected = saved(dated(rows[::-1], ITS_OWN_DATES[dates], columns)), facts(companion)
    before = companion("export").out
    assert companion.json("import", stdin=text) == {"imported": 0, "skipped": 2}
    assert companion("export").out == before
    elsewhere()
    companion("import", stdin=text)
    assert facts(companion) == expected


def test_another_time_zone_does_not_move_a_play(rows, companion, elsewhere, zone):
    expected = facts(companion)
    zone("America/Mexico_City")
    elsewhere()
    companion("import", stdin=saved(rows, ","))
    assert facts(companion) == expected


def test_a_date_that_could_be_two_is_refused_unless_semicolons_tell(rows, companion, elsewhere):
    only = [row | {"as_exported": ""} for row in dated(rows[2:], ITS_OWN_DATES["day first"])]
    elsewhere()
    assert "2026-04-03 or 2026-03-04" in companion.refusal("import", stdin=saved(only, ","))
    assert "day/month/year" in companion("import", stdin=saved(only)).said
    assert companion.json("show")["played"] == "2026-04-03T16:00:00Z"


def test_a_name_place_or_date_corrected_there_keeps_the_lines(rows, companion):
    rows[0]["name"] = "Zoe"
    for row in rows[:2]:
        row |= {"place": "Casa", "date": "14/03/2026 19:15"}
    assert companion.json("import", stdin=saved(rows))["corrected"] == 1
    play = companion.json("show", 1)
    assert (play["place"], play["played"]) == ("Casa", "2026-03-14T18:15:00Z")
    assert play["notation"] == ["Zoe: 3red coins:1", "=1+1: 1green"]


def test_a_total_corrected_there_replaces_the_result(rows, companion):
    rows[0]["total"] = "9.5"
    companion("import", "--take-theirs", stdin=saved(rows))
    assert companion.totals("show", 1) == {"Zoë": 9.5, "=1+1": 1}


def test_a_column_that_was_removed_corrects_nothing(rows, companion):
    text = saved(rows, without=("note", "place", "level", "rank", "date", "npc"))
    assert companion.json("import", stdin=text) == {"imported": 0, "skipped": 2}


def test_a_sheet_made_by_hand_needs_few_columns(companion):
    text = "Our plays\n\nDate\tGame\tName\tTotal\n"
    text += "2026-01-05\tPatios\tAna\t7\n2026-01-05\tPatios\tLuis\t9"
    for imported in (1, 0):
        assert companion.json("import", stdin=text)["imported"] == imported
    assert companion.json("show")["winners"] == ["Luis"]


@pytest.mark.parametrize(
    ("cell", "reason"),
    [({"total": "lots"}, '"lots"'), ({"game": "chess"}, "differ"), ({"name": "AUTOMA"}, "twice")],
)
def test_a_bad_cell_is_named_and_nothing_is_imported(cell, reason, rows, companion, elsewhere):
    rows[2] |= cell
    elsewhere()
    assert reason in companion.refusal("import", stdin=saved(rows))
    assert companion.json("history") == []


def test_a_file_that_is_cut_short_is_refused(rows, companion):
    assert "one cell for each column" in companion.refusal("import", stdin=saved(rows)[:-70])


@pytest.mark.parametrize("text", ["a;=1+1;", "a,@b", 'a;"=1', "x; -1", "a;'=1"])
def test_a_cell_stays_text_whatever_a_spreadsheet_splits_on(text, companion, elsewhere):
    companion("log", "patios", "Ana: 3", "--place", text, "--note", f"{text}\n+1")
    exported = companion("export", "--format", "csv").out
    assert not re.search(r'(^|[,;\t])[ "]*[=+@-]', exported, re.MULTILINE)
    elsewhere()
    companion("import", stdin=exported)
    assert [companion.json("show")[key] for key in ("place", "note")] == [text, f"{text}\n+1"]

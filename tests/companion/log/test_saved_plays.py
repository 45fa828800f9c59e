"""history, show, stats, edit and delete."""

import json
import sqlite3

import pytest

from companion.core.play import Draft
from companion.log import plays
from tests.companion.log import evening
from tests.tools.program import totals_of

PLAYS = """\
@game patios
@played 2026-03-14T20:15:00Z
Ana: points:10
Luis: points:10
@game patios
@played 2026-03-15T20:15:00Z
ANA: 3r 1g
Zoë: points:7 coins:1
@game patchwork
@played 2026-01-01T10:00:00Z
@level 2
Ana: buttons:30 empty:4
Automa: buttons:12
@game patchwork
@played 2026-01-02T10:00:00Z
@level 5
Ana: buttons:20 empty:4
Automa: buttons:12 patches:3 patch-buttons:5
"""


@pytest.fixture
def imported(companion):
    assert companion.json("import", "-", stdin=PLAYS) == {"imported": 4, "skipped": 0}


def ids(listed):
    return [play["id"] for play in listed]


def test_history_is_newest_first_and_filters_by_game_and_player(companion, imported):
    assert ids(companion.json("history")) == [2, 1, 4, 3]
    assert ids(companion.json("history", "--game", "patchwork")) == [4, 3]
    assert ids(companion.json("history", "--player", "ZOE")) == [2]
    assert ids(companion.json("history", "--limit", 1, "--player", "ana")) == [2]
    assert "#1 Patios, 2026-03-14 20:15 Ana 10 (won); Luis 10 (won)" in companion("history").said


def test_history_shows_a_screenful_but_its_json_has_every_play(companion):
    companion("import", stdin="".join(f"@game patios\nAna: points:{n}\n" for n in range(450)))
    assert ids(companion.json("history")) == list(range(450, 0, -1))
    assert companion("history").out.count("#") == 20
    assert companion("history", "--all").out.count("#") == 450


def test_looking_at_no_plays_creates_nothing(companion, home):
    assert (companion.json("history"), companion.json("stats")) == ([], [])
    assert "No play is waiting" in companion("resume").said
    assert not home.exists()


def test_stats_count_every_tied_winner_and_the_automa_by_level(companion, imported):
    companion.answering("patios", answers=evening.ANSWERS[:5])  # unfinished: not counted
    stats = {(it["name"], it["game"]): it for it in companion.json("stats")}
    figures = {key: (it["plays"], it["wins"], it["best"], it["mean"]) for key, it in stats.items()}
    assert figures == {
        ("Ana", "patchwork"): (2, 1, 22, 17),
        ("Ana", "patios"): (2, 1, 10, 7),
        ("Luis", "patios"): (1, 1, 10, 10),
        ("Zoë", "patios"): (1, 1, 7.5, 7.5),
    }
    assert [(it["level"], it["wins"]) for it in stats["Ana", "patchwork"]["levels"]] == [
        (2, 1),
        (5, 0),
    ]
    assert "Ana, level 5 1 0 12 12" in companion("stats", "patchwork").said


def test_show_charts_points_by_round_or_by_source(companion, imported):
    said = companion("show", 2).said
    assert "Round 1 1 ███ A single trio 3 █████████ Zoë" in said
    companion("edit", 1, "Ana: extra:-5")
    assert f"10 {'█' * 21} Extra points -5 {'░' * 10} Luis" in companion("show", 1).said


def test_show_says_so_if_the_table_saw_another_result(companion, imported, home):
    with sqlite3.connect(home / "companion.sqlite3") as db:
        [(kept,)] = db.execute("SELECT result FROM plays WHERE id = 1")
        result = json.loads(kept)
        result["players"][0]["total"] = 11
        db.execute("UPDATE plays SET result = ? WHERE id = 1", [json.dumps(result)])
    assert "The table saw: Ana 11; Luis 10" in companion("show", 1).said
    assert totals_of(companion.json("history")[1]) == {"Ana": 11, "Luis": 10}


def test_edit_replaces_adds_and_removes_lines_and_rescores(companion, imported):
    assert companion.totals("edit", 1, "--line", 2, "Luis: 12 puntos") == {"Ana": 10, "Luis": 12}
    assert companion.totals("edit", 1, "Ana: extra:5") == {"Ana": 15, "Luis": 12}
    assert companion.totals("edit", 1, "--remove", 1) == {"Luis": 12, "Ana": 5}
    assert companion("export", 1).out.splitlines()[-2:] == ["Luis: points:12", "Ana: extra:5"]
    assert companion.json("history")[1]["winners"] == ["Luis"]


@pytest.mark.parametrize(
    "change", [("--line", 1, "Ana: coins:9"), ("--line", 9, "Ana: 1r"), ("--line", 1), ()]
)
def test_a_correction_that_does_not_fit_changes_nothing(change, companion, imported):
    before = companion("export").out
    companion.refusal("edit", 1, *change)
    assert companion("export").out == before


def test_delete_asks_first(companion, imported):
    assert "Nothing was deleted" in companion.refusal("delete", 1)
    companion.answering("delete", 1, answers=[""])
    assert len(companion.json("history")) == 4
    companion.answering("delete", 1, 3, answers=["y"])
    assert ids(companion.json("history")) == [2, 4]
    assert [it["name"] for it in companion.json("stats", "--game", "patios")] == ["ANA", "Zoë"]


@pytest.mark.parametrize("command", ["show", "edit", "delete", "resume", "export"])
@pytest.mark.parametrize("id", ["99", "x", "9" * 30])
def test_an_unknown_play_is_refused(command, id, companion, imported):
    assert "companion history" in companion.refusal(command, id)


def test_the_menu_opens_a_past_play(companion, imported):
    assert "#1 Patios" in companion.answering(answers=["past", "2026-03-14"]).out


def test_a_finished_play_is_corrected_by_its_forms_and_that_can_be_undone(companion):
    companion.answering("patios", answers=evening.ANSWERS)
    companion("edit", 1, "Ana: extra:5")
    companion.answering("edit", "--ask", answers=["Round 1 · Luis", "2green"])
    assert companion.totals("show") == {"Ana": 10, "Luis": 5}
    companion("undo", "--yes")
    assert companion.totals("show") == {"Ana": 10, "Luis": 4}


def test_an_unfinished_play_is_corrected_and_keeps_its_draft(companion):
    companion.answering("patios", answers=evening.ANSWERS[:7])
    record, draft = plays.load(1), Draft(typed="1red")
    plays.save_draft(record._replace(play=record.play._replace(draft=draft)))
    assert plays.load(1).modified == record.modified
    companion("edit", 1, "--line", 1 + record.play.lines.index("Ana: 2red"), "Ana: 1r")
    assert plays.load(1).play.draft == draft
    companion.answering("resume", answers=evening.ANSWERS[7:])
    assert companion.totals("show") == {"Ana": 4, "Luis": 4}

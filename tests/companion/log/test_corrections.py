"""undo, players, a play's date, place and note, and copies that were corrected."""

import pytest

from tests.companion.log import evening
from tests.tools.program import totals_of

PLAYS = """\
@game patios
@played 2026-03-14T20:15:00Z
Anna: points:10
Luis: points:8
@game rice-paddy
@played 2026-03-15T20:15:00Z
Luis: spirits:14
anna: spirits:19
@game patios
@played 2026-03-16T20:15:00Z
Ana: total:20
Eva: total:12
"""
NOTE = "Round #2: close # very\n\n  @game patios\nAna: 3r"


@pytest.fixture
def imported(companion):
    companion("import", stdin=PLAYS)


def everything(companion):
    return companion("export").out, companion.json("history"), companion.json("stats")


def test_undo_takes_back_one_change_after_another(companion):
    states = [everything(companion)]
    for command, stdin in [
        (["import"], PLAYS),
        (["edit", 1, "Luis: extra:5"], ""),
        (["edit", 1, "--date", "2026-01-02", "--note", NOTE], ""),
        (["players", "rename", "Anna", "Ana", "--yes"], ""),
        (["delete", 1, 3, "--yes"], ""),
        (["log", "patios", "Eva: total:3"], ""),
        (["import", "--restore-deleted"], PLAYS),
    ]:
        assert companion(*command, stdin=stdin).status == 0
        assert everything(companion) != states[-1]
        states.append(everything(companion))
    for before in reversed(states[:-1]):
        companion("undo", "--yes")
        assert everything(companion) == before
    assert companion.json("undo", "--yes") == {"undone": None, "restored": [], "removed": []}


def test_undo_says_what_it_will_restore_and_asks(companion, imported):
    companion("edit", 1, "--line", 2, "Luis: points:12")
    said = companion.refusal("undo")
    assert "Anna 10 (won); Luis 8 Instead of: Luis 12 (won); Anna 10" in said
    assert "Goes: Luis: points:12 Comes back: Luis: points:8" in said
    assert "Add --yes" in said
    companion.answering("undo", answers=[""])
    assert companion.totals("show", 1)["Luis"] == 12
    companion.answering("undo", answers=["y"])
    assert companion.totals("show", 1)["Luis"] == 8


def test_what_changed_nothing_is_not_a_step_to_undo(companion, imported):
    companion("delete", 1, "--yes")
    companion("edit", 2, "--place", "")
    companion("players", "rename", "Eva", "Eva", "--yes")
    companion("import", stdin=companion("export").out)
    assert companion.json("undo", "--yes") == {"undone": "delete", "restored": [1], "removed": []}


def test_undo_never_takes_an_evening_that_was_played_since(companion):
    companion("import", stdin="@game patios\n@unfinished\nAna:\nLuis:\n@variant none")
    companion.answering("resume", answers=evening.ANSWERS[3:])
    assert "played on since" in companion("undo", "--yes").said
    assert companion.totals("show") == evening.TOTALS


def test_undo_brings_back_a_cleared_harvest_table(companion):
    companion("rice-paddy", "table", "@harvest black clean 1 2 3 4 5 6")
    filled = companion.json("rice-paddy", "table")
    companion("rice-paddy", "table", "--clear")
    assert companion.json("rice-paddy", "table") != filled
    assert "restores 6 figures" in companion("undo", "--yes").said
    assert companion.json("rice-paddy", "table") == filled


def test_players_lists_each_person_once(companion, imported):
    found = [(it["name"], it["plays"], it["games"]) for it in companion.json("players")]
    assert found[:2] == [("Ana", 1, ["patios"]), ("Anna", 2, ["patios", "rice-paddy"])]
    assert "Luis 2 2026-03-15" in companion("players").said


def test_two_spellings_merge_in_lines_results_and_reasons(companion, imported):
    asked = companion.refusal("players", "rename", "ANNA", "Ana")
    assert "the two become one person. Rename Anna to Ana in 2 plays?" in asked
    companion.answering("players", "rename", "ANNA", "Ana", answers=["y"])
    assert "nna" not in str(everything(companion))
    assert [it["plays"] for it in companion.json("stats", "--player", "Ana")] == [2, 1]
    assert companion.json("import", stdin=PLAYS)["imported"] == 0


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Anna", "luis", "both sat at #1 Patios, 2026-03-14 20:15"),
        ("Luiz", "Eva", "Did you mean Luis?"),
        ("Anna", "A: B", "colon"),
        ("Iker", "Automa", "not a person"),
    ],
)
def test_a_rename_that_does_not_fit_changes_nothing(old, new, reason, companion, imported):
    companion("log", "patchwork", "Iker: total:3", "Zoë: total:4")
    before = everything(companion)
    assert reason in companion.refusal("players", "rename", old, new, "--yes")
    assert everything(companion) == before


@pytest.mark.parametrize("form", ["lines", "json", "csv"])
def test_a_date_place_and_note_are_changed_and_travel(form, companion, imported, elsewhere):
    companion("edit", 1, "--date", "14 de febrero de 2026 21:30", "--note", NOTE)
    companion("edit", 1, "@lugar Bar # 3: arriba")
    exported = companion("export", 1, "--format", form).out
    if form == "lines":
        assert companion.totals("patios", "score", stdin=exported) == {"Anna": 10, "Luis": 8}
    elsewhere()
    companion("import", stdin=exported)
    [play] = companion.json("history")
    assert [play[it] for it in ("played", "place", "note")] == [
        "2026-02-14T21:30:00Z",
        "Bar # 3: arriba",
        NOTE,
    ]


def test_a_guided_game_takes_its_date_place_and_note_at_any_question(companion):
    details = ["@played 2026-03-14 20:15", "@place Casa", "@note No. # 1"]
    companion.answering("patios", answers=[*evening.ANSWERS[:5], *details, *evening.ANSWERS[5:]])
    play = companion.json("show")
    assert totals_of(play) == evening.TOTALS
    assert [play[it] for it in ("ended", "place", "note")] == [
        "2026-03-14T20:15:00Z",
        "Casa",
        "No. # 1",
    ]


def test_a_play_can_be_kept_out_of_statistics_and_counted_again(companion, imported):
    for line, plays in ("@ignored", 0), ("@ignored no", 1):
        companion("edit", 3, line)
        assert len(companion.json("stats", "--player", "Eva")) == plays


@pytest.mark.parametrize("form", ["lines", "json", "csv"])
def test_a_later_copy_replaces_a_play_and_an_older_changes_nothing(
    form, companion, imported, elsewhere
):
    older = companion("export", "--format", form).out
    companion("edit", 1, "Luis: extra:5", "--date", "2026-01-01")
    later = companion("export", "--format", form).out
    for name, order, counts in ("a", (older, later), [3, 1]), ("b", (later, older), [3, 0]):
        elsewhere(name)
        assert [companion.json("import", stdin=it)["imported"] for it in order] == counts
        assert [it["winners"] for it in companion.json("history", "--until", "2026-01")] == [
            ["Luis"]
        ]
        assert len(companion.json("history")) == 3


def test_a_play_that_is_moved_to_another_day_keeps_the_time_played(companion):
    companion("log", "keyflower", "Ana: 61", "--date", "2026-03-01 20:15-22:00")
    moved = companion.json("edit", 1, "--date", "2026-03-05")
    assert (moved["played"], moved["ended"]) == ("2026-03-05T20:15:00Z", "2026-03-05T22:00:00Z")

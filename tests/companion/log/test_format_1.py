"""Files and exports that release 1.0.0 wrote open, whole, for good. Never regenerate the samples.

Their harvest figures are invented.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion import games
from companion.log import plays
from companion.session.evening import interview_for
from tests.tools.evenings import KEYFLOWER, PATIOS, PATZCUARO, RICE_PADDY
from tests.tools.program import totals_of

SAMPLE = Path(__file__).with_name("format-1")
STOPS = SAMPLE.with_name("format-1-stops")
EXPECTED = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))
UNFINISHED_PATCHWORK = 10
# What is left to type, in whole entries.
THE_REST = {
    "2": PATIOS.answers[6:],
    "4": ["3purple / 5portrait yellow pink levels:1", *PATZCUARO.answers[-2:]],
    "6": RICE_PADDY.answers[RICE_PADDY.answers.index("21 39") + 1 :],
    "8": ["6anvil 2pick 2saw purple", *KEYFLOWER.answers[-2:]],
}
ANAS_TILES = "home+ stable forge timber-yard+:3wood+1gold scholar key-guild keyflower"
# By play: words of the entry that is asked next, its draft, and any entry that was being corrected.
WHERE_IT_STOPPED = {
    1: ("Players", ""),
    2: ("Round 1 · Ana", "4red 3green 2blue balcony:"),
    3: ("Round 1 · Luis", "3green tub balcony:bxxx "),
    4: ("Coins", "1 "),
    5: ("Round 1 · Ana", "4red 3green 2blue "),
    6: ("Two petals", "6 1pink 1green 1purple 1yellow "),
    7: ("Ana", "4candle 3bottle 3skull 2pink 2green / 5sweet 2bread "),
    8: ("Luis", ""),
    9: (None, "", "Luis", "2toy 1pink 1green / 2toy 1yellow levels:0 flipped "),
    10: ("Round 1 · Spirits", "19 "),
    11: ("Round 2 · Ana", ""),
    12: ("Round 3 · Ana", "", "Round 3 · Luis", "2w "),
    13: ("Round 3 · Luis", "2w goal:8 "),
    14: ("Round 7 · Luis", "2 "),
    15: ("Ana", ""),
    16: ("Ana", f"{ANAS_TILES} "),
    17: ("Ana", f"{ANAS_TILES} turn-order:"),
    18: ("Luis", "home boat:3b windmill sea-bastion roads:a-b-c-a,c-d-e-c 4wood "),
    19: (None, "", "Ana", f"{ANAS_TILES} 2gold 6anvil 2pick 2saw purple turn-order:3 "),
    20: ("Set-up", ""),
    21: ("The Automa's turn", "2/2 "),
}


def install(sample, home):
    home.mkdir()
    return Path(shutil.copy(sample.with_suffix(".sqlite3"), home / "companion.sqlite3"))


@pytest.fixture
def sample(home):
    return install(SAMPLE, home)


def summary(play):
    kept = {key: play[key] for key in ("id", "game", "played", "finished", "winners")}
    return kept | {"totals": totals_of(play)}


def place_of(id):
    play = plays.load(id).play
    interview, draft = interview_for(games.load(play.game)), play.draft
    waiting = interview.next_entry(play)
    reopened = [
        it.label
        for it in interview.entries(play)
        if it.number == draft.row or draft.line in it.lines
    ]
    return (waiting and waiting.label, draft.text, *reopened, *filter(None, [draft.correction]))


def test_every_play_is_there_and_scores_the_same(sample, companion):
    assert [summary(play) for play in companion.json("history")] == EXPECTED["plays"]
    assert [summary(companion.json("show", it["id"])) for it in EXPECTED["plays"]] == EXPECTED[
        "plays"
    ]


@pytest.mark.parametrize("id", EXPECTED["unfinished"])
def test_a_half_entered_play_carries_on_to_its_end(id, sample, companion):
    if companion.json("show", id)["game"] == "rice-paddy":
        assert companion.json("rice-paddy", "table")["harvest"]["black"]["clean"][0] == 10
    companion.answering("resume", id, answers=THE_REST[id])
    play = companion.json("show", id)
    assert (totals_of(play), play["finished"]) == (EXPECTED["unfinished"][id]["totals"], True)


def test_each_play_stands_where_it_stopped_with_its_answers_as_the_draft(home):
    install(STOPS, home)
    assert {id: place_of(id) for id in WHERE_IT_STOPPED} == WHERE_IT_STOPPED


def test_an_exported_play_stands_at_the_same_entry(companion):
    assert companion.json("import", STOPS.with_suffix(".txt")) == {"imported": 21, "skipped": 0}
    expected = {id: place[0] for id, place in WHERE_IT_STOPPED.items()}
    expected[13] = "Round 3 · Ana"  # her goals and spending were only in the draft
    assert {id: place_of(id)[0] for id in expected} == expected


def test_names_that_were_only_answers_outlive_a_resume_that_is_left_at_once(home, companion):
    install(STOPS, home)
    companion("resume", 1)
    assert plays.load(1).names == ["Ana", "Luis"]


def test_a_solo_game_draws_the_card_that_it_would_have(sample, companion):
    assert "Card 16" in companion.answering("resume", UNFINISHED_PATCHWORK, answers=["76"]).said


def test_settings_are_kept(sample, companion, monkeypatch):
    monkeypatch.setenv("LANG", "es_ES.UTF-8")
    assert companion.json("language")["language"] == "en"
    assert companion.json("patios", "house-rules")["house_rules"] == {"clay": "shared-cards"}


def test_the_export_imports(companion):
    companion("import", SAMPLE.with_suffix(".txt"))
    assert [summary(play) for play in companion.json("history")] == EXPECTED["plays"]


def test_a_play_and_its_old_exports_are_one_play_even_once_corrected(sample, companion):
    companion("edit", 1, "Ana: extra:5")
    for name, count in (".txt", 10), ("-export.csv", 5), ("-export.json", 2):
        outcome = companion.json("import", f"{SAMPLE}{name}")
        assert (outcome["imported"], outcome["skipped"]) == (0, count)


def test_a_correction_made_where_the_old_export_went_replaces_the_play(
    sample, companion, elsewhere, monkeypatch
):
    elsewhere()
    companion("import", SAMPLE.with_suffix(".txt"))
    corrected = companion.totals("edit", 1, "Ana: extra:5")
    exported = companion("export").out
    monkeypatch.setenv("COMPANION_HOME", str(sample.parent))
    assert companion.json("import", stdin=exported) == {"imported": 1, "skipped": 9, "corrected": 1}
    assert companion.totals("show", 1) == corrected


def test_the_old_csv_gives_totals_which_the_old_lines_then_fill_in(companion):
    assert companion.json("import", f"{SAMPLE}-export.csv")["imported"] == 5
    companion("import", SAMPLE.with_suffix(".txt"))
    assert len(companion.json("history")) == 10
    assert "Ana: 4red 3green 2blue balcony:3" in companion.json("show", 1)["notation"]


def test_a_copy_is_kept_before_the_upgrade_and_only_then(sample, companion, home):
    def dump(path):
        with closing(sqlite3.connect(path)) as db:
            return list(db.iterdump()), db.execute("PRAGMA user_version").fetchone()

    before = dump(sample)
    companion("history")
    companion("delete", 10, "--yes")
    [kept] = set(home.iterdir()) - {sample}
    assert (kept.name, dump(kept)) == ("companion-format-1.sqlite3", before)


def test_a_deleted_plays_number_is_not_given_again(sample, companion):
    with closing(sqlite3.connect(sample, isolation_level=None)) as db:
        db.execute("DELETE FROM plays WHERE id = 10")
    assert companion.json("log", "patios", "Ana: total:3")["id"] == 11


def test_a_file_that_cannot_be_upgraded_can_still_be_read(sample, companion):
    before = sample.read_bytes()
    with closing(sqlite3.connect(sample, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert [summary(play) for play in companion.json("history")] == EXPECTED["plays"]
    assert sample.read_bytes() == before


def test_plays_can_be_rescued_from_a_file_whose_index_is_damaged(sample, companion, home):
    with closing(sqlite3.connect(sample)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'plays_by_game'")
        [(size,)] = db.execute("PRAGMA page_size")
    data = bytearray(sample.read_bytes())
    data[data.rindex(b"keyflower", 0, page * size)] = ord("K")
    sample.write_bytes(data)
    assert companion("export").out.count("@game") == 10
    assert "is damaged" in companion("delete", 1, "--yes").said
    assert (sample.read_bytes(), list(home.iterdir())) == (data, [sample])


@pytest.mark.parametrize("suffix", [".csv", ".json"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_corrected_play_is_no_twin_of_its_old_totals(companion, home, elsewhere, suffix, order):
    install(SAMPLE, home)
    companion("edit", 1, "Ana: extra:1")
    corrected, new = companion.json("show", 1), home / "new.txt"
    companion("export", 1, "--output", new)
    elsewhere()
    for path in [SAMPLE.with_name(f"format-1-export{suffix}"), new][::order]:
        assert companion("import", path).status == 0
    of_its_game = companion.json("history", "--game", corrected["game"])
    of_its_time = [it for it in of_its_game if it["played"] == corrected["played"]]
    assert list(map(totals_of, of_its_time)) == [totals_of(corrected)]


def test_a_move_whose_patch_was_being_named_is_the_draft(home, companion):
    install(SAMPLE.with_name("format-1-move"), home)
    assert place_of(1) == ("Your turn", "2 ")
    companion.answering("resume", answers=["", "32"])
    assert "@you take:2" in companion.json("show")["notation"]


def test_an_unfinished_plays_lines_keep_their_numbers(home):
    install(STOPS, home)
    for id in (3, 18):
        lines = plays.load(id).play.lines
        assert lines[0] == "Ana:" and lines[-1] in ("@variant none", "@with none")

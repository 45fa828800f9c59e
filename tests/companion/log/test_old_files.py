"""What each release wrote opens whole, for good. Never regenerate the samples.

Each folder was written by that release, in Madrid's time zone. The unfinished plays were killed
while an answer was half given. The harvest figures are invented.
"""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.log import plays
from tests.tools.program import totals_of

SAMPLES = Path(__file__).with_name("samples")
RELEASES = sorted(folder.name for folder in SAMPLES.iterdir())
EXPORTS = ["export.txt", "export.json", "export.csv"]
TYPED = {
    "1.0.0/companion": {
        6: "4red 3green 2blue balcony:",
        7: "4candle 3bottle 3skull 2pink 2green ",
        8: "home+ stable forge timber-yard+:3wood scholar key-guild keyflower ",
    },
    "1.0.0/stops": {
        4: "1 ",
        9: "# Luis: 2toy 1pink 1green / 2toy 1yellow levels:0 flipped",
        10: "19 ",
        12: "# 2w",
        13: "2w goal:8 ",
        18: "home boat:3b windmill sea-bastion roads:a-b-c-a,c-d-e-c 4wood ",
        21: "2/2 ",
    },
    "1.0.0/move": {1: "2 "},
    "1.1.0/companion": {9: "3g2b", 10: "4c3b", 11: "home+ stable for", 12: "7 "},
    "2.0.0/companion": {9: "4candle 3to"},
}


@pytest.fixture(autouse=True)
def in_madrid(zone):
    zone("Europe/Madrid")


def install(sample, home):
    home.mkdir(parents=True)
    return Path(shutil.copy(SAMPLES / f"{sample}.sqlite3", home / "companion.sqlite3"))


def summary(play):
    keys = {"game": "", "finished": True, "place": "", "note": "", "winners": []}
    return {key: play.get(key, blank) for key, blank in keys.items()} | totals_of(play)


def as_it_saw(release):
    return json.loads((SAMPLES / release / "export.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("release", RELEASES)
def test_every_play_is_there_and_its_exports_add_nothing(release, companion, home):
    install(f"{release}/companion", home)
    expected = as_it_saw(release)
    for name in *EXPORTS, "before-corrections.txt":
        assert companion.json("import", SAMPLES / release / name)["imported"] == 0
    assert list(map(summary, companion.json("export"))) == list(map(summary, expected))
    for play in expected:
        assert summary(companion.json("show", play["id"])) == summary(play)
    assert companion.json("patios", "house-rules")["house_rules"] == {"clay": "shared-cards"}
    assert companion.json("rice-paddy", "table")["harvest"]["black"]["clean"][0] == 10


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("release", RELEASES)
def test_the_exports_give_the_same_plays_in_any_order(release, order, companion):
    for name in EXPORTS[::order]:
        assert companion("import", SAMPLES / release / name).status == 0
    found = companion.json("export")
    assert sorted(map(str, map(summary, found))) == sorted(
        map(str, map(summary, as_it_saw(release)))
    )
    assert any(
        "Ana: 4red 3green 2blue balcony:3" in play["notation"] for play in found if play["finished"]
    )


@pytest.mark.parametrize("release", RELEASES)
def test_an_export_from_before_a_correction_neither_undoes_it_nor_makes_a_twin(release, companion):
    companion("import", SAMPLES / release / "export.txt")
    before = companion("export").out
    companion("import", SAMPLES / release / "before-corrections.txt")
    assert companion("export").out == before


@pytest.mark.parametrize("release", RELEASES)
def test_a_correction_made_where_the_export_went_comes_back(
    release, companion, elsewhere, tmp_path
):
    install(f"{release}/companion", tmp_path / "a")
    elsewhere("b")
    companion("import", SAMPLES / release / "export.txt")
    [play] = [one for one in companion.json("history", "patzcuaro") if one["finished"]]
    corrected = companion.totals("edit", play["id"], "Ana: extra:5")
    text = companion("export").out
    elsewhere("a")
    assert companion.json("import", stdin=text)["corrected"] == 1
    assert corrected in map(totals_of, companion.json("history", "patzcuaro"))


@pytest.mark.parametrize("sample", TYPED)
def test_what_was_half_given_is_still_there(sample, home):
    install(sample, home)
    assert {id: plays.load(id).play.draft.typed for id in TYPED[sample]} == TYPED[sample]


@pytest.mark.parametrize(
    "sample", ["1.0.0/companion", "1.0.0/stops", "1.0.0/solo", "1.1.0/companion"]
)
def test_every_unfinished_play_resumes_and_keeps_its_lines(sample, companion, home):
    install(sample, home)
    for play in companion.json("history"):
        if not play["finished"] and play["players"]:
            assert "Carrying on play" in companion("resume", play["id"]).said
            kept = companion.json("show", play["id"])["notation"]
            assert all(line in kept or line.endswith(" none") for line in play["notation"])


def test_unfinished_plays_import_as_they_upgrade(companion, home, elsewhere):
    def lines():
        found = (play["notation"] for play in companion.json("export"))
        return [[line for line in own if "@seed" not in line] for own in found]

    install("1.0.0/stops", home)
    upgraded = lines()
    elsewhere()
    assert companion.json("import", SAMPLES / "1.0.0/stops.txt")["imported"] == 21
    differing = [
        id for id, pair in enumerate(zip(upgraded, lines(), strict=True), 1) if pair[0] != pair[1]
    ]
    assert differing == [1, 13, 20]  # these had answers that were only in the draft


def test_what_1_1_0_could_undo_can_still_be_undone_and_its_day_is_a_day(companion, home, zone):
    install("1.1.0/companion", home)
    assert companion.json("undo", "--yes")["restored"] == [7]
    assert "Time played: 1 h 30 min" in companion("show", 7).said
    companion("undo", "--yes")
    zone("Europe/London")
    assert "#6 Keyflower, 2026-03-01 José 61 (won); Luis 50" in companion("history").said
    assert "Anonymous player" not in companion("players").out


@pytest.mark.parametrize(("release", "form"), [("1.0.0", 1), ("1.1.0", 2)])
def test_a_private_copy_is_kept_before_the_upgrade_and_only_then(release, form, companion, home):
    def dump(path):
        with closing(sqlite3.connect(path)) as db:
            return list(db.iterdump()), db.execute("PRAGMA user_version").fetchone()

    sample = install(f"{release}/companion", home)
    before = dump(sample)
    companion("history")
    companion("delete", 1, "--yes")
    [kept] = set(home.iterdir()) - {sample}
    assert (kept.name, dump(kept)) == (f"companion-format-{form}.sqlite3", before)
    assert [path.stat().st_mode & 0o077 for path in (kept, sample)] == [0, 0]


def test_a_deleted_plays_number_is_not_given_again(companion, home):
    with closing(sqlite3.connect(install("1.0.0/companion", home), isolation_level=None)) as db:
        db.execute("DELETE FROM plays WHERE id = 9")
    assert companion.json("log", "patios", "Ana: total:3")["id"] == 10


def test_a_file_that_cannot_be_upgraded_can_still_be_read(companion, home):
    sample = install("1.0.0/companion", home)
    before = sample.read_bytes()
    with closing(sqlite3.connect(sample, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert len(companion.json("history")) == 9
    assert sample.read_bytes() == before


@pytest.mark.parametrize("saved_in", ["Library/Application Support", "xdg"])
@pytest.mark.parametrize("offered", ["Library/Application Support", "xdg"])
def test_on_macos_a_log_in_the_other_folder_is_moved(saved_in, offered, monkeypatch, tmp_path):
    old = install("1.1.0/companion", tmp_path / saved_in / "companion")
    monkeypatch.delenv("COMPANION_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(
        "platformdirs.user_data_path", lambda name, _author: tmp_path / offered / name
    )
    monkeypatch.setattr(sys, "platform", "darwin")
    assert (plays.load(6).names, old.exists()) == (["José", "Luis"], saved_in == offered)
    assert (tmp_path / offered / "companion" / "companion.sqlite3").exists()


@pytest.mark.parametrize(
    ("sample", "id", "title"),
    [("1.0.0/stops", 10, "Set-up · Ana"), ("1.1.0/companion", 12, "Round 2 · Ana's Spirit")],
)
def test_half_typed_text_outlasts_a_question_that_comes_first(sample, id, title, companion, home):
    install(sample, home)
    said = companion("resume", id, stdin="1\n1\n").said
    before, _text, _after = said.partition(f'You had typed "{TYPED[sample][id]}"')
    assert before != said and title in before.rsplit("── ", 2)[1]


def test_resuming_with_no_input_does_not_finish_a_play(companion, home):
    install("1.0.0/stops", home)
    assert companion("resume", 4).status == 2
    assert not companion.json("show", 4)["finished"]


def test_a_midnight_that_1_0_0_exported_is_a_day(companion):
    for imported in 1, 0:
        text = "@game patios\n@played 2026-02-28T23:00:00Z\nAna: 3red"
        assert companion.json("import", stdin=text)["imported"] == imported
    assert companion.json("show")["played"] == "2026-03-01"

"""What stats shows, and the filters that it shares with history."""

import re

import pytest

from companion.core.titles import TITLES

PLAYS = """\
@game patchwork
@played 2025-12-31T23:30:00Z
Ana: buttons:30 empty:4
Luis: buttons:10 empty:1
@game patchwork
@played 2026-01-31T10:00:00Z
Ana: buttons:20 empty:8
Luis: buttons:16 empty:2 7x7
@game patchwork
@played 2026-02-01T10:00:00Z
Ana: total:9
Luis: total:9
@game patchwork
@played 2026-02-02T10:00:00Z
@level 3
Ana: total:12
Automa: total:11
@game patios
@played 2026-02-03T10:00:00Z
Luis: total:20
Eva: total:10
"""


@pytest.fixture(autouse=True)
def imported(companion):
    companion("import", stdin=PLAYS)


def test_a_players_career(companion):
    [ana] = companion.json("stats", "--player", "ana")
    assert (ana["plays"], ana["wins"], ana["win_rate"]) == (4, 3, 2 / 3)
    assert [(one["players"], one["mean"]) for one in ana["player_counts"]] == [(1, 12), (2, 35 / 3)]
    assert ana["head_to_head"] == [
        {"name": "Luis", "plays": 3, "wins": 1, "losses": 1, "ties": 1},
        {"name": "Automa", "plays": 1, "wins": 1, "losses": 0, "ties": 0},
    ]
    assert [(it["total"], it["won"]) for it in ana["recent"]] == [
        (22, True),
        (4, False),
        (9, True),
        (12, True),
    ]
    records = {
        key: (it["points"], it["id"])
        for key, it in ana["records"].items()
        if key != "longest_streak"
    }
    assert records == {"best": (22, 1), "worst": (4, 2), "widest_win": (14, 1)}
    assert ana["records"]["longest_streak"] == 1


def test_sources_compare_a_player_with_the_winners_of_the_plays_that_have_sheets(companion):
    [ana] = companion.json("stats", "--player", "Ana")
    assert [tuple(it.values()) for it in ana["sources"]] == [
        ("buttons", 25, 23),
        ("empty", -12, -6),
        ("special-tile", 0, 3.5),
    ]


def test_the_screen_has_it_all_in_words(companion):
    said = companion("stats", "--game", "patchwork").said
    for part in (
        "Ana 3 2 22 11.7 67%",
        "Ana, level 3 1 1 12 12 100%",
        "Player 1 2",
        "Ana █▁▃▄ W-WW",
        "Ana 1-1 Luis, 1 tie",
        "Empty squares -12 -6",
        "Total, in 2 full sheets 13 20.5",
    ):
        assert part in said
    assert "Widest win: Luis 15 (#2, 2026-01-31)" in said
    assert "?" not in companion("stats", "patchwork", encoding="cp1252").out


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_view_fits_a_phone(language, companion, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    companion("edit", 4, "--note", "A long note. " * 9, "--place", "Casa de los abuelos de Luis")
    for command in (
        ["stats"],
        ["stats", "patchwork"],
        ["history"],
        ["players"],
        ["show", 4],
        ["undo", "--yes"],
    ):
        outcome = companion(*command, "--lang", language)
        assert outcome.status == 0
        assert max(map(len, (outcome.out + outcome.err).splitlines())) <= 40


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        (["--since", "2026"], [5, 4, 3, 2, 1]),  # the first was after midnight in Madrid
        (["--until", "2026-01"], [2, 1]),
        (["--since", "31/01/2026", "--until", "2026-02-02"], [4, 3, 2]),
        (["--from", "2026-02-01 11:01", "--game", "patchwork"], [4]),
        (["--player", "Ana", "--player", "Luis", "--to", "2026-01-31"], [2, 1]),
    ],
)
def test_filters_take_whole_local_days_months_and_years(options, ids, companion, zone):
    zone("Europe/Madrid")
    assert [it["id"] for it in companion.json("history", *options)] == ids
    counted = {play["id"] for it in companion.json("stats", *options) for play in it["recent"]}
    assert counted == set(ids)


@pytest.mark.parametrize(
    "options",
    [["--since", "03/04/2026"], ["--until", "2026-13"], ["--since", "2026", "--until", "2025"]],
)
def test_a_filter_that_cannot_be_meant_is_refused(options, companion):
    assert options[0] in companion.refusal("history", *options)


def test_history_shows_the_automas_level(companion):
    assert "Ana 12 (won); Automa (level 3) 11" in companion("history").said


def test_it_opens_with_one_screen_however_much_was_played(companion):
    names = [f"{name}: total:{n}" for n, name in enumerate("ABCDEFGHIJ")]
    companion(
        "import", stdin="\n".join(line for game in TITLES for line in [f"@game {game}", *names])
    )
    outcome = companion("stats")
    assert len(outcome.out.splitlines()) <= 23
    assert "J 5 5 100% Luis 4 3 75%" in outcome.said
    assert "Patchwork: most wins Ana and Luis (2); highest Ana 22; solo 1 of 1 won" in outcome.said


@pytest.mark.parametrize("form", ["lines", "json", "csv"])
def test_a_day_stays_that_day_in_every_zone(form, companion, elsewhere, zone):
    zone("America/Santiago")  # whose clocks skip this midnight
    id = companion.json("log", "keyflower", "Ana: 1", "--date", "2026-09-06")["id"]
    text = companion("export", id, "--format", form).out
    for name in "America/Santiago", "Pacific/Kiritimati", "Pacific/Pago_Pago":
        zone(name)
        said = companion("history", "--since", "2026-09-06", "--until", "2026-09-06").said
        assert said.endswith("Keyflower, 2026-09-06 Ana 1 (won)")
        assert companion.json("history", "--since", "2026-09-07") == []
        elsewhere(name)
        companion("import", stdin=text)


def test_a_date_in_the_future_must_be_confirmed(companion):
    for command in ["log", "patios", "Ana: 1"], ["edit", 1]:
        assert "--yes" in companion.refusal(*command, "--date", "2126-03-01")
        assert companion.json(*command, "--date", "2126-03-01", "--yes")["played"] == "2126-03-01"


def test_a_summary_is_a_few_plain_lines(companion):
    lines = ["Patchwork, 2026-02-02", "1. Ana 12 (won)", "2. Automa (level 3) 11"]
    assert companion("show", 4, "--summary").out.splitlines() == lines


def test_an_unfinished_patios_play_shows_its_totals_only_when_asked(companion):
    companion(
        "import", stdin="@game patios\n@played 1999-01-01\n@unfinished\nAna: points:77\nLuis:"
    )
    reveals = [["show", 6], *(["export", 6, "--format", form] for form in ("markdown", "csv"))]
    for command in *reveals, ["history"], ["stats"], ["stats", "patios"]:
        assert not re.search(r"\b77\b", companion(*command).said)
    for command in reveals:
        assert re.search(r"\b77\b", companion(*command, "--reveal").said)
    assert companion.totals("show", 6)["Ana"] == 77

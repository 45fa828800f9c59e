"""What stats shows, and the filters that it shares with history."""

import pytest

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
    assert (ana["plays"], ana["wins"], ana["win_rate"]) == (4, 3, 0.75)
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
    assert ana["records"]["longest_streak"] == 2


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
        "Ana 4 3 22 11.8 75%",
        "Ana █▁▃▄ W-WW",
        "Ana 1-1 Luis, 1 tie",
        "Empty squares -12 -6",
    ):
        assert part in said
    assert "Widest win: Luis 15 (#2, 2026-01-31)" in said
    assert "?" not in companion("stats", encoding="cp1252").out


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_view_fits_a_phone(language, companion, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    companion("edit", 4, "--note", "A long note. " * 9, "--place", "Casa de los abuelos de Luis")
    for command in ["stats"], ["history"], ["players"], ["show", 4], ["undo", "--yes"]:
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

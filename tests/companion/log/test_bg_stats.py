"""BG Stats' exports in, and its link out."""

import io
import json
from urllib.parse import parse_qs, urlsplit

import pytest
import segno

from tests.tools.bg_stats import (
    ANA,
    ANONYMOUS,
    AUTOMA,
    CATAN,
    KEYFLOWER,
    LUIS,
    PATCHWORK,
    PATIOS,
    PEOPLE,
    ZOE,
    export,
    play,
)
from tests.tools.program import totals_of
from tests.tools.terminal import Terminal

CLOSE = (ANA, "-4", False), (LUIS, "16", True)
PLAYS = [
    play(1, PATCHWORK, *CLOSE),
    play(2, PATCHWORK, *CLOSE, comments="Again: the same # way\n\n  @home"),
    play(
        3,
        KEYFLOWER,
        (ANA, "40+21", True),
        (LUIS, "61", False),
        (ANONYMOUS, "38", False),
        (ANONYMOUS, "50-3", False),
    ),
    play(4, CATAN, (ANA, "10", True)),
    play(5, PATIOS, (ANA, None, False), (ZOE, "", True)),
    play(6, PATCHWORK, (ANA, "12", False), (AUTOMA, "19", True)),
    play(7, PATCHWORK, (ANA, "3", True), (LUIS, "1", False), ignored=True),
    play(8, PATIOS, (ANA, "30.5", False), (LUIS, "2", True), (AUTOMA, "9", False)),
    play(9, PATCHWORK, (ANA, "5", False)),
    play(10, PATIOS),
]


@pytest.fixture
def imported(companion):
    return companion("import", stdin=export(PLAYS)).said


def link_of(companion, id):
    link = urlsplit(companion("export", id, "--format", "bgstats").out.strip())
    assert link[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    return json.loads(parse_qs(link.query)["data"][0])


def test_plays_come_with_their_totals_and_the_winners_that_the_owner_marked(companion, imported):
    found = [(totals_of(it), it["winners"]) for it in companion.json("export")]
    assert found == [
        *[({"Ana": -4, "Luis": 16}, ["Luis"])] * 2,
        ({"Ana": 61, "Luis": 61, "Anonymous player": 38, "Anonymous player 2": 47}, ["Ana"]),
        ({"Ana": 0, "Zoë la vecina": 0}, ["Zoë la vecina"]),
        ({"Ana": 12, "Automa": 19}, ["Automa"]),
        ({"Ana": 3, "Luis": 1}, ["Ana"]),
        ({"Ana": 30.5, "Luis": 2, "Automa": 9}, ["Luis"]),
        ({"Ana": 5}, []),
    ]


def test_what_was_left_out_or_adjusted_is_reported(imported):
    assert imported.startswith("8 plays imported. 1 play of another game was left out.")
    assert "1 play with no players was left out" in imported
    assert '"Zoë: la vecina" is written as "Zoë la vecina"' in imported


def test_a_play_that_was_never_parsed_scores_as_it_is_stored(companion, imported):
    stored = companion.json("history")
    assert [companion.json("show", it["id"]) for it in stored] == stored


@pytest.mark.parametrize("form", ["lines", "json", "csv"])
def test_all_of_it_travels_through_each_export(form, companion, imported, elsewhere):
    stored, exported = companion.json("history"), companion("export", "--format", form).out
    assert companion.json("import", stdin=exported) == {"imported": 0, "skipped": 8}
    elsewhere()
    companion("import", stdin=exported)
    assert companion.json("history") == stored
    assert (stored[-2]["place"], stored[-2]["note"]) == ("Casa", PLAYS[1]["comments"])


def test_ignored_plays_unknown_totals_and_bots_stay_out_of_the_figures(companion, imported):
    stats = {(it["name"], it["game"]): it for it in companion.json("stats")}
    figures = {key: (it["plays"], it["wins"], it["mean"]) for key, it in stats.items()}
    assert figures["Ana", "patchwork"] == (4, 0, 2.25)
    assert figures["Ana", "patios"] == (2, 0, 30.5)
    assert figures["Zoë la vecina", "patios"] == (1, 1, None)
    people = {one["name"] for one in [*stats.values(), *companion.json("players")]}
    assert people == {"Ana", "Luis", "Zoë la vecina"}
    assert stats["Ana", "keyflower"]["player_counts"][0]["players"] == 4


@pytest.mark.parametrize(
    ("score", "total"),
    [("9-9", 0), ("72+75", 147), ("12,5", 12.5), ("3*4+1", 13), (" 7 ", 7), (8, 8), ("5+-2", 3)],
)
def test_a_score_is_worked_out(score, total, companion):
    companion("import", stdin=export([play(1, PATIOS, (ANA, score, True))]))
    assert companion.totals("show") == {"Ana": total}


@pytest.mark.parametrize("score", ["won", "1,000", "1e999", "9" * 20, "9**9**9", "1+" * 5000])
def test_a_score_that_is_no_number_is_reported_and_the_play_kept(score, companion):
    outcome = companion.json("import", stdin=export([play(1, PATIOS, (ANA, score, True))]))
    assert (outcome["unread_scores"], companion.json("stats")[0]["best"]) == (1, None)


@pytest.mark.parametrize(
    "name", ["@ana", "# 1", "A # B", "x" * 60, "", "\x1b[31m", "\ud800", "ANA"]
)
def test_any_name_is_made_one_that_reads_back(name, companion, elsewhere):
    text = export(PLAYS[:1], ["Ana", name, *PEOPLE[2:]]).encode(errors="backslashreplace")
    [adjusted] = companion.json("import", stdin=text)["adjusted_names"]
    exported = companion("export").out
    elsewhere()
    companion("import", stdin=exported)
    [ana, other] = companion.totals("show").items()
    assert (ana, other[1]) == (("Ana", -4), 16)
    assert adjusted["name"] == other[0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (export(PLAYS)[:-300], "cut short"),
        ("[" * 200_000, "nested"),
        ('{"plays": ' + "9" * 5000 + "}", "number too long"),
        ('{"recipes": []}', "not an export"),
        ('{"plays": [], "games": [3], "players": []}', "not as BG Stats writes it"),
        (export([*PLAYS, play(11, PATIOS, (99, "1", True))]), "Play 11 of the file"),
        (export([*PLAYS, play(11, PATIOS, *CLOSE, date="soon")]), "Play 11 of the file"),
        (export([*PLAYS, None]), "Play 11 of the file"),
    ],
    ids=lambda it: it[:20],
)
def test_a_bad_file_is_refused_and_changes_nothing(text, reason, companion, home):
    assert reason in companion.refusal("import", stdin=text)
    assert not home.exists()


def test_the_link_has_every_documented_field(companion):
    companion("log", "patios", "=1+1: 3r", "Luis: 1g", "--date", "2026-03-14 20:15")
    data = link_of(companion, 1)
    assert set(data) == {
        "sourceName",
        "sourcePlayId",
        "playDate",
        "durationMin",
        "game",
        "players",
        "location",
        "comments",
        "board",
    }
    assert (data["playDate"], data["game"]["bggId"]) == ("2026-03-14 20:15:00", 299803)
    assert data["players"][0] == {
        "name": "=1+1",
        "sourcePlayerId": "=1+1",
        "startPlayer": True,
        "winner": True,
        "rank": 1,
        "role": "",
        "score": 3,
    }


def test_the_link_gives_the_end_of_the_play_and_is_the_same_on_any_machine(companion, elsewhere):
    lines = "@level 3", "Ana: total:9", "Automa: total:4"
    companion("log", "patchwork", *lines, "--date", "2026-03-14 20:15-21:00", "--place", "Casa")
    companion("edit", 1, "Ana: extra:1")
    data, exported = link_of(companion, 1), companion("export").out
    assert (data["playDate"], data["durationMin"]) == ("2026-03-14 21:00:00", 45)
    assert (data["board"], data["location"]) == ("Automa, level 3", "Casa")
    elsewhere()
    companion("log", "patios", "Eva: total:1")
    companion("import", stdin=exported)
    assert link_of(companion, 2) == data


def test_the_drawn_qr_code_is_the_links_own_and_square(companion, imported, tmp_path):
    link = tmp_path / "link"
    with Terminal("export", 1, "--format", "bgstats", columns=120, stdout=link) as terminal:
        assert not terminal.too_wide()
        drawn = terminal.text.splitlines()
        assert "Zoom out" in terminal.said
    code = segno.make(link.read_text().strip(), error="l", boost_error=False)
    for y, row in enumerate(code.matrix_iter(border=2)):
        assert [" ▀▄█".index(it) >> y % 2 & 1 for it in drawn[y // 2].ljust(len(row))] == [
            not it for it in row
        ]


def test_a_narrow_terminal_is_offered_the_code_as_an_image(
    companion, imported, monkeypatch, tmp_path
):
    monkeypatch.setenv("COLUMNS", "40")
    outcome = companion("export", 1, "--format", "bgstats")
    assert "▀" not in outcome.err
    assert "companion export 1 --output play.png" in outcome.said
    companion("export", 1, "--output", tmp_path / "play.png")
    expected = io.BytesIO()
    segno.make(outcome.out.strip(), error="l", boost_error=False).save(expected, "png", scale=8)
    assert (tmp_path / "play.png").read_bytes() == expected.getvalue()
    assert "one play" in companion.refusal("export", "--output", tmp_path / "all.png")


def test_a_correction_in_the_app_counts_unless_we_corrected_the_play_too(companion, imported):
    companion("edit", 1, "--note", "ours")
    companion("export")
    later = {"modificationDate": "2026-02-08 09:00:00"}
    first, second = (
        play(n, PATCHWORK, (ANA, "20", True), (LUIS, "16", False), **later) for n in (1, 2)
    )
    assert "--keep-ours" in companion.refusal("import", stdin=export([first]))
    assert companion.json("import", stdin=export([second]))["corrected"] == 1
    assert companion.json("import", stdin=export(PLAYS))["imported"] == 0
    assert [companion.json("show", n)["winners"] for n in (1, 2)] == [["Luis"], ["Ana"]]


def test_two_plays_alike_in_two_files_are_two(companion):
    for number in 1, 2:
        text = export([play(number, PATCHWORK, *CLOSE)])
        assert companion.json("import", stdin=text)["imported"] == 1


def test_two_people_of_one_name_keep_their_own_wins_from_file_to_file(companion):
    def wins():
        return {one["name"]: one["wins"] for one in companion.json("stats")}

    people = ["Ana", "Ana", *PEOPLE[2:]]
    files = [
        export([play(n, PATIOS, (who, "9", True))], people)
        for n, who in enumerate([ANA, LUIS, LUIS, LUIS])
    ]
    for text in files[:3]:
        companion("import", stdin=text)
    assert wins() == {"Ana": 1, "Ana 2": 2}
    companion("players", "rename", "Ana 2", "Ana B", "--yes")
    companion("import", stdin=files[3])
    assert wins() == {"Ana": 1, "Ana B": 3}


def test_places_without_scores_are_kept(companion):
    placed = play(1, PATIOS, (ANA, None, False), (LUIS, None, True), (ZOE, None, False))
    for score, rank in zip(placed["playerScores"], (3, 1, 2), strict=True):
        score["rank"] = rank
    companion("import", stdin=export([placed]))
    assert [one["rank"] for one in companion.json("show")["players"]] == [3, 1, 2]


@pytest.mark.parametrize("date", ["2026-03-14", "2026-03-14 23:15-00:30"])
def test_a_play_that_went_to_the_app_comes_back_as_itself(date, companion):
    companion("log", "patios", "Ana: 3r", "Luis: 1g", "--date", date)
    sent, before = link_of(companion, 1)["playDate"], companion("export").out
    back = play(1, PATIOS, (LUIS, "1", False), (ANA, "3", True), date=sent, locationRefId=None)
    assert companion.json("import", stdin=export([back])) == {"imported": 0, "skipped": 1}
    assert companion("export").out == before
    back["playerScores"][0]["score"] = "2"
    assert "--take-theirs" in companion.refusal("import", stdin=export([back]))

"""People's own spreadsheets, and BoardGameGeek's files. The plays are invented."""

import pytest

from companion.core.titles import TITLES
from companion.log import imports
from tests.tools.program import totals_of

TWO_PLAYS = [
    ("keyflower", "2026-03-01", {"Ana": 61, "Luis": 50}, ["Ana"]),
    ("patios", "2026-03-14", {"Ana": 7.5, "Luis": 9}, ["Luis"]),
]
SHEETS = {
    "a row a player": "Date,Game,Name,Score\n2026-03-01,Keyflower,Ana,61\n"
    "2026-03-01,keyflower.,Luis,50\n2026-03-14,Patios,Ana,7.5\n14 March 2026,PATIOS,Luis,9",
    "in Spanish": "Nuestras partidas;;;\n\nFecha;Juego;Jugador;Puntuación;¿Ganó?\n"
    "01/03/2026;Keyflower;Ana;61;Sí\n01/03/2026;Keyflower;Luis;50\n"
    "14/03/2026;Patios;Ana;7,5;no\n14/03/2026;Patios;Luis;9;x",
    "merged cells": "Date\tGame\tPlayer\tPoints\n2026-03-01\tKeyflower\tAna\t61\n\t\tLuis\t50\n"
    "2026-03-14\tPatios\tAna\t7.5\n\t\tLuis\t9\nTotal\t\t\t127.5",
    "a column a player": "Date,Game,Ana,Eva,Luis,Minutes\n3/1/2026,Keyflower,61,,50,90\n"
    "3/14/2026,Patios,7.5,-,9\n3/15/2026,Key Flow,10,4,3\n3/16/2026,Patios",
    "with the winner's name": "Game,Date,Ana,Luis,Winner\nKeyflower,2026-03-01,61,50,ana\n"
    "Patios,2026-03-14,7.5,9,",
    "whose score": "Date,Game,Ana's score,Puntos de Luis\n2026-03-01,Keyflower,61,50\n"
    "2026-03-14,Patios,7.5,9",
    "numbered rows": "ID,Date,Game,Name,Score\n1,2026-03-01,Keyflower,Ana,61\n"
    "2,2026-03-01,Keyflower,Luis,50\n3,2026-03-14,Patios,Ana,7.5\n4,2026-03-14,Patios,Luis,9",
    "parts and a total": "Day,Date,Game,Name,Points,Bonus,Total\n"
    "Sun,2026-03-01,Keyflower,Ana,1,60,61\n"
    "Sun,2026-03-01,Keyflower,Luis,50,0,50\nSun,2026-03-01,Keyflower,Total,51,60,111\n"
    "Sat,2026-03-14 00:00:00,Patios,Ana,7.5,0,7.5\nSat,14/03/2026 0:00,Patios,Luis,2,7,9",
    "figures about the play": "Date,Game,Total Ana,Ana,Luis,Playtime,Winning score,Ana wins,Mesa\n"
    "2026-03-01,Keyflower,61,61,50,90,61,1,1\n2026-03-14,Patios,68.5,7.5,9,30,9,1,1\n"
    ",,,68.5,59\nWins,,,1,1",
    "another heading": "Date,Game,Ana,Luis\n2026-03-01,Keyflower,61,50\n\n"
    "Juego,Fecha,Luis,Eva,Ana\nPatios,2026-03-14,9,,7.5",
    "notes between the rows": "Date,Game,Ana,Luis,Season\nMarch\n"
    "2026-03-01,Keyflower + The Farmers,61,50,1\nLuis was ill for 2 weeks\n"
    "2026-03-14,Patios,7.5,9,1",
    "a form's answers": "Marca temporal,Fecha de la partida,Juego,Ana,Luis,Curso\n"
    "15/03/2026 20:30:11,2026-03-01,Keyflower,61,50,2026\n"
    "15/03/2026 20:31:00,2026-03-14,Patios,7.5,9",
    "a title a game": "Keyflower\nDate,Ana,Luis\nNext time bring Patchwork\n2026-03-01,61,50\n"
    ",,close game\nWingspan\nDate,Ana,Luis\n"
    "2026-03-02,80,77\n\nPatios nights\nDate,Ana,Luis\n"
    "2026-03-14,7.5,9\nBring snacks",
    "a score beside each name": "Date,Game,Player 1,Score,Player 2,Score\n"
    "2026-03-01,Keyflower,Ana,61,Luis,50\n2026-03-14,Patios,Ana,7.5,Luis,9\nGrand total,,,68.5,,59",
    "standings at the side": "Date,Game,Name,Score,,Name,Total\n"
    "2026-03-01,Keyflower,Ana,61,,Ana,68\n"
    ",,Luis,50,,Luis,59\n2026-03-14,Patios,Ana,7.5\n,,Luis,9",
    "sums and means": "Date,Game,Ana,Luis\n2026-03-01,Keyflower,61,50\n2026-03-14,Patios,7.5,9\n"
    ",,68.5,59\n,,34.25,29.5",
    "a running total": "Date,Game,Table,Name,Score,Total,Age\n"
    "2026-03-01,Keyflower,Hall,Ana,61,61,30\n"
    "2026-03-01,Keyflower,,Luis,50,50,41\n2026-03-14,Patios,,Ana,7.5,68.5,30\n,,,Luis,9,59,41",
    "a long title, and one at the side": "Our Keyflower nights\nDate,Ana,Luis\n2026-03-01,61,50\n"
    "All our games of Patchwork\nDate,Ana,Luis\n,Patios\n2026-03-14,7.5,9",
    "a long second title": "Keyflower\nDate,Ana,Luis\n2026-03-01,61,50\n\n"
    "All our games of Patios\nDate,Ana,Luis\n2026-03-14,7.5,9",
    "numbered players": "Date,Game,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\n"
    "2026-03-01,Keyflower,Ana,61,Luis,50\n2026-03-14,Patios,Ana,7.5,Luis,9,,",
}
BGG_CSV = """\
play ID,game ID,game name,date,location,length,comments,player 1 username,player 1 name,\
player 1 score,player 1 win,player 2 username,player 2 name,player 2 score,player 2 win
11,122515,Keyflower,2026-03-01,Casa,90,Close,ana_b,Ana,61,1,,Luis,50,0
12,13,Catan,2026-03-02,,0,,,Ana,10,1
13,163412,Patchwork,2026-03-03,,0,
"""


def page(*plays):
    return f'<?xml version="1.0" encoding="utf-8"?>\n<plays page="1">{"".join(plays)}</plays>\n'


def bgg_play(id, game, *players, more='quantity="1" location="Casa"'):
    seats = "".join(f'<player name="{n}" score="{s}" win="{w}"/>' for n, s, w in players)
    item = f'<item name="Game {game}" objectid="{game}"/><comments>Close</comments>'
    return f'<play id="{id}" date="2026-03-01" {more}>{item}<players>{seats}</players></play>'


def found(companion):
    return [
        (play["game"], play["played"], totals_of(play), play["winners"])
        for play in companion.json("export")
    ]


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_sheet_is_read_in_any_usual_layout_and_only_once(sheet, companion):
    for imported in 2, 0:
        assert (
            companion.json("import", stdin=SHEETS[sheet].encode("cp1252"))["imported"] == imported
        )
        assert found(companion) == TWO_PLAYS


@pytest.mark.parametrize(
    "text",
    [
        "Date,Game,Ana,Luis,Iker,Eva\n2026-02-01,Patios,30,21,5,25\n2026-03-01,Patios,3,1,0,2",
        "Date,Game,Name,Result\n2026-03-01,Patios,Ana,3\n,,Luis,1\n,,Eva,2",
        "Fecha;Juego;Nombre;Resultado\n2026-03-01;Patios;Ana;3º\n;;Luis;1º\n;;Eva;2º",
    ],
)
def test_bare_numbers_from_1_to_the_last_player_are_places(text, companion):
    companion("import", stdin=text)
    assert [player["rank"] for player in companion.json("show")["players"]] == [3, 1, 2]


@pytest.mark.parametrize("heading", ["Game #", "Mesa", "Partida nº", "#"])
def test_a_column_of_numbers_parts_two_tables_of_one_day(heading, companion):
    seats = "1,Ana,61", "1,Luis,50", "2,Eva,80", "2,Iker,70"
    rows = "".join(f"2026-03-01,Keyflower,{seat}\n" for seat in seats)
    companion("import", stdin=f"Date,Game,{heading},Name,Score\n{rows}")
    assert [won for *_rest, won in found(companion)] == [["Ana"], ["Eva"]]


@pytest.mark.parametrize("heading", ["Game", "Partida"])
def test_numbered_plays_of_one_game_need_no_date(heading, companion):
    companion("import", stdin=f"Keyflower\n{heading},Ana,Luis\n1,61,50\n2,40,55\n,101,105")
    assert [won for *_rest, won in found(companion)] == [["Ana"], ["Luis"]]


def test_what_was_left_out_is_counted_and_named(companion):
    said = companion("import", stdin=SHEETS["a column a player"]).said
    assert (
        "1 play of another game was left out. Key Flow 1 play with no players was left out" in said
    )
    assert "Columns read as players: Ana, Eva and Luis. Columns not used: Minutes." in said


@pytest.mark.parametrize("heading", ["Rank", "Place", "Puesto"])
@pytest.mark.parametrize("form", ["lines", "json", "csv"])
def test_ranks_alone_are_kept_and_travel(heading, form, companion, elsewhere):
    rows = "".join(f"2026-03-01,Patios,{row}\n" for row in ("Ana,3rd", "Luis,1st", "Eva,2"))
    companion("import", stdin=f"Date,Game,Name,{heading}\n{rows}")
    text = companion("export", "--format", form).out
    elsewhere()
    companion("import", stdin=text)
    for play in companion.json("show"), companion.json("history")[0]:
        assert [player["rank"] for player in play["players"]] == [3, 1, 2]


def test_a_column_a_player_may_hold_places(companion):
    companion("import", stdin="Date,Game,Ana,Luis,Eva\n2026-03-01,Patios,3rd,1º,2nd")
    assert [player["rank"] for player in companion.json("show")["players"]] == [3, 1, 2]


def test_a_date_that_is_written_once_an_evening_is_each_plays(companion):
    companion("import", stdin="Date,Game,Ana,Luis\n2026-03-01,Keyflower,61,50\n,Patios,21,25")
    assert [played for _game, played, *_rest in found(companion)] == ["2026-03-01"] * 2


def test_a_marked_winner_with_the_lower_total_is_pointed_out(companion):
    text = "Game,Ana,Luis,Winner\nKeyflower,61,70,Ana\nPatios,9,9,Ana"
    assert companion.json("import", stdin=text)["won_with_less"] == 1


def test_our_markdown_is_not_taken_for_a_sheet(companion):
    companion("log", "keyflower", "Ana: 61", "Luis: 50")
    text = companion("export", "--format", "markdown").out
    assert "This is Markdown" in companion.refusal("import", stdin=text)


def test_two_low_scores_among_others_are_not_places(companion):
    companion("import", stdin="Game,Ana,Luis\nPatchwork,20,15\nPatchwork,1,2")
    assert [won for *_rest, won in found(companion)] == [["Ana"], ["Luis"]]


def test_rounds_before_a_total_and_blank_places_do_no_harm(companion):
    rows = "Patios,Ana,3,4,7,1\n,Luis,2,2,4,-\n,Eva,1,1,2,-"
    companion("import", stdin=f"Game,Name,Round 1,Round 2,Total,Rank\n{rows}")
    assert companion.totals("show") == {"Ana": 7, "Luis": 4, "Eva": 2}


def test_a_surname_may_be_one_of_the_headings_words(companion):
    companion("import", stdin="Date,Game,Ana,Pepe Mesa,Ed Best\n2026-03-01,Keyflower,61,70,50")
    assert companion.totals("show") == {"Ana": 61, "Pepe Mesa": 70, "Ed Best": 50}


@pytest.mark.parametrize("title", TITLES.values())
def test_each_game_is_known_by_its_whole_title(title, companion):
    assert companion.json("import", stdin=f"Game,Ana,Luis\n{title},7,5")["imported"] == 1


def test_boardgamegeeks_usernames_tell_two_anas_apart(companion):
    first = bgg_play(1, 163412, ('Ana" username="a1', 5, 0), ('Ana" username="a2', 9, 1))
    companion("import", stdin=page(first))
    companion(
        "import", stdin=page(bgg_play(2, 163412, ('Ana" username="a2', 9, 1), ("Luis", 1, 0)))
    )
    assert [winners for *_rest, winners in found(companion)] == [["Ana 2"], ["Ana 2"]]


def test_a_title_may_name_the_game_and_an_empty_row_parts_two_tables(companion):
    rows = "2026-03-01,Ana,1\n2026-03-01,Luis,2\n,,\n2026-03-01,Eva,3\n2026-03-01,Iker,4"
    companion("import", stdin=f"Pátzcuaro scores\nDate,Name,Score\n{rows}")
    assert [(game, won) for game, *_rest, won in found(companion)] == [
        ("patzcuaro", ["Luis"]),
        ("patzcuaro", ["Iker"]),
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Date,Game,Name,Tally\n2026-03-01,Patios,Ana,6", "Columns not used: Tally"),
        ("Date,Game,Name,Score\n2026-03-01,Catan,Ana,6", "other games, such as Catan"),
        ("Date,Game,Name,Score\n", "No result"),
        ("Game,Player 1,Player 2,Score\nPatchwork,Ana,Luis,21", '"Score" seems to hold'),
        ("Patios\nDate,Ana,Luis\n2026-03-01,6,5\nCatan\n2026-03-02,10,7", 'Line 4, "Catan": This'),
        ("Date,Game,Name,Score\n2026-03-01,Patios,Ana,6\n\n,,Luis,60", "Line 4: This row names no"),
        ("Date,Game,Ana,Ana\n2026-03-01,Patios,6,5", "Ana is in this play twice"),
        ("Date,Game,Players,Winner\n2026-03-01,Patios,Ana y Luis,Ana", "Give each player a row"),
        ("Date,Game,Name,Score\n2026-03-01,Patios,Ana,6\n,,Luis,DNF", 'Line 3: "DNF"'),
        (
            "Patios\nPlayer,1 March,8 March,Total\nAna,6,4,10\nLuis,5,9,14",
            '"1 March" seems to hold',
        ),
        ("Date,Game,Score,Automa score\n2026-03-01,Patchwork,12,20", '"Score" seems to hold'),
        ("Game,Name,Score,Rival,Rival score\nPatchwork,Ana,12,Luis,20", '"Rival score" seems'),
        ("Game,Name,Score\nPatchwork,Ana,1\n,Luis,2\n,Eva,3\n,Iker,4", "The box seats 2"),
        (
            "Game,Name,Score,Rank\nPatios,Ana,9,1\n,Luis,5,2\n,Eva,8,1\n,Iker,7,2",
            "share a place but not a score",
        ),
        ("Date,Name,Score\n2026-03-01,Ana,6", "Add a Game column"),
        ("Date,Game,Name,Score\n03/04/2026,Patios,Ana,6", "2026-04-03 or 2026-03-04"),
        ("Date,Game,Name,Score\n26-03-14,Patios,Ana,6", "2014-03-26 or 2026-03-14"),
        ("Date,Game,Name,Score\n2026-03-01,Patios,Ana,6,5", "more cells"),
        ("Date,Game,Ana,Luis\n2026-03-01,Patios,6,5\n2026-03-02,Patios,6,lots", 'Line 3: "lots"'),
        ("Date,Game,Ana,Luis,Winner\n2026-03-01,Patios,6,5,Eva", '"Eva"'),
        (
            "Game,Name,Score\nPatios,Ana,1\nPatios,Ana,2\nPatios,Luis,3\nPatios,Luis,4",
            "Play column",
        ),
        ('<!DOCTYPE p [<!ENTITY a "b">]><plays>&a;</plays>', "declares entities"),
        (page(bgg_play(1, 122515))[:-20], "cut short"),
        ("<div>Invalid user</div>", "No result"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(text, reason, companion, home):
    assert reason in companion.refusal("import", stdin=text)
    assert not home.exists()


def test_boardgamegeeks_pages_and_its_csv_are_the_same_plays(companion):
    text = page(bgg_play(11, 122515, ("Ana", 61, 1), ("Luis", 50, 0)), bgg_play(12, 13)) + page(
        bgg_play(13, 163412),
        bgg_play(14, 299803, ("Ana", "won", 1), ("Ana", "", 0), ("", "", 0)),
        bgg_play(15, 299803, ("Ana", 3, 0), ("Luis", 4, 0), more='quantity="5" nowinstats="1"'),
        bgg_play(16, 299803, ("Ana", "", 0), ("Luis", "", 0)),
    )
    outcome = companion.json("import", stdin=text)
    counts = "imported", "other_games", "without_players", "unread_scores", "logged_as_several"
    assert [outcome[key] for key in counts] == [4, 1, 1, 1, 1]
    assert [winners for *_rest, winners in found(companion)] == [["Ana"], ["Ana"], ["Luis"], []]
    assert [one["name"] for one in companion.json("players")] == ["Ana", "Ana 2", "Luis"]
    assert companion.json("stats", "patios", "--player", "Ana")[0]["win_rate"] == 1
    outcome = companion.json("import", stdin=BGG_CSV)
    assert (outcome["imported"], outcome["skipped"], outcome["unused_columns"]) == (
        0,
        1,
        ["length"],
    )
    assert companion.json("import", stdin=BGG_CSV.replace(",50,", ",55,"))["corrected"] == 1


def test_a_file_past_the_limit_is_refused_unread(companion, tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(imports.MOST_MEGABYTES * 2**20 + 1)
    assert "limit of 50 MB" in companion.refusal("import", tmp_path / "big.csv")


def test_a_sheet_with_too_many_rows_is_refused_before_they_are_read(companion):
    text = 'Date,Game,Name,Score\n2026-03-01,Patios,Ana,1\n"' + "\n" * 600_000
    assert "more rows than one import takes" in companion.refusal("import", stdin=text)

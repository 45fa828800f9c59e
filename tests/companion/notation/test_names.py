"""Names are printed as they were typed, or refused with the reason."""

import pytest

from companion import games
from companion.core.scoring import evaluate
from companion.notation.layout import is_table_line
from companion.notation.totals import with_bare_totals
from tests.companion.notation.samples import TABLES, TOTALS

NAMES = ["007", "Nan", "1,000", "1e3", "True", "[bold]x", "{name}", "Red", "Player #1", "李雷"]


@pytest.mark.parametrize("game", TABLES)
@pytest.mark.parametrize("name", NAMES)
def test_a_name_prints_as_typed(companion, game, name):
    lines = [line.replace("Ana María", name) for line in TABLES[game]]
    assert companion.totals(game, "score", *lines)[name] == TOTALS[game]["Ana María"]
    outcome = companion(game, "score", *lines)
    usual = companion(game, "score", *(each.replace("Ana María", "Zq") for each in TABLES[game]))
    assert outcome.out.count(name) == usual.out.count("Zq") + usual.out.count(name) > 0
    assert "Warning" not in outcome.err


def test_players_sit_in_order_under_the_first_spelling(companion):
    totals = companion.totals("patios", "score", "ZOË: 1r", "ana: 1g", "Ana: 1g", "zoe: 2r")
    assert list(totals.items()) == [("ZOË", 3), ("ana", 2)]


def test_the_longest_name(companion):
    assert companion.totals("patios", "score", "x" * 40 + ": 1r") == {"x" * 40: 1}


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("x" * 41, "A name has at most 40 characters. Shorten it."),
        ("", "The name is empty."),
        ("\u200d\u0301", "The name is empty."),
        ("A\x1b[2J", "A name cannot hold control characters."),
        ("A\u202eb", "A name cannot hold control characters."),
    ],
)
def test_a_name_that_is_refused(companion, name, reason):
    said = companion.refusal("patios", "score", f"{name}: 1r")
    assert reason in said
    assert not {"\x1b", "\u202e"} & set(said)


@pytest.mark.parametrize("name", ["Scores", "Round 1", "1. Ana", "- Ana", "Coins", "Base", "2"])
@pytest.mark.parametrize("game", ["patios", "patzcuaro"])
def test_a_saved_play_keeps_every_name(companion, game, name):
    export = f"@game {game}\n@played 2026-03-14T20:15:00Z\n{name}: extra:2\nLuis:\n"
    assert companion.totals(game, "score", stdin=export) == {name: 2, "Luis": 0}
    assert companion("import", stdin=export).status == 0
    again = companion("export").out
    assert companion.totals(game, "score", stdin=again) == {name: 2, "Luis": 0}


@pytest.mark.parametrize("name", ['"Scores"', "'Round 1'", "“Coins”"])
def test_quotes_make_a_name_of_a_label(companion, name):
    lines = [f"{name}: 1r", f"{name[1:-1]}: 1g"]
    assert companion.totals("patios", "score", *lines) == {name[1:-1]: 2}


@pytest.mark.parametrize(
    ("game", "text", "is_a_line"),
    [
        *(("patios", each, True) for each in ("@variant long", "# note", "1. Eva: 3r", "Eva\t3r")),
        *(("patios", each, True) for each in ("[14/03/26, 20:15] Eva: 3r", "Scores:", "Round 2")),
        *(("patios", each, False) for each in ("", "4r 3g", "tub:r", "3r bal: 2 r, 1 g", "r1")),
        ("patios", "Coins: 2", True),
        ("keyflower", "barn: 3 wood", False),
        ("patzcuaro", "Base: 4 candles", False),
        ("patzcuaro", "Rosa: 2 velas", True),
        *(("rice-paddy", each, False) for each in ("5ii:3", "5ii: 3", "goal: 4", "3f goal: 4")),
    ],
)
def test_a_line_of_the_table_is_told_from_an_answer(game, text, is_a_line):
    assert is_table_line(games.load(game).grammar, text, ["Ana", "Coins"]) == is_a_line


def test_a_short_round_heading_is_a_name_in_a_game_without_rounds(companion):
    assert companion.totals("keyflower", "score", "Zed:", "R2: 3gold") == {"Zed": 0, "R2": 3}
    assert companion.totals("patios", "score", "Zed:", "R1: 2r", "R2: 1g") == {"Zed": 3}


def test_a_spanish_message_lists_spanish_words(companion):
    said = companion.refusal("patzcuaro", "score", "@colores 6 zzz", "--lang", "es")
    assert "Usa rosa, verde, morada o amarilla." in said


def test_a_spanish_word_is_suggested_in_english_only_for_a_very_near_miss(companion):
    assert "caminos" not in companion.refusal("keyflower", "score", "Ana: 3 cabins")
    assert "Did you mean madera?" in companion.refusal("keyflower", "score", "Ana: 3 maderra")


def test_bare_numbers_are_totals_in_a_play_scored_on_paper():
    typed = ["# Friday", "@place home", "#9 Ana: 61 winner", "Luis: 55,5 points", "Eva: total:3"]
    lines = evaluate(games.load("patios"), with_bare_totals(typed)).transcript.canonical_lines
    assert lines == ["Ana: total:61 winner", "Luis: total:55.5", "Eva: total:3"]
    assert with_bare_totals(["Ana: 3", "Luis: 2f"]) == ["Ana: 3", "Luis: 2f"]


@pytest.mark.parametrize("game", TABLES)
def test_no_filler_hides_a_short_form(game):
    vocabulary = games.load(game).grammar.vocabulary
    ids = [term.name for term in vocabulary.terms if not term.is_prose]
    hiding = {
        word for word in vocabulary.roles if word[2:] and any(id.startswith(word) for id in ids)
    }
    assert {word for word in hiding if not vocabulary.exact(word)} <= {
        "con",
        "turn",
    }  # keys, with a colon

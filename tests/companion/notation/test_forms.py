"""Every way of typing or saving a table gives what its clean form gives."""

import codecs
import re
import unicodedata

import pytest

from companion import games
from companion.core.scoring import UNFINISHED, evaluate
from tests.companion.notation.samples import SOLO, TABLES, TOTALS, file_of, lines_of

every_game = pytest.mark.parametrize("game", TABLES)


def each_players_words(change):
    return lambda text: re.sub("(?m)(?<=: ).*", lambda words: change(words[0]), text)


def commas(mark):
    return each_players_words(lambda words: words.replace(" ", mark))


RETYPED = {
    "capitals": each_players_words(str.upper),
    "title case": each_players_words(str.title),
    "capital directives": lambda text: re.sub("(?m)^@.*", lambda each: each[0].upper(), text),
    "stray accents": each_players_words(
        lambda each: each.replace("o", "ó").replace("e", "e\u0301")
    ),
    "space after a count": each_players_words(
        lambda each: re.sub(r"(^| )(\d)(?!x)", r"\1\2 ", each)
    ),
    "commas": commas(","),
    "commas and spaces": commas(", "),
    "spaced commas": commas(" , "),
    "tabs": lambda text: re.sub(" (?!María)", "\t", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "indents and blank lines": lambda text: "\n  " + text.replace("\n", "  \n\n\t"),
    "comments": lambda text: "#Eva: 4r\n" + text.replace("\n", " # Eva: or 9?\n# note\n"),
    "space before the colon": lambda text: text.replace(": ", " : "),
    "dashes": lambda text: text.replace("-", "–"),
    "copied from a chat": lambda text: "\u200e" + text.replace("\n", "\u200e\n\u200e"),
    "no last line ending": str.rstrip,
}
ENCODED = {
    "utf-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "utf-16 le": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16 be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "windows-1252 after a BOM": lambda text: codecs.BOM_UTF8 + f"# año\n{text}".encode("cp1252"),
    "windows-1252": lambda text: text.replace(": ", ":\xa0").encode("cp1252"),
}


@every_game
def test_the_clean_form(companion, game):
    assert companion.totals(game, "score", *TABLES[game]) == TOTALS[game]


@every_game
@pytest.mark.parametrize("habit", RETYPED)
def test_typing_habits(companion, game, habit):
    text = RETYPED[habit](file_of(TABLES[game]))
    assert companion.json(game, "score", stdin=text) == companion.json(game, "score", *TABLES[game])


@every_game
@pytest.mark.parametrize("encoding", ENCODED)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_files(companion, tmp_path, game, encoding, ending):
    path = tmp_path / "table.txt"
    path.write_bytes(ENCODED[encoding](ending.join(TABLES[game]) + ending))
    assert companion.totals(game, "score", "--file", path) == TOTALS[game]


@pytest.mark.parametrize("ending", ["\x0b", "\x0c", "\x85", "\u2028", "\u2029"])
def test_a_word_processors_line_break_ends_a_comment(companion, ending):
    text = f"Ana: 2r # dry{ending}Luis: 1g\n"
    assert companion.totals("patios", "score", stdin=text) == {"Ana": 2, "Luis": 1}


@every_game
def test_unquoted_arguments(companion, game):
    words = re.findall(r"Ana María:|\S+", file_of(TABLES[game]))
    assert companion.totals(game, "score", *words) == TOTALS[game]


@pytest.mark.parametrize(
    ("game", "arguments", "totals"),
    [
        ("patios", ["Ana: 2r", "1g"], {"Ana": 3}),
        ("patios", ["2", "red", "1g"], {"Player": 3}),
        ("patios", ["Ana:", "2r", "#", "1g", "Luis:", "1b"], {"Ana": 2, "Luis": 1}),
        ("patios", ["Ana:", "Luis\t2r\t\t1g"], {"Ana": 0, "Luis": 3}),
        ("patios", ["Scores:", "Round 1", "Ana: 2r"], {"Ana": 2}),
        ("patios", ["Ana: 2r\nLuis: 1b"], {"Ana": 2, "Luis": 1}),
        ("keyflower", ["Ana María:", "2gold", "gold mine+"], {"Ana María": 5}),
    ],
)
def test_partly_quoted_arguments(companion, game, arguments, totals):
    assert companion.totals(game, "score", *arguments) == totals


@every_game
def test_a_dash_reads_standard_input(companion, game):
    text = file_of(TABLES[game])
    assert companion.totals(game, "score", "--file", "-", stdin=text) == TOTALS[game]


@every_game
def test_the_only_player_needs_no_name(companion, game):
    kept = [line for line in TABLES[game] if line.startswith(("@", "Ana"))]
    lines = [line.removeprefix("Ana María: ") for line in kept]
    assert companion.totals(game, "score", *lines) == {"Player": TOTALS[game]["Ana María"]}


@every_game
@pytest.mark.parametrize(
    ("words", "points"),
    [
        ("extra:3", 3),
        ("extra:+3", 3),
        ("extra:-200", -200),
        ("extra:−2", -2),
        ("extra:2.5", 2.5),
        ("extra:-0.25", -0.25),
        ("extra:1½", 1.5),
        ("extra:1 extra:2", 3),
        ("extra:2,5", 2.5),
        ("extra:-0,75", -0.75),
    ],
)
def test_extra_points(companion, game, words, points):
    lines = [*TABLES[game], f"ana maria: {words}"]
    if (game, words) == ("rice-paddy", "extra:2,5"):  # 5 is a paddy too
        assert "extra:2.5 or ana maria: extra:2 5" in companion.refusal(game, "score", *lines)
        return
    ana = companion.json(game, "score", *lines)["players"][0]
    assert ana["total"] == TOTALS[game]["Ana María"] + points
    assert [each["points"] for each in ana["lines"] if each["rule"].endswith("extra")] == [points]


@pytest.mark.parametrize(
    ("game", "text", "ruling", "usual", "ruled"),
    [
        ("patios", "3b bal:bxxx", "clay=shared-cards", 3, 7),
        ("patzcuaro", "3candle / 1candle", "repeat-types=once", 5, 3),
        ("rice-paddy", "5:3", "partial-harvest=whole-paddy", 30, 50),
        ("keyflower", "mercers-guild 1wood 1stone 1iron", "mercers-guild=one", 5, 1),
        (
            "patchwork",
            "@level 3 | Automa: buttons:4 patches:3",
            "level-scoring=spanish-table",
            7,
            4,
        ),
    ],
)
def test_rulings(companion, game, text, ruling, usual, ruled):
    def total(*more):
        return companion.json(game, "score", *lines_of(game, text), *more)["players"][0]["total"]

    id = ruling.partition("=")[0]
    default = f"{id}={games.load(game).rulebook.rulings[id].default}"
    loose = ruling.upper().replace("=", " = ")
    assert total() == total(f"@ruling {ruling}", "--ruling", default) == usual
    assert total(f"@ruling {ruling}") == total(f"@ruling {loose}") == ruled
    assert total("--ruling", loose) == total(f"@ruling {default}", "--ruling", ruling) == ruled


@every_game
def test_an_exported_play_can_be_scored(companion, tmp_path, game):
    assert companion("import", stdin=file_of([f"@game {game}", *TABLES[game]])).status == 0
    path = tmp_path / "play.txt"
    path.write_text(companion("export").out, encoding="utf-8")
    assert companion.totals(game, "score", "--file", path) == TOTALS[game]


@pytest.mark.parametrize(
    "retype",
    [str.upper, lambda each: unicodedata.normalize("NFD", each), lambda each: each + "\u200f "],
)
def test_a_retyped_name_is_the_same_player(companion, retype):
    lines = ["Ana María: 1r", f"{retype('Ana María')}: 1g"]
    assert companion.totals("patios", "score", *lines) == {"Ana María": 2}


# What people type, and how it is saved.
SPELLINGS = {
    "patios": {
        "4r 3g 2b": "4red 3green 2blue",
        "4 reds, 3 greens, blue": "4red 3green 1blue",
        "4roja 3verde 2azul": "4red 3green 2blue",
        "4 rojas 3 verdes 2 azules": "4red 3green 2blue",
        "3v 2a": "3green 2blue",
        "rrrr vva": "4red 2green 1blue",
        "3gre 2blu wor": "3green 2blue works",
        "balcón:xaxx balcony:3 balcones:yyzz": "balcony:bxxx balcony:3 balcony:xxyy",
        "bal:rrr ggg": "balcony:rrr 3green",
        "macetón obras": "tub works",
        "maceton:r": "tub:red",
        "tub: verde": "tub:green",
        "tub 2 red": "tub 2red",
        "tríos:grr rompe:roja nada obra": "trios:rrg break:red none works",
        "puntos:14 monedas:1": "points:14 coins:1",
        "14 points 1 coin": "points:14 coins:1",
        "extra:1,2r": "extra:1 2red",
        "@variante larga, sudden win, mem": "@variant long sudden-win memory",
    },
    "patzcuaro": {
        "vela calavera flor dulce": "1candle 1skull 1flower 1sweet",
        "retrato juguete botella pan": "1portrait 1toy 1bottle 1bread",
        "rosa verde morado amarillo": "1pink 1green 1purple 1yellow",
        "2 flores 3 panes 2 candles": "2flower 3bread 2candle",
        "4can/2por/1bot": "4candle / 2portrait / 1bottle",
        "toy volteada niveles:1": "1toy flipped levels:1",
        "@objetos 2 velas, pan": "@objects 2candle 1bread",
        "@colors 6 rosa rosa": "@colours 6 1pink 1pink",
        "@colours no yellow": "@colours no-yellow",
        "@colores yellow penalty": "@colours yellow-penalty",
        "@niveles 2 velas rosa": "@levels 2candle 1pink",
    },
    "rice-paddy": {
        "2mi 3 f 2w:0 4:4": "2iw 3f 2w:0 4",
        "espíritus:7,21 arroz:18 objetivo:12": "spirits:7,21 rice:18 goal:12",
        "arroz:9 gasto:9 campesinos:14": "rice:9 spent:9 farmers:14",
        "spirit: 7, 21": "spirits:7,21",
        "spirits:7,3": "spirits:7,3",
        "spirits:7 3": "spirits:7 3",
        "spirits:7, 3 f": "spirits:7 3f",
        "spirits:7, 18 rice": "spirits:7 rice:18",
        "18 rice 3f 4 farmers": "rice:18 3f farmers:4",
        "18 rice 12 goal 3 f": "rice:18 goal:12 3f",
        "rice:10,2": "rice:10 2",
        "goals:5,3f": "goal:5 3f",
        "spi:7 far:3": "spirits:7 farmers:3",
        "@ronda 4": "@round 4",
        "@cosecha gris hierba 1, –, 3": "@harvest grey weed 1 - 3",
    },
    "keyflower": {
        "casa+ madera piedra hierro oro": "home+ 1wood 1stone 1iron 1gold",
        "2 yunques 2 picos 2 sierras": "2anvil 2pick 2saw",
        "rojo azul amarillo verde lila": "1red 1blue 1yellow 1green purple",
        "barco:3b boat 1a orden:3": "boat:3b boat:1a turn-order:3",
        "gold mine, key stone quarry, saw mill": "gold-mine keystone-quarry sawmill",
        "gold, miner": "1gold miner",
        "3 gold miner": "3gold miner",
        "Mercer’s guild turn order:3 sea breese:3": "mercers-guild turn-order:3 sea-breese:3",
        "mercer guild stone-yar": "mercers-guild stone-yard",
        "Ket Market, Craftman's, Lanvincible": "key-market craftsmans-guild ianvincible",
        "apo jew": "apothecary jeweller",
        "forge +, well +": "forge+ well+",
        "timber yard+: 1 oro + 5 maderas": "timber-yard+:5wood+1gold",
        "barn:3wood, 2iron": "barn:3wood 2iron",
        "barn:3wood,gold-mine": "barn:3wood gold-mine",
        "caminos:casa-B-c, c-casa": "roads:home-b-c,c-home",
        "roads:a-b-c-a,h-i,i-a": "roads:a-b-c-a,h-i,i-a",
        "roads:a-b-c-a, key-mine+": "roads:a-b-c-a key-mine+",
        "roads:a-b-c-a, key-mar": "roads:a-b-c-a key-market",
    },
    "patchwork": {
        "botones:23 vacías:4 7×7 primero": "buttons:23 empty:4 7x7 first",
        "23 buttons, 4 empty": "buttons:23 empty:4",
        "button:1 emp:4 fir": "buttons:1 empty:4 first",
        "parches:3 botones-parches:5": "patches:3 patch-buttons:5",
        "patch:3 patch buttons:5": "patches:3 patch-buttons:5",
        "@nivel 3": "@level 3",
        "@deck Táctico": "@deck tactical",
        "@leather rev": "@leather revised",
        "@patch 1 32": "@patch 1 3/2/4/1",
        "@patch 1 2/2/4": "@patch 1 2/2/4/0",
        "@patch 1 9/9/9/0": "@patch 1 9/9/9/0",
    },
}


@pytest.mark.parametrize(
    ("game", "typed", "saved"),
    [(game, *pair) for game, pairs in SPELLINGS.items() for pair in pairs.items()],
)
def test_spellings(game, typed, saved):
    name = "" if typed.startswith("@") else "Ana: "
    scored = evaluate(games.load(game), lines_of(game, name + typed), UNFINISHED)
    assert scored.transcript.canonical_lines[0] == name + saved


@pytest.mark.parametrize(
    ("game", "split", "whole"),
    [
        ("patios", "2r 1g rr points:1 points:2", "4r 1g points:3"),
        ("patios", "coins:3 | coins:1", "coins:1"),
        ("patzcuaro", "2toy 1bread 1toy / / ", "3toy 1bread"),
        ("rice-paddy", "goal:5 goal:3 spent:1 spent:1", "goal:8 spent:2"),
        ("keyflower", "2gold barn:wood+2wood | 1gold", "3gold barn:3wood"),
        ("patchwork", "buttons:20 empty:4 | buttons:3", "buttons:23 empty:4"),
    ],
)
def test_a_thing_given_twice(companion, game, split, whole):
    in_parts = companion.json(game, "score", stdin=file_of(lines_of(game, split)))
    assert in_parts == companion.json(game, "score", *lines_of(game, whole))


def test_a_solo_game_is_scored_from_its_moves(companion):
    assert companion.totals("patchwork", "score", *SOLO) == {"Ana": 9 - 2 * 77, "Automa": 1}


@pytest.mark.parametrize(
    "text",
    [
        "card:9 automa:12 you:15 level:3 tile-taken 3/2 1/4 2/2/4",
        "CARTA: 9, automa:12, tú:15, nivel:3, tile taken, 32, 14, 224",
        "@card 9\n@automa 12\n@you 15\n@level 3\n@tile-taken 3/2 1/4 2/2/4/0 # nearest first",
    ],
)
def test_a_turn_in_words(companion, text):
    options = ["--card", 9, "--automa", 12, "--you", 15, "--level", 3, "--tile-taken"]
    clean = companion.json("patchwork", "turn", *options, "3/2", "1/4", "2/2/4")
    assert companion.json("patchwork", "turn", stdin=text) == clean

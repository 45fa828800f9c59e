"""`advise` from the command line: every option's total is what `score` gives once it is taken."""

import pytest

from companion.terminal.text import cells
from tests.benchmark.workloads import FOUR_PLAYERS
from tests.tools.terminal import DOWN, END, ENTER, Terminal

# Invented figures.
HARVEST = [
    f"@harvest {ink} {row} " + " ".join(str(rate * column + column // 3) for column in range(1, 7))
    for ink, rates in {"black": (10, 8, 6, 4), "grey": (15, 12, 9, 7)}.items()
    for row, rate in zip(("clean", "insect", "weed", "infested"), rates, strict=True)
]
PATIO = ["Ana: 3r 1b", "Luis: 2g", "Ana: 3r 2g 1b", "Luis: 3g bal:2"]
ALTAR = ["@objects candle toy sweet", "@colours 5 pink green", "Ana: 4candle 3pink / 2toy 1green"]
FIELD = [*HARVEST, "@round 7", "Ana: spirits:8,17,21,40 rice:30 farmers:11"]
PADDIES = "3f 2iw 2iw 1w"
VILLAGES = [
    "Ana: forge barn:3wood+1iron key-guild boat:1a 4anvil 2pick 2saw 3red 2gold 2stone",
    "Luis: home+ flipper windmill 3wood 5green 1anvil",
]
QUESTIONS = {
    "patios": [*PATIO, "--dry", "2r 1g bal:rgb bal:bxx tub", "--water", "3"],
    "patzcuaro": [*ALTAR, "--card", "2candle 1sweet pink", "--card", "3 sweets, green"],
    "rice-paddy": [*FIELD, f"Ana: {PADDIES}", "--ducks", "1"],
    "keyflower": VILLAGES,
}


def advised(companion, game, *more):
    advice = companion.json(game, "advise", *QUESTIONS[game], *more)
    totals = [option["total"] for option in advice["options"]]
    assert totals == sorted(totals, reverse=True)
    assert all(it["gain"] == it["total"] - advice["total"] for it in advice["options"])
    return advice


def priced(companion, game, lines, *ideas):
    options = (part for idea in ideas for part in ("--option", idea))
    return {
        it["words"]: it["total"]
        for it in companion.json(game, "advise", *lines, *options)["options"]
    }


def test_patios_adds_the_cards_to_the_last_round(companion):
    advice = advised(companion, "patios")
    assert (advice["game"], advice["player"]) == ("patios", "Ana")
    assert advice["total"] == companion.totals("patios", "score", *PATIO)["Ana"]
    assert len({option["words"] for option in advice["options"]}) == 5 + 11 + 14
    for option in advice["options"]:
        lines = [*PATIO[:2], f"{PATIO[2]} {option['words']}", PATIO[3]]
        assert companion.totals("patios", "score", *lines)["Ana"] == option["total"]


def test_patzcuaro_names_each_card_and_level(companion):
    options = advised(companion, "patzcuaro")["options"]
    assert sorted((it["card"], it["level"]) for it in options) == [(1, 1), (1, 2), (2, 1), (2, 2)]
    for option in options:
        after = companion.totals("patzcuaro", "score", *ALTAR, f"Ana: {option['words']}")
        assert after["Ana"] == option["total"]


def test_rice_paddy_gives_the_paddies_as_they_would_be_typed(companion):
    advice = advised(companion, "rice-paddy", "--ruling", "spirit-7=one-paddy")
    assert advice["options"][0]["gain"] < 0
    assert "takes more farmers" in " ".join(advice["notes"])
    for option in advice["options"]:
        after = companion.totals("rice-paddy", "score", *FIELD, f"Ana: {option['words']}")
        assert after["Ana"] == option["total"]
        assert option["farmers"] <= 11
        assert option["ducks"] <= 1


@pytest.mark.parametrize(
    ("game", "lines", "idea", "same_as"),
    [
        (
            "keyflower",
            ["Ana: white-wind 5red 2saw"],
            "scholar -3red",
            "white-wind 2red 2saw scholar",
        ),
        ("keyflower", ["Ana: white-wind 2red", "Ana: 2red"], "-3 red, 1 blue", "white-wind 2red"),
        ("keyflower", ["Ana: white-wind 2red 2blue"], "−1red −2azul +1gold", "white-wind red gold"),
        ("keyflower", ["Ana: barn:3wood 2gold"], "barn+ -gold", "barn+:3wood gold"),
        ("keyflower", ["Ana: forge+ keythedral"], "-forge", "keythedral"),
        ("patios", ["Ana: 2r 2g bal:2"], "1r -2g -bal:2", "3r"),
        ("keyflower", ["Ana: forge"], "extra:2 none", "forge extra:2"),
        (
            "keyflower",
            ["@with farmers", "Ana: keyflower paddock:0/3 cart:2/4 sheep-shelter:3x1/2"],
            "paddock+ sheep-shelter+",
            "keyflower paddock+:3 cart:4 sheep-shelter+:3x2",
        ),
        ("patios", ["Ana: none"], "3g", "3g"),
        ("patios", ["Ana: 2g"], "-gg", "none"),
        ("patzcuaro", ["Ana: 4toy / 2toy"], "1toy / -1toy / 1bread", "5toy / 1toy / 1bread"),
        ("rice-paddy", [*HARVEST, "Ana: 3iw 2"], "-3iw 3i spirits:36", "spirits:36 2 3i"),
    ],
)
def test_an_idea_adds_to_the_line_and_takes_from_it(companion, game, lines, idea, same_as):
    facts = [line for line in lines if line.startswith("@")]
    expected = companion.totals(game, "score", *facts, f"Ana: {same_as}")["Ana"]
    assert list(priced(companion, game, lines, idea).values()) == [expected]


def test_an_idea_reaches_only_the_last_round(companion):
    assert priced(companion, "patios", ["Ana: 2r", "Ana: 2r"], "1r") == {"1red": 2 + 3}
    said = companion.refusal("patios", "advise", "Ana: 2g", "Ana: 2r", "--option", "-1g")
    assert "Ana does not have 1 green pot to give up" in said


def test_player_and_rulings_apply(companion):
    lines = ["Ana: 1gold", "Luis María: 1wood 1stone 1iron", "--option", "mercers-guild"]
    advice = companion.json("keyflower", "advise", *lines, "--player", "maría")
    assert (advice["player"], advice["options"][0]["gain"]) == ("Luis María", 5)
    ruled = [*lines, "--player", "Luis", "--ruling", "mercers-guild=one"]
    assert companion.json("keyflower", "advise", *ruled)["options"][0]["gain"] == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["keyflower", *VILLAGES, "--option", "windmill"], "one Windmill, and Luis has it"),
        (["keyflower", *VILLAGES, "--option", "scholar -4red"], "Ana has only 3 red workers"),
        (["keyflower", *VILLAGES, "--option", "-1blue"], "Ana does not have 1 blue worker"),
        (["keyflower", *VILLAGES, "--option", "scholer"], "Did you mean scholar?"),
        (["keyflower", *VILLAGES, "--option", " "], "Give words to add"),
        (["keyflower", *VILLAGES, "--player", "Eva"], "Use Ana or Luis"),
        (["patios", "Ana: 2r", "--dry", "2r", "--water", "3"], "more than are dry, which is 2"),
        (["patios", "Ana: 2r", "--dry", "2r"], "--water 2"),
        (["patios", "Ana: 2r", "--dry", "works", "--water", "1"], "Dry cards are pots"),
        (["patios", "Ana: 2r", "Luis: tub", "--dry", "tub", "--water", "1"], "one Tub"),
        (["patzcuaro", "Ana: 4pink / 3pink / 2pink", "--card", "toy"], "Card 1 fits on no level"),
        (["patzcuaro", *ALTAR, "--card", "toy"], "needs the colour of card 1"),
        (["patzcuaro", *ALTAR, "--card", "toy / toy"], "objects and one colour"),
        (["patzcuaro", *ALTAR], "--card"),
        (["rice-paddy", *FIELD], "no paddies"),
        (["rice-paddy", "@harvest black clean - 20", "Ana: 2"], "@harvest black clean N - - - - -"),
    ],
)
def test_what_cannot_be_advised_on_gets_a_clear_message(companion, arguments, message):
    assert message in companion.refusal(arguments[0], "advise", *arguments[1:])


@pytest.mark.parametrize(
    ("option", "typed", "words"),
    [
        ("--card", "2 candles, 1 toy, pink", "2candle 1toy"),
        ("--card", "2 candles 1 toy + 1 bread", "2candle 1toy 1bread"),
        ("--option", "-2 candles, 1 toy, 1 bread", "-2candle 1toy 1bread"),
        ("--option", "2 candles, 1 toy / 1 bread", "2candle 1toy / 1bread"),
    ],
)
def test_only_a_slash_parts_levels_in_a_card_or_an_idea(companion, option, typed, words):
    advice = companion.json("patzcuaro", "advise", "Ana: 4candle", option, typed)
    assert words in [offered["words"] for offered in advice["options"]]


def test_the_screen_gives_things_to_do_and_says_what_ties_and_what_is_left_out(companion):
    said = companion(
        "patios", "advise", "Ana: 3r 2g 1b", "--dry", "2r 1g bal:rgb", "--water", 2
    ).said
    assert "1. Water 1 green and the balcony: 12, up 6 2." in said
    assert "2. Water 1 red and the balcony: 11, up 5 (tie)" in said
    assert "later rounds are not counted" in said
    said = companion(
        "patzcuaro", "advise", "Ana: 2pink levels:1", "--card", "toy", "--card", "sweet"
    ).said
    assert "More than one choice is best" in said
    assert "three-petal objective, so it is not counted afresh" in said


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "arguments",
    [
        *([game, *question] for game, question in QUESTIONS.items()),
        ["keyflower", *FOUR_PLAYERS, "Iker: 3wood", "María José: 2green"],
        ["rice-paddy", *FIELD, "Ana: 1i 1w 1iw 1ii 1ww 1iiw 1iww 1fi 1fw 1fiw", "--ducks", 4],
    ],
    ids=lambda arguments: arguments[0],
)
def test_advice_fits_a_phone(companion, monkeypatch, arguments, language):
    monkeypatch.setenv("COLUMNS", "40")
    outcome = companion(arguments[0], "advise", *arguments[1:], "--lang", language)
    lines = outcome.out.splitlines()
    assert outcome.status == 0
    assert max(map(cells, lines)) <= 40
    everything = companion(arguments[0], "advise", *arguments[1:], "--lang", language, "--all")
    assert len(everything.out.splitlines()) >= len(lines)


def test_a_file_or_a_saved_play_gives_the_same_advice_and_stays_as_it_was(companion, tmp_path):
    path, extra = tmp_path / "table.txt", QUESTIONS["patzcuaro"][len(ALTAR) :]
    path.write_text("\n".join(["@game patzcuaro", *ALTAR]), encoding="utf-8")
    assert companion("import", path).status == 0
    before, expected = companion("export").out, advised(companion, "patzcuaro")
    assert companion.json("patzcuaro", "advise", "--file", path, *extra) == expected
    assert companion.json("patzcuaro", "advise", "--play", 1, *extra) == expected
    assert companion("export").out == before


@pytest.mark.parametrize(
    ("game", "answers", "same_as"),
    [
        (
            "patios",
            ["3 red 2 green 1 blue", "", "2", "1", "", "1", "1", "1", "1", "", "", ""],
            ["Ana: 3r 2g b", "--dry", "2r g bal:rgb", "--water", 2],
        ),
        (
            "patzcuaro",
            [
                *["@objects none", "@colours none", "@levels none", "Ana: 4candle / 2toy", ""],
                *["2", "2", "", "", "", "", "1", "", "", "", "", "", "3", "", "", "", ""],
            ],
            ["Ana: 4candle / 2toy", "--card", "2candle toy", "--card", "3sweet"],
        ),
        (
            "rice-paddy",
            ["4", "3", "", "2", "", "1", "", "", "", "15", "", "2", "1", "6", "9"],
            ["@round 4", "Ana: 2i farmers:2", "--ducks", 1],
        ),
    ],
)
def test_with_no_lines_it_asks_for_the_table_and_the_rest(companion, game, answers, same_as):
    typed = "".join(f"{answer}\n" for answer in ["", *answers])
    asked = companion.json(game, "advise", "--ask", "--player", "Ana", stdin=typed)
    assert asked == companion.json(game, "advise", *same_as)  # so figures were remembered too


def test_what_the_options_left_out_is_asked_for_or_else_refused(companion):
    arguments = ["patios", "advise", "Ana: 2r", "--dry", "1r 1g", "--ask"]
    assert len(companion.json(*arguments, stdin="1\n")["options"]) == 2
    assert "--water 2" in companion(*arguments).said


def test_one_key_gives_advice_on_a_half_filled_form_and_leaves_it_as_it_was(companion):
    with Terminal("patios", "--player", "Ana", "--player", "Luis", columns=40) as terminal:
        terminal.answer("", "3 red 2 green 1 blue")
        assert "! Advice" in terminal.said
        terminal.press("!")
        terminal.at("Pass the device to Ana", "", "")
        terminal.press(f"2{DOWN}1{END}{ENTER}")
        assert "1. Water 1 red and 1 green: 11, up 5" in terminal.question
        terminal.answer("price", "2g -1r")
        assert "Add 2 green pots, give up 1 red pot: 8, up 2" in terminal.question
        assert not terminal.too_wide()
        terminal.answer("")
        terminal.press(END + ENTER)
    assert "Ana: 3red 2green 1blue\n" in companion("export").out

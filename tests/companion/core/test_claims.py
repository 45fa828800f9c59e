"""Claims as people make them, and the answers that they get. The harvest figures are invented."""

from random import Random

import pytest

from companion.terminal.text import cells
from tests.tools.random_evenings import GAMES, evening

FIGURES = ["@harvest black clean 10 21 33 46 60 75", "@harvest black insect 4 13 22 31 40 49"]
SPIRIT_19 = [*FIGURES, "@round 1", "Ana: spirits:19", "@round 2", "Ana: 2 spent:4"]
SPIRIT_19 += ["@round 3", "Ana: 3i"]
ALTAR = ["@objects toy portrait candle", "Ana: 5skull 4bread 3toy 1candle / 4sweet / 2portrait"]
VILLAGE = "Ana: home+ stable+ keythedral boat:2b keyflower turn-order:3 scribes 1anvil 1pick 1saw"
FARM = ["@with farmers merchants", "Ana: dairy fields:3sheep+1cow forge++ granary 4wheat"]
CONTRACT = ["@with merchants", "Ana: scribes contract:1saw+1wood 1anvil 1pick 1saw 1wood"]
BUILDER = ["@with merchants", "Ana: forge++ builder"]
AUTOMA = ["@level 3", "Ana: buttons:10 empty:30", "Automa: buttons:10 patches:3 patch-buttons:9"]

# The game, its lines, the claim, and then the kind, a rule and some words of a candidate.
CLAIMS = [
    (
        "patios",
        ["Ana: 2r 1b coins:3"],
        "Ana=4",
        "piece",
        "coins",
        "counted 1 coin fewer than was entered",
    ),
    ("patios", ["Ana: 2r 2b bal:4"], "Ana=4", "left-out", "balcony", "Round 1: Balcony, met” (4)"),
    ("patios", ["Ana: points:9 1r works"], "Ana=12", "sign", "works", "(-2) the wrong sign"),
    ("patios", ["Ana: trios:rb 2g tub"], "Ana=11", "choice", "tub", "the Tub as red in round 1"),
    (
        "patios",
        ["Ana: trios:rgb"],
        "Ana=8",
        "piece",
        "trio-set",
        "counted 1 red trio fewer than was entered",
    ),
    ("patios", ["Ana: trios:rgb"], "Ana=9", "slip", "trio-set", "every trio token as 3"),
    ("patios", ["Ana: 3b bal:bxxx"], "Ana=7", "reading", "balcony", "checked by itself"),
    ("patios", ["Ana: 2r bal:2", "Ana: 2b 2g bal:3"], "Ana=6", "left-out", "balcony", "every line"),
    (
        "patzcuaro",
        ALTAR,
        "Ana=28",
        "piece",
        "level",
        "counted 1 portrait fewer than was entered on the top level",
    ),
    ("patzcuaro", ALTAR, "Ana=39", "twice", "level", "(8) twice"),
    ("patzcuaro", ["Ana: 9toy 8skull 7bread 2sweet"], "Ana=19", "choice", "level", "2 sweets ins"),
    ("patzcuaro", ["Ana: 9toy"], "Ana=13", "piece", "three-petals", "three petals on 1 level"),
    ("patzcuaro", ["Ana: 9toy flipped"], "Ana=14", "sign", "flipped", "(-5) the wrong sign"),
    ("rice-paddy", SPIRIT_19, "Ana=49", "left-out", "gift", "Round 1: Spirit 19” (5)"),
    ("rice-paddy", SPIRIT_19, "Ana=39", "left-out", "gift", "forgot Spirit 19"),
    (
        "rice-paddy",
        SPIRIT_19,
        "Ana=27",
        "left-out",
        "harvest",
        "left out “Net gain in round 3” (27)",
    ),
    (
        "rice-paddy",
        SPIRIT_19,
        "Ana=65",
        "piece",
        "harvest",
        "counted 1 insect fewer than was entered on a paddy of 3",
    ),
    ("rice-paddy", [*FIGURES, "Ana: spirits:17 1 4"], "Ana=67", "choice", "harvest", "17 on a"),
    ("rice-paddy", [*FIGURES, "Ana: spirits:7 2i"], "Ana=13", "left-out", "harvest", "Spirit 7"),
    ("keyflower", [VILLAGE], "Ana=44", "left-out", "turn-order", "neighbours” (3)"),
    ("keyflower", [VILLAGE], "Ana=41", "left-out", "keyflower", "boat 2b's doubling"),
    (
        "keyflower",
        ["Ana: sea-breese:4"],
        "Ana=8",
        "piece",
        "sea-breese",
        "counted 1 boat fewer than was entered",
    ),
    (
        "keyflower",
        ["Ana: barn+:4wood"],
        "Ana=6",
        "piece",
        "storage",
        "counted 1 wood fewer than was entered on the Barn",
    ),
    ("keyflower", ["Ana: forge+"], "Ana=3", "piece", "village-tile", "Forge as not upgraded"),
    ("keyflower", ["Ana: flipper forge miner"], "Ana=8", "choice", "free-upgrade", "the Miner"),
    ("keyflower", ["Ana: scholar 6saw 2pick"], "Ana=6", "choice", "scholar", "2 picks"),
    ("keyflower", ["Ana: scholar scribes 6saw 1pick 1anvil"], "Ana=18", "choice", "scribes", "Sch"),
    ("keyflower", ["Ana: scholar scribes 2saw 1pick 1anvil"], "Ana=16", "slip", "scholar", "same"),
    ("keyflower", ["Ana: barn+:1wood 3iron"], "Ana=8", "slip", "storage", "loose resources on"),
    ("keyflower", FARM, "Ana=29", "left-out", "fields", "Dairy"),
    ("keyflower", BUILDER, "Ana=10", "piece", "extension", "the Forge as not extended"),
    ("keyflower", CONTRACT, "Ana=7", "choice", "scribes", "contract"),
    ("keyflower", FARM, "Ana=33", "left-out", "fields", "with sheep at 1” (3)"),
    (
        "keyflower",
        FARM,
        "Ana=35",
        "piece",
        "fields",
        "counted 1 sheep field fewer than was entered",
    ),
    ("patchwork", ["Ana: buttons:23 empty:4"], "Ana=17", "piece", "empty", "1 empty square"),
    ("patchwork", ["Ana: buttons:23 empty:4"], "Ana=31", "sign", "empty", "the wrong sign"),
    ("patchwork", ["Ana: buttons:23 empty:4 7x7"], "Ana=15", "slip", "special-tile", "7×7"),
    ("patchwork", AUTOMA, "Automa=19", "slip", "patches", "as at level 4"),
]


TUB = ["Ana: 4r 2g 1b bal:rrg", "Ana: 5g 3b 1r works", "Ana: 3r 2b tub bal:bxxx coins:1"]
BOATS = ["Ana: keythedral forge+ sea-breese:3 turn-order:4", "Luis: sawmill+ sculptor+ well+ fair+"]


def answer(companion, game, lines, claim, *parts):
    options = [f"--claim={claim}", *(f"--part={part}" for part in parts)]
    return companion.json(game, "dispute", *lines, *options)["claims"][0]


@pytest.mark.parametrize(("game", "lines", "claim", "kind", "rule", "words"), CLAIMS)
def test_what_happened_is_a_candidate(game, lines, claim, kind, rule, words, companion):
    [found, *_others] = (
        candidate
        for candidate in answer(companion, game, lines, claim)["candidates"]
        if words in candidate["text"]
    )
    assert found["kind"] == kind
    assert f"{game}.{rule}" in found["rules"]
    assert f"that gives {claim.partition('=')[2]}." in found["text"]


def test_the_parts_point_at_the_players_lines(companion):
    result = companion.json("patios", "dispute", *TUB, "--claim", "Ana=38.5")
    [claim], lines = result["claims"], result["players"][0]["lines"]
    points = {part["id"]: part["points"] for part in claim["parts"]}
    assert points == {"round-1": 8, "round-2": 3, "round-3": 4, "trios": 23, "coins": 0.5}
    for part in claim["parts"]:
        assert sum(lines[index]["points"] for index in part["lines"]) == part["points"]
    assert (claim["differs"], claim["explained_by"], claim["candidates"]) == ([], [[]], [])


@pytest.mark.parametrize(
    ("game", "lines", "claim", "explanation"),
    [
        ("patios", TUB, "30.5", ["slip:flat-trios"]),
        ("patios", TUB, "31", ["slip:flat-trios", "slip:whole-coins"]),
        ("keyflower", ["Ana: scholar scribes 2anvil 2pick 2saw"], "10", ["slip:one-set"]),
        ("keyflower", ["Ana: scholar scribes 2anvil 2pick 2saw"], "13", ["slip:one-set"]),
        ("rice-paddy", [*FIGURES, "Ana: spirits:21 1i 3fi"], "37", ["slip:forgot-fertiliser"]),
    ],
)
def test_a_slip_is_tried_with_the_sheets_choices_too(game, lines, claim, explanation, companion):
    found = answer(companion, game, lines, f"Ana={claim}")
    assert explanation in found["explained_by"]
    assert found["candidates"][0]["kind"] in ("slip", "pair")


def test_candidates_fit_every_part_that_is_given(companion):
    def texts(*parts):
        found = answer(companion, "keyflower", BOATS, "Ana=30", *parts)
        return found["differs"], [candidate["text"] for candidate in found["candidates"]]

    boat = "If you counted 1 boat fewer than was entered for the Sea Breese, that gives 30."
    assert len(texts()[1]) == 2
    assert texts("boat=4") == (["boat"], [boat])
    assert texts("turn-order=4", "Village=10") == ([], [boat])
    assert texts("winter=8") == (["winter"], [])


def test_differences_that_cancel_out_are_still_listed(companion):
    found = answer(companion, "keyflower", BOATS, "Ana=34", "turn-order=5", "boat=7")
    assert found["differs"] == ["boat", "turn-order"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--part=boat=4"], "exactly one --claim"),
        (["--claim=Ana=1", "--claim=Luis=1", "--part=boat=4"], "exactly one --claim"),
        (["--claim=Ana=1", "--part=ship=4"], "village, winter, boat, turn-order"),
        (["--claim=Ana=1", "--part=boat"], "ID=POINTS"),
        (["--claim=Ana=1", "--part=boat=many"], "--part boat=many"),
        (["--claim=Ana=1", "--part=boat=4", "--part=boat=5"], "given twice"),
    ],
)
def test_a_part_that_cannot_be_read_is_refused(options, cause, companion):
    assert cause in companion.refusal("keyflower", "dispute", *BOATS, *options)


def test_a_total_alone_leads_with_the_parts_and_counts_what_else_fits(companion):
    said = companion("patios", "dispute", *TUB, "--claim", "Ana=30.5").said
    assert said.startswith("8 less than the sheet. Ana counted 30.5; the sheet says 38.5.")
    assert said.index("(trios) 23") < said.index("every trio token as 3") < said.index("left out")
    assert "2 other things would fit too." in said


def test_a_total_typed_on_a_line_is_a_claim(companion):
    lines = [f"{BOATS[0]} = 30", BOATS[1]]
    outcome = companion("keyflower", "dispute", *lines, "--part=boat=4")
    assert "Ana counted 30" in outcome.said
    assert "Warning" not in outcome.said
    assert answer(companion, "keyflower", lines, "Ana=22")["claimed"] == 22


def test_two_miscounts_together_are_never_offered(companion):
    village = ["Ana: keythedral ianvincible forge+ turn-order:2"]
    assert answer(companion, "keyflower", village, "Ana=15")["candidates"] == []


def test_when_every_part_agrees_the_addition_is_shown(companion):
    parts = [f"--part={part}" for part in ("village=10", "winter=12", "boat=8", "turn-order=4")]
    said = companion("keyflower", "dispute", *BOATS, "--claim=Ana=44", *parts).said
    assert "the sum is off" in said
    assert "10 + 12 + 8 + 4 = 34" in said


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("Ana=33", "The winner is the same either way: Ana wins."),
        ("Ana=32", "with 32, Ana and Luis would tie."),
        ("Ana=30", "The winner changes: with 30, Luis would win."),
        ("Luis=40", "The winner changes: with 40, Luis would win."),
    ],
)
def test_it_says_whether_the_winner_changes(claim, verdict, companion):
    assert verdict in companion("keyflower", "dispute", *BOATS, "--claim", claim).said


def test_the_whole_sheet_and_the_rulings_are_an_option_away(companion):
    dispute = ("patios", "dispute", "Ana: 3b bal:bxxx", "--claim", "Ana=0")
    short, full = companion(*dispute).said, companion(*dispute, "--full").said
    assert "--full" in short
    for part in ("3 blue pots", "shared-cards"):
        assert part in full
        assert part not in short


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_an_answer_fits_forty_columns(game, language, companion, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    lines = evening(game, Random(language))
    total = companion.totals(game, "score", *lines)["Ana"]
    claims = [f"--claim=Ana={total + off}" for off in (-7, 2, 999)]
    outcome = companion(game, "dispute", *lines, *claims, "--lang", language)
    assert outcome.status == 0
    assert max(map(cells, (outcome.out + outcome.err).splitlines())) <= 40

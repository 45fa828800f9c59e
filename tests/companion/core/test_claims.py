"""Claims as people make them, and the answers that they get. The harvest figures are invented."""

from random import Random

import pytest

from companion.terminal.text import cells
from tests.tools.planter import KINDS, place_of, plant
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

# The game, its lines, the claim, and then the kind, a rule and some words of the first candidate.
CLAIMS = [
    ("patios", ["Ana: 2r 1b coins:3"], "Ana=4", "piece", "coins", "missed 1 coin"),
    ("patios", ["Ana: 2r 2b bal:4"], "Ana=4", "left-out", "balcony", "a balcony in round 1 (4)"),
    ("patios", ["Ana: points:9 1r works"], "Ana=12", "sign", "works", "added 2 for the works"),
    ("patios", ["Ana: trios:rb 2g tub"], "Ana=11", "choice", "tub", "the Tub as red in round 1"),
    ("patios", ["Ana: trios:rgb"], "Ana=8", "piece", "trio-set", "missed 1 red trio"),
    ("patios", ["Ana: trios:rgb"], "Ana=9", "slip", "trio-set", "every trio token as 3"),
    ("patios", ["Ana: 3b bal:bxxx"], "Ana=7", "reading", "balcony", "checked by itself"),
    ("patzcuaro", ALTAR, "Ana=28", "piece", "level", "missed 1 portrait on the top level"),
    ("patzcuaro", ALTAR, "Ana=39", "twice", "level", "the second level (8) twice"),
    ("patzcuaro", ["Ana: 9toy 8skull 7bread 2sweet"], "Ana=19", "choice", "level", "2 sweets ins"),
    ("patzcuaro", ["Ana: 9toy"], "Ana=13", "piece", "three-petals", "three petals on 1 level"),
    ("patzcuaro", ["Ana: 9toy flipped"], "Ana=14", "sign", "flipped", "added 5 for the flipped"),
    ("rice-paddy", SPIRIT_19, "Ana=49", "left-out", "gift", "payment of Spirit 19 in round 1 (5)"),
    ("rice-paddy", SPIRIT_19, "Ana=39", "left-out", "gift", "every payment of Spirit 19 (15)"),
    ("rice-paddy", SPIRIT_19, "Ana=27", "left-out", "harvest", "left out round 3 (27)"),
    ("rice-paddy", SPIRIT_19, "Ana=65", "piece", "harvest", "missed 1 insect on a paddy of 3"),
    ("rice-paddy", [*FIGURES, "Ana: spirits:17 1 4"], "Ana=67", "choice", "harvest", "17 on a"),
    ("rice-paddy", [*FIGURES, "Ana: spirits:7 2i"], "Ana=13", "left-out", "harvest", "Spirit 7"),
    ("keyflower", [VILLAGE], "Ana=44", "left-out", "turn-order", "a turn-order tile (3)"),
    ("keyflower", [VILLAGE], "Ana=41", "left-out", "keyflower", "boat 2b's doubling"),
    ("keyflower", ["Ana: sea-breese:4"], "Ana=8", "piece", "sea-breese", "missed 1 boat"),
    ("keyflower", ["Ana: barn+:4wood"], "Ana=6", "piece", "storage", "missed 1 wood on the Barn"),
    ("keyflower", ["Ana: forge+"], "Ana=3", "piece", "village-tile", "Forge as not upgraded"),
    ("keyflower", ["Ana: flipper forge miner"], "Ana=8", "choice", "free-upgrade", "the Miner"),
    ("keyflower", ["Ana: scholar 6saw 2pick"], "Ana=6", "choice", "scholar", "2 picks"),
    ("keyflower", ["Ana: scholar scribes 6saw 1pick 1anvil"], "Ana=18", "choice", "scribes", "Sch"),
    ("keyflower", FARM, "Ana=29", "left-out", "fields", "the Dairy (7)"),
    ("keyflower", BUILDER, "Ana=10", "piece", "extension", "the Forge as not extended"),
    ("keyflower", CONTRACT, "Ana=7", "choice", "scribes", "contract"),
    ("keyflower", FARM, "Ana=33", "left-out", "fields", "the sheep fields (3)"),
    ("keyflower", FARM, "Ana=35", "piece", "fields", "missed 1 sheep field"),
    ("patchwork", ["Ana: buttons:23 empty:4"], "Ana=17", "piece", "empty", "1 empty square"),
    ("patchwork", ["Ana: buttons:23 empty:4"], "Ana=31", "sign", "empty", "added 8"),
    ("patchwork", ["Ana: buttons:23 empty:4 7x7"], "Ana=15", "left-out", "special-tile", "7×7"),
    ("patchwork", AUTOMA, "Automa=19", "slip", "patches", "as at level 4"),
]


def candidates(companion, game, lines, claim):
    return companion.json(game, "dispute", *lines, "--claim", claim)["claims"][0]["candidates"]


@pytest.mark.parametrize(("game", "lines", "claim", "kind", "rule", "words"), CLAIMS)
def test_the_first_candidate_is_what_happened(game, lines, claim, kind, rule, words, companion):
    first = candidates(companion, game, lines, claim)[0]
    assert first["kind"] == kind
    assert f"{game}.{rule}" in first["rules"]
    assert words in first["text"]
    assert f"that gives {claim.partition('=')[2]}." in first["text"]


def test_the_difference_comes_first_and_the_candidate_is_a_possibility(companion):
    said = companion("keyflower", "dispute", "Ana: keythedral forge+", "--claim", "Ana=10").said
    assert said.startswith("12 less than the sheet. Ana counted 10; the sheet says 22.")
    assert "- If you left out the Keythedral (12), that gives 10." in said


def test_candidates_that_concern_the_same_rules_are_one(companion):
    [only] = candidates(companion, "keyflower", ["Ana: forge+ sawmill+ well"], "Ana=13")
    assert only["text"] == (
        "If you left out the Forge (10), that gives 13. Or perhaps you left out the Sawmill (10)."
    )


def test_pairs_are_tried_only_when_no_single_thing_fits(companion):
    village = ["Ana: keythedral ianvincible forge+ turn-order:2"]
    assert {it["kind"] for it in candidates(companion, "keyflower", village, "Ana=17")} == {
        "left-out"
    }
    first = candidates(companion, "keyflower", village, "Ana=15")[0]
    assert first["kind"] == "pair"
    assert set(first["rules"]) == {"keyflower.keythedral", "keyflower.turn-order"}


def test_when_nothing_fits_the_subtotals_are_given(companion):
    assert candidates(companion, "rice-paddy", SPIRIT_19, "Ana=500") == []
    said = companion("rice-paddy", "dispute", *SPIRIT_19, "--claim", "Ana=500").said
    assert "No usual miscount gives that." in said
    assert "one at a time: Round 1 5 Round 2 22 Round 3 27" in said


def test_the_whole_sheet_and_the_rulings_are_an_option_away(companion):
    dispute = ("patios", "dispute", "Ana: 3b bal:bxxx", "--claim", "Ana=0")
    short, full = companion(*dispute).said, companion(*dispute, "--full").said
    assert "--full" in short
    for part in ("3 blue pots", "shared-cards"):
        assert part in full
        assert part not in short


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_an_answer_fits_a_phone(game, language, companion, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    rng = Random(language)
    lines = evening(game, rng)
    total = companion.totals(game, "score", *lines)["Ana"]
    for claimed in (total + off for off in (*rng.sample(range(-25, 25), 7), 999)):
        outcome = companion(game, "dispute", *lines, f"--claim=Ana={claimed}", "--lang", language)
        rows = (outcome.out + outcome.err).splitlines()
        assert outcome.status == 0
        assert len(rows) <= 22
        assert max(map(cells, rows)) <= 40


def test_many_warnings_do_not_crowd_out_the_answer(companion, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    odd = [*FIGURES, "@round 6", "Ana: 5 5 5 spent:3", "Luis: 5 5 5 spent:3"]
    outcome = companion("rice-paddy", "dispute", *odd, "--claim", "Ana=117")
    assert "warnings: see --full" in outcome.said
    assert "If you left out a paddy of 5 hexes" in outcome.said
    assert len((outcome.out + outcome.err).splitlines()) <= 22


@pytest.mark.parametrize("game", GAMES)
def test_a_planted_miscount_is_among_the_first_five(game, companion):
    rng = Random(game)
    lines = evening(game, rng)
    plants = list(filter(None, (plant(game, lines, kind, rng) for kind in KINDS)))
    assert len(plants) >= 5
    for planted in plants:
        found = candidates(companion, game, lines, f"{planted.name}={float(planted.claimed)}")
        assert place_of(planted, found[:5]), planted
        assert all(0 < len(it["rules"]) <= 4 for it in found)
        assert len({frozenset(it["rules"]) for it in found}) == len(found)

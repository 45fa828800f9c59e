"""Every reading and slip on a table where it matters, worked by hand.

The harvest figures are invented.
"""

import importlib
import pkgutil
from fractions import Fraction

import pytest

import scorers
from scorers import keyflower, patchwork, patios, patzcuaro, rice_paddy
from scorers.patchwork.deck import locate
from scorers.rice_paddy import Paddy
from tests.scorers import builders as b

GAMES = [
    importlib.import_module(found.name)
    for found in pkgutil.iter_modules(scorers.__path__, "scorers.")
    if found.ispkg
]


def first_total(game, table):
    return lambda readings, slips: game.score(table, readings, slips).players[0].total


def patio(*cards, coins=0, **fields):
    return first_total(patios, b.patios_table(b.gardener(b.patio(*cards, **fields), coins=coins)))


def altar(*levels, **fields):
    return first_total(patzcuaro, b.patzcuaro_table(b.altar(*levels, **fields)))


def farm(turns):
    return first_total(rice_paddy, b.rice_table(b.farmer(turns)))


def village(*tiles, others=(), **fields):
    return first_total(keyflower, b.keyflower_table(b.village(*tiles, **fields), *others))


def estate(*tiles, **fields):
    return first_total(keyflower, b.expansion_table(b.village(*tiles, **fields)))


def piles(player, level=None):
    return first_total(patchwork, b.patchwork_table(player, level=level))


def position_taken(readings, _):
    return patchwork.decide(b.situation(5, "3/2 3/1 5/4", 20, 22), readings).position


def pass_and_depth_of_21st_draw(readings, _):
    return locate(20, patchwork.Deck.NORMAL, patchwork.RULEBOOK.rules(readings))


ONE_OF_EACH = b.level(candle=1), b.level(toy=1), b.level(bread=1)
AUTOMA = patchwork.Automa(buttons=10, patches=3, patch_buttons=5)
THREE_RED_TRIOS = patios.Table((patios.Player("Ana", trios=(patios.Colour.RED,) * 3),))
TOY, PINK = patzcuaro.Item.TOY, patzcuaro.Colour.PINK
TOYS = patzcuaro.Level({TOY: 8}, {PINK: 3}), patzcuaro.Level({TOY: 1}, {PINK: 1})
SETS = patzcuaro.Table(
    (patzcuaro.Player("Ana", TOYS),), (TOY,) * 3, (patzcuaro.ColourSet(6, (PINK, PINK)),)
)
TWO_LOOPS = b.roads("home-a-b-home", "b-c", "c-d-e-f-c")

# The change, how to measure it, the figure without it, and the figure with it.
CASES = {
    patios: [
        ("clay=other-colour", patio("bbbb", "bxxx"), 3 + 2 + 4, 3 + 2),
        ("clay=other-colour", patio("rrrr", "xxyy"), 3 + 2 + 4, 3 + 2),
        ("clay=shared-cards", patio("bbb", "bxxx"), 3, 3 + 4),
        ("slip:flat-works", patio("rrrggg", works=True), 3 + 1, 8 - 2),
        ("slip:flat-works", patio(works=True), 0, -2),
        ("slip:trio-pots", patio("rrrr"), 3 + 2, 3 + 3 + 2),
        ("slip:flat-trios", patio("rrrggg"), 8, 6),
        # The Tub is placed afresh: a flat trio is worth less than a fourth red pot.
        ("slip:flat-trios", patio("rrrgg", tub=True), 8, 3 + 2 + 2),
        ("slip:whole-coins", patio(coins=3), Fraction(3, 2), 3),
        ("slip:flat-pots", patio("rrrrr"), 3 + 4, 3 + 2),
        ("slip:two-trios", patio("rrrrrrr"), 3 + 8, 3 + 3 + 2),
        ("slip:any-trios", first_total(patios, THREE_RED_TRIOS), 9, 15),
    ],
    patzcuaro: [
        ("repeat-types=once", altar(b.level(candle=3), b.level(candle=1)), 3 + 2, 3),
        ("repeat-types=once", altar(b.level(candle=3), b.level(candle=2)), 3 + 4, 4),
        ("slip:added-levels", altar(*ONE_OF_EACH, levels_met=2), 6 + 7, 6 + 11),
        ("slip:added-levels", altar(*ONE_OF_EACH, levels_met=3), 6 + 12, 6 + 23),
        ("slip:forgot-flip", altar(b.level(toy=2), flipped=True), -3, 2),
        ("slip:all-types", altar(*ONE_OF_EACH[:2], b.level(toy=2, skull=1)), 3 + 6, 3 + 9),
        ("slip:flat-levels", altar(*ONE_OF_EACH), 6, 3),
        ("slip:one-petal-once", first_total(patzcuaro, SETS), 10 + 15 + 12, 10 + 5 + 12),
        ("slip:two-petals-once", first_total(patzcuaro, SETS), 10 + 15 + 12, 10 + 15 + 6),
        ("slip:sets-by-level", first_total(patzcuaro, SETS), 10 + 15 + 12, 10 + 10 + 12),
        ("slip:colours-by-level", first_total(patzcuaro, SETS), 10 + 15 + 12, 10 + 15 + 6),
        ("slip:four-a-level", altar(*ONE_OF_EACH, levels_met=2), 6 + 7, 6 + 8),
    ],
    rice_paddy: [
        ("partial-harvest=whole-paddy", farm({1: b.turn(Paddy(5, uncut=2))}), 30, 50),
        ("partial-harvest=whole-paddy", farm({1: b.turn(Paddy(5, uncut=2), spirits=(8,))}), 38, 50),
        (
            "spirit-7=one-paddy",
            farm({1: b.turn(Paddy(1, insects=1), Paddy(3, insects=1), spirits=(7,))}),
            10 + 30,
            8 + 30,
        ),
        (
            "spirit-income=once",
            farm({1: b.turn(spirits=(38,)), 2: b.turn(spirits=(37,)), 3: b.turn()}),
            10 + 20 + 20,
            10 + 10,
        ),
        ("slip:black-in-7", farm({7: b.turn(Paddy(3, uncut=1), spirits=(8,))}), 30 + 7, 20 + 4),
        (
            "slip:forgot-fertiliser",
            farm({1: b.turn(Paddy(1, fertilised=True), Paddy(2), spirits=(17,))}),
            20 + 30,
            10 + 20,
        ),
        ("slip:double-grey", farm({7: b.turn(Paddy(2), spirits=(40,))}), 2 * 20, 2 * 30),
        ("slip:income-in-7", farm({6: b.turn(spirits=(19,)), 7: b.turn()}), 5, 10),
        ("slip:bonus-once", farm({1: b.turn(Paddy(1), Paddy(2), spirits=(36,))}), 30 + 10, 30 + 5),
    ],
    keyflower: [
        ("hillside-self=others", estate("hillside", hillside_tiles=7), 7, 6),
        ("boat-5b-leftovers=nothing", estate("boat-5b", wheat=3), 3, 0),
        ("boat-5b-chain=yes", estate("boat-5b", "jeweller", wood=3), 0, 6),
        # Never onto storage, not even by way of wheat.
        ("boat-5b-chain=yes", estate("boat-5b", b.tile("blacksmith+", wood=2)), 0, 2),
        (
            "purple-shelter=barred",
            estate(b.shelter("sheep-shelter+", 1, (1, 4)), purple=1),
            8,
            4 + 3,
        ),
        ("wheat-once=twice", estate("bakery", "granary", wheat=2, wood=2, saw=2), 8, 8 + 3),
        (
            "flipper-storage=too-late",
            estate("flipper", b.shelter("sheep-shelter", 8, (1, 2))),
            2 + 16,
            2 + 8 + 5,
        ),
        (
            "stored-resources=stay",
            estate(b.tile("barn", wood=3), contracts=b.contracts("3wood")),
            7,
            3,
        ),
        ("boat-3b-leftovers=nothing", village("boat-3b", wood=3, gold=1), 4, 1),
        ("flipper-storage=too-late", village("flipper", b.tile("barn", wood=10)), 22, 2 + 10 + 5),
        # The stone cannot score where it lies, so it may still leave.
        (
            "stored-resources=stay",
            village(b.tile("timber-yard", wood=1, stone=1), "mercers-guild", gold=1, iron=1),
            5 + 2,
            5 + 2,
        ),
        (
            "stored-resources=stay",
            village(b.tile("timber-yard+", wood=1), "mercers-guild", iron=1, stone=1),
            5,
            3,
        ),
        ("purple-storage=barred", village("blacksmith+", purple=1), 3, 1),
        ("mercers-guild=one", village("mercers-guild", wood=2, stone=2, iron=2), 10, 2),
        ("mercers-guild=one", village("mercers-guild", gold=3), 5, 3),
        ("bastion-trip=through-home", village("sea-bastion", roads=TWO_LOOPS), 4, 3),
        ("boat-2b=everyone", village("keyflower", "farrier", others=[b.village("boat-2b")]), 4, 8),
        ("slip:gold-twice", village("jeweller", gold=2, purple=1), 6, 9),
        ("slip:gold-twice", village("jeweller", "boat-3b", gold=1, wood=2), 6, 7),
        ("slip:forgot-gold", village("mercers-guild", gold=5), 5 + 2, 5),
        ("slip:loose-resources", village("windmill", wood=4, iron=3, saw=1), 5, 5 + 2),
        ("slip:one-set", village("scribes", "key-market", saw=2, pick=2, anvil=2, green=2), 24, 14),
    ],
    patchwork: [
        ("same-space=overtaking", position_taken, 1, 2),
        ("reshuffle=set-two-aside", pass_and_depth_of_21st_draw, (1, 10), (2, 0)),
        ("level-scoring=spanish-table", piles(AUTOMA, level=3), 13, 10),
        ("level-scoring=spanish-table", piles(AUTOMA, level=4), 15, 18),
        ("slip:one-per-empty", piles(b.quilt(20, 4)), 12, 16),
        ("slip:forgot-tile", piles(b.quilt(20, special_tile=True)), 27, 20),
    ],
}


@pytest.mark.parametrize(
    ("change", "measure", "usual", "changed"),
    [pytest.param(*case, id=case[0]) for cases in CASES.values() for case in cases],
)
def test_the_change_gives_the_hand_worked_figure(change, measure, usual, changed):
    if change.startswith("slip:"):
        readings, slips = {}, [change.removeprefix("slip:")]
    else:
        readings, slips = dict([change.split("=")]), []
    assert (measure({}, []), measure(readings, slips)) == (usual, changed)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__)
def test_every_reading_and_slip_has_a_case_where_it_matters(game):
    changes = {f"slip:{slip}" for slip in game.RULEBOOK.slips}
    for ruling in game.RULEBOOK.rulings.values():
        changes |= {f"{ruling.id}={it}" for it in ruling.readings if it != ruling.default}
    assert {change for change, _, usual, changed in CASES[game] if usual != changed} == changes


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__)
def test_naming_the_default_readings_changes_nothing(game):
    defaults = {ruling.id: ruling.default for ruling in game.RULEBOOK.rulings.values()}
    assert game.RULEBOOK.rules(defaults) == game.RULEBOOK.rules()


def test_the_open_rulings_are_those_that_the_texts_leave_open():
    rulings = [ruling for game in GAMES for ruling in game.RULEBOOK.rulings.values()]
    assert {ruling.id for ruling in rulings if ruling.is_open} == {
        "clay",
        "partial-harvest",
        "spirit-7",
        "spirit-income",
        "boat-3b-leftovers",
        "flipper-storage",
        "hillside-self",
        "boat-5b-leftovers",
        "boat-5b-chain",
        "purple-shelter",
        "same-space",
    }


def test_of_two_changes_that_contradict_each_other_the_later_wins():
    gold = village("mercers-guild", gold=4)
    assert gold({}, ["gold-twice", "forgot-gold"]) == 5
    assert gold({}, ["forgot-gold", "gold-twice"]) == 5 + 4
    assert altar(b.level(toy=3), b.level(toy=1))({"repeat-types": "once"}, ["all-types"]) == 5


@pytest.mark.parametrize(
    ("readings", "slips"), [({"mud": "any-colour"}, []), ({"clay": "mud"}, []), ({}, ["mud"])]
)
def test_an_unknown_ruling_reading_or_slip_is_named(readings, slips):
    with pytest.raises(ValueError, match="mud"):
        patios.RULEBOOK.rules(readings, slips)

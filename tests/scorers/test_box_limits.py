"""Every fault and warning, one step past what the box allows. The harvest figures are invented."""

import ast
from pathlib import Path

import pytest

import scorers
from scorers import ImpossibleTable, keyflower, patchwork, patios, patzcuaro, rice_paddy
from scorers.keyflower.tiles import tiles_in
from scorers.patchwork import Automa, Side
from scorers.patchwork.actions import Correction, TileAnswer, Tokens, apply
from scorers.patchwork.solo import Move
from scorers.patzcuaro import Yellow
from scorers.rice_paddy import Cell, Ink, Paddy, Row
from tests.scorers.builders import (
    INVENTED_HARVEST,
    altar,
    contracts,
    expansion_table,
    farmer,
    gardener,
    keyflower_table,
    level,
    patchwork_table,
    patio,
    patios_table,
    patzcuaro_table,
    quilt,
    rice_table,
    roads,
    situation,
    solo_game,
    tile,
    turn,
    village,
)

GAMES = {game.Table: game for game in (patios, patzcuaro, rice_paddy, keyflower, patchwork)}


def garden(*patio_of_each, **fields):
    return patios_table(*map(gardener, patio_of_each), **fields)


def pyramid(*levels, **fields):
    return patzcuaro_table(altar(*levels, **fields))


def farm(*turns, **fields):
    return rice_table(farmer(dict(enumerate(turns, 1)), **fields))


def lone_village(*tiles, **fields):
    return keyflower_table(village(*tiles, **fields))


def estate(*tiles, **fields):
    return expansion_table(village(*tiles, **fields))


def in_boat_order(*places):
    return expansion_table(*(village(boat_order=place) for place in places))


def with_boats(*boats):
    return expansion_table(*map(village, boats))


def extended(count):
    ids = [id for id, design in tiles_in().items() if design.is_upgradable]
    return estate(*(f"{id}++" for id in ids[:count]))


def different_contracts(count, players=1):
    dealt = contracts(
        " ".join(f"{n % 6 + 1}red+{n // 6 % 6}saw+{n // 36}wood" for n in range(count))
    )
    return expansion_table(*(village(contracts=dealt[seat::players]) for seat in range(players)))


def bastion(*paths):
    return lone_village("sea-bastion", roads=roads(*paths))


def road_of(length):
    return "-".join(map(str, range(length + 1)))


def spirits(count):
    return farm(*(turn(spirits=(n + 1,)) for n in range(count)))


def balconies(count):
    return patio("r", *["rr"] * count)


def tiny_harvest(*figures):
    cells = {Cell(Ink.BLACK, Row(row), column): rice for row, column, rice in figures}
    return rice_table(farmer({}), harvest=cells)


def two_villages(first, second):
    return keyflower_table(village(first), village(second))


# A code, and a function from a figure to a table, with the last figure allowed and the first not.
REFUSALS = [
    ("too-many-players", lambda n: patios_table(*[gardener()] * n), 5, 6),
    ("too-many-players", lambda n: patzcuaro_table(*[altar()] * n), 4, 5),
    ("too-many-players", lambda n: rice_table(*[farmer({})] * n), 4, 5),
    ("too-many-players", lambda n: keyflower_table(*[village("home")] * n), 6, 7),
    ("too-many-players", lambda n: patchwork_table(*[quilt()] * n), 2, 3),
    ("negative-count", lambda n: patios_table(gardener(points=n)), 0, -1),
    ("negative-count", lambda n: pyramid(level(toy=n)), 0, -1),
    ("negative-count", lambda n: farm(turn(goal=n)), 0, -1),
    ("negative-count", lambda n: lone_village(wood=n), 0, -1),
    ("negative-count", lambda n: patchwork_table(quilt(n)), 0, -1),
    # Patios
    ("coin-supply", lambda n: patios_table(gardener(coins=4), gardener(coins=n)), 1, 2),
    ("too-many-rounds", lambda n: patios_table(gardener(*[patio()] * n)), 3, 4),
    ("too-many-rounds", lambda n: patios_table(gardener(*[patio()] * n), variants=["long"]), 4, 5),
    ("patio-full", lambda n: garden(patio("r" * 12 + "g" * n)), 12, 13),
    ("no-tub-in-playground", lambda v: garden(patio(tub=True), variants=v), [], ["playground"]),
    ("pot-supply", lambda n: garden(patio("b" * 9), patio("b" * n)), 8, 9),
    ("balcony-supply", lambda n: garden(balconies(6), balconies(n)), 5, 6),
    ("one-tub", lambda n: garden(*[patio(tub=True)] * n), 1, 2),
    (
        "no-such-trio",
        lambda colour: garden(patio("rrr", works=True, trio_to_break=patios.Colour(colour))),
        "red",
        "blue",
    ),
    (
        "round-after-win",
        lambda v: patios_table(gardener(patio("rrrgggbbb"), patio()), variants=v),
        [],
        ["sudden-win"],
    ),
    # Pátzcuaro
    ("three-objects", lambda n: patzcuaro_table(altar(), one_petal=("toy",) * n), 3, 2),
    ("too-many-levels", lambda n: pyramid(*[level(toy=1)] * n), 3, 4),
    ("level-full", lambda n: pyramid(level(pink=n)), 4, 5),
    ("level-full", lambda n: pyramid(level(toy=1), level(pink=n)), 3, 4),
    ("level-full", lambda n: pyramid(level(toy=1), level(toy=1), level(pink=n)), 2, 3),
    ("too-many-objects", lambda n: pyramid(level(toy=n)), 99, 100),
    (
        "colours-needed",
        lambda n: patzcuaro_table(altar(level(toy=1, pink=n)), two_petals=(patzcuaro.Yellow.NONE,)),
        1,
        0,
    ),
    ("stands-on-nothing", lambda n: pyramid(level(toy=n), level(toy=1)), 1, 0),
    ("narrow-level", lambda n: pyramid(level(pink=n), level(pink=2)), 3, 2),
    ("narrow-level", lambda n: pyramid(level(pink=n), level(toy=1), level(toy=1)), 3, 2),
    ("levels-not-built", lambda n: pyramid(level(toy=1), level(), levels_met=n), 1, 2),
    # Spirits of the Rice Paddy
    ("no-such-round", lambda n: rice_table(farmer({n: turn()})), 7, 8),
    ("no-such-round", lambda n: rice_table(farmer({n: turn()})), 1, 0),
    ("too-many-farmers", lambda n: farm(farmers=n), 20, 21),
    ("no-such-cell", lambda n: tiny_harvest(("clean", n, 1)), 6, 7),
    ("no-such-cell", lambda n: tiny_harvest(("clean", 1, n)), 0, -1),
    ("paddy-size", lambda n: farm(turn(Paddy(n))), 5, 6),
    ("paddy-size", lambda n: farm(turn(Paddy(n))), 1, 0),
    ("cut-too-many", lambda n: farm(turn(Paddy(2, uncut=n))), 0, -1),
    ("too-many-paddies", lambda n: farm(turn(*[Paddy(1)] * n)), 99, 100),
    ("no-such-spirit", lambda n: farm(turn(spirits=(n,))), 40, 41),
    (
        "spirit-taken",
        lambda n: rice_table(*(farmer({1: turn(spirits=(s,))}) for s in (1, n))),
        2,
        1,
    ),
    ("too-many-spirits", spirits, 6, 7),
    ("overspent", lambda n: farm(turn(Paddy(1), goal=2, spent=n)), 12, 13),
    ("missing-cell", lambda h: farm(turn(Paddy(1)))._replace(harvest=h), INVENTED_HARVEST, {}),
    # Keyflower
    ("item-supply", lambda n: keyflower_table(village(anvil=9), village(anvil=n)), 7, 8),
    ("item-supply", lambda n: lone_village(tile("barn", wood=20), wood=n), 4, 5),
    ("item-supply", lambda n: keyflower_table(*[village(purple=1)] * n), 1, 2),
    ("turn-order-supply", lambda n: lone_village(turn_order=(1,) * n), 4, 5),
    ("too-many-neighbours", lambda n: lone_village(turn_order=(n,)), 6, 7),
    ("no-such-tile", lone_village, "windmill", "sandmill"),
    ("tile-taken", lambda other: two_villages("windmill", other), "watermill", "windmill"),
    ("tile-taken", lambda n: lone_village(*["home"] * n), 1, 2),
    ("boat-taken", lambda other: two_villages("boat-3a", other), "boat-2b", "boat-3b"),
    ("no-upgrade", lone_village, "forge+", "windmill+"),
    ("no-storage", lambda name: lone_village(tile(name, wood=1)), "blacksmith", "forge"),
    ("no-storage", lambda item: lone_village(tile("barn", **{item: 1})), "gold", "saw"),
    ("one-winter-boat", lambda other: lone_village("flipper", other), "boat-1a", "white-wind"),
    ("river-needed", lambda n: lone_village("sea-breese", river_boats=n), 0, None),
    ("river-too-long", lambda n: lone_village("sea-breese", river_boats=n), 5, 6),
    ("river-too-long", lambda n: estate("sea-breese", river_boats=n), 9, 10),
    ("expansion-needed", lone_village, "windmill", "bakery"),
    ("expansion-needed", lone_village, "forge+", "forge++"),
    ("expansion-needed", lambda n: lone_village(fields={"pig": n}), 0, 1),
    ("expansion-needed", lambda text: lone_village(contracts=contracts(text)), "", "3wood"),
    ("expansion-needed", lambda place: lone_village(boat_order=place), None, 1),
    ("left-before-winter", estate, "sea-breese-ii", "sea-bastion-ii"),
    ("one-winter-boat", lambda other: estate("flipper", other), "boat-5a", "flipper-ii"),
    ("boat-taken", lambda other: estate("boat-5a", other), "boat-6b", "boat-5b"),
    ("no-upgrade", estate, "forge++", "keythedral++"),
    ("no-extension", lambda up: estate(keyflower.Tile("well", up, extended=True)), True, False),
    ("extension-supply", extended, 18, 19),
    ("figure-needed", estate, "pigsty", "pigsty+"),
    ("figure-known", lambda id: estate(keyflower.Tile(id, points=(0, 7))), "pigsty", "forge"),
    ("negative-count", lambda n: estate(keyflower.Tile("ranch", points=(n, 7))), 0, -1),
    ("negative-count", lambda n: estate(fields={"cow": n}), 0, -1),
    ("hillside-needed", lambda n: estate("hillside", hillside_tiles=n), 1, None),
    ("hillside-size", lambda n: estate("hillside", hillside_tiles=n), 1, 0),
    ("icons-needed", lambda n: estate("ianvincible-ii", upgrade_icons=n), 1, None),
    ("too-few-fields", lambda n: estate(fields={"pig": 3, "cow": 2}, all_fields=n), 3, 2),
    ("too-much-wheat", lambda n: estate("granary", wheat=n), 99, 100),
    ("too-many-contracts", different_contracts, 18, 19),
    ("contract-size", lambda text: estate(contracts=contracts(text)), "12red", "12red+1saw"),
    ("contract-size", lambda text: estate(contracts=contracts(text)), "1red", "0red"),
    ("boat-order-range", in_boat_order, 6, 7),
    ("boat-order-range", in_boat_order, 1, 0),
    ("boat-order-taken", lambda place: in_boat_order(1, place), 2, 1),
    ("trip-needed", lambda n: lone_village("sea-bastion", round_trip=n), 0, None),
    (
        "trip-given-twice",
        lambda n: lone_village("sea-bastion", round_trip=n, roads=roads("a-b")),
        None,
        3,
    ),
    ("trip-length", lambda n: lone_village("sea-bastion", round_trip=n), 3, 2),
    ("trip-length", lambda n: lone_village("sea-bastion", round_trip=n), 60, 61),
    ("too-many-roads", lambda n: bastion(road_of(n)), 60, 61),
    ("road-to-itself", bastion, "a-b", "a-a"),
    ("crowded-tile", lambda n: bastion(*(f"hub-{spoke}" for spoke in range(n))), 6, 7),
    # Patchwork
    ("one-tile", lambda n: patchwork_table(*[quilt(special_tile=True)] * n), 1, 2),
    ("one-first", lambda n: patchwork_table(*[quilt(first=True)] * n), 1, 2),
    ("no-such-level", lambda n: patchwork_table(quilt(), level=n), 5, 6),
    ("too-many-empty", lambda n: patchwork_table(quilt(empty=n)), 81, 82),
    ("tile-needs-squares", lambda n: patchwork_table(quilt(empty=n, special_tile=True)), 32, 33),
    ("too-many-patches", lambda n: patchwork_table(Automa(patches=n), level=1), 33, 34),
    ("patch-buttons", lambda n: patchwork_table(Automa("", 0, 3, n), level=1), 3, 2),
    ("patch-buttons", lambda n: patchwork_table(Automa("", 0, 0, n), level=1), 0, 1),
    ("missing-level", lambda n: patchwork_table(Automa(), level=n), 1, None),
    ("missing-figure", lambda n: patchwork_table(quilt(empty=n)), 0, None),
    ("missing-figure", lambda n: patchwork_table(Automa(buttons=4), level=n), 2, 3),
    # An Automa turn
    ("no-such-space", lambda n: situation(1, "3/1", 0, n), 53, 54),
    ("not-automas-turn", lambda n: situation(1, "3/1", n, 10), 10, 11),
    ("not-automas-turn", lambda n: situation(1, "3/1", n, 53), 52, 53),
    ("no-such-level", lambda n: situation(1, "3/1", 0, 0, level=n), 1, 0),
    ("too-many-offered", lambda more: situation(1, f"3/1 3/2 3/3 {more}", 0, 0), "", "3/4"),
    ("offered-twice", lambda other: situation(1, f"3/1 {other}", 0, 0), "3/2", "3/1"),
    # A solo game and an action
    ("out-of-turn", lambda n: (solo_game(you={"space": n}), Move(Side.YOU, None)), 0, 1),
    ("not-on-offer", lambda n: (solo_game("3/1 3/2 3/3 3/4"), Move(Side.YOU, n)), 3, 4),
    ("unknown-patch", lambda n: (solo_game("3/1"), Move(Side.YOU, n)), 1, 2),
    ("not-in-deck", lambda n: (solo_game(you={"space": 1}), Move(Side.AUTOMA, None, n)), 12, 13),
    ("figure-too-big", lambda n: (solo_game(), Correction(Side.YOU, "space", n)), 53, 54),
    ("figure-too-big", lambda n: (solo_game(), Correction(Side.YOU, "covered", n)), 81, 82),
    ("figure-too-big", lambda n: (solo_game(), Tokens(n, 0)), 53, 54),
    (
        "one-tile",
        lambda n: (solo_game(you={"covered": 49}, automa={"space": n}), TileAnswer(True)),
        40,
        41,
    ),
    ("tile-needs-squares", lambda n: (solo_game(you={"covered": n}), TileAnswer(True)), 49, 48),
]

WARNINGS = [
    ("fewer-rounds", lambda n: patios_table(*(gardener(*[patio()] * k) for k in (2, n))), 2, 1),
    ("balcony-over-pots", lambda n: garden(patio("rg", tub=True, met_balconies=(n,))), 3, 4),
    ("many-objects", lambda n: pyramid(level(toy=n, pink=2)), 10, 11),
    ("many-trios", lambda n: patios_table(gardener(patio("rrr"), trios="r" * n)), 2, 3),
    (
        "coins-in-playground",
        lambda n: patios_table(gardener(coins=n), variants=["playground"]),
        1,
        2,
    ),
    ("many-objects", lambda n: pyramid(level(toy=n)), 20, 21),
    ("two-colour-cards", lambda n: patzcuaro_table(altar(), two_petals=(Yellow.NONE,) * n), 1, 2),
    ("skipped-rounds", lambda n: rice_table(farmer({1: turn(), 3: turn(rice=n)})), 0, None),
    ("better-pays-less", lambda n: tiny_harvest(("clean", 1, 5), ("clean", 3, n)), 5, 4),
    ("better-pays-less", lambda n: tiny_harvest(("infested", 1, 5), ("weed", 1, n)), 5, 4),
    ("big-field", lambda n: farm(turn(Paddy(5), Paddy(4, uncut=1), Paddy(n))), 1, 2),
    ("late-market", lambda n: rice_table(farmer({n: turn(rice=1, spent=1)})), 5, 6),
    ("late-goal", lambda n: rice_table(farmer({n: turn(rice=0, goal=1)})), 6, 7),
    ("early-spirits", lambda played: farm(turn(spirits=played)), (1,), (1, 2)),
    ("many-turn-order", lambda n: keyflower_table(village(turn_order=(1,) * n), village()), 1, 2),
    ("odd-supply", lambda n: estate(wheat=n), 30, 31),
    ("odd-supply", lambda n: estate(fields={keyflower.Animal.COW: n}), 12, 13),
    ("odd-supply", lambda n: different_contracts(n, players=3), 36, 37),
    (
        "twin-contract",
        lambda it: estate(contracts=contracts(f"1saw+1wood {it}")),
        "1saw",
        "1wood+1saw",
    ),
    ("roads-unused", lambda boat: lone_village(boat, roads=roads("a-b")), "sea-bastion", "flipper"),
]


def refusals(subject):
    try:
        if isinstance(subject, patchwork.Situation):
            patchwork.decide(subject)
        elif type(subject) in GAMES:
            GAMES[type(subject)].score(subject)
        else:
            apply(*subject)
    except ImpossibleTable as impossible:
        return impossible.faults
    return ()


def by_code(cases):
    cases = [pytest.param(*case, id=case[0]) for case in cases]
    return pytest.mark.parametrize(("code", "build", "allowed", "too_far"), cases)


@by_code(REFUSALS)
def test_the_impossible_is_refused(code, build, allowed, too_far):
    assert refusals(build(allowed)) == ()
    assert [found.code for found in refusals(build(too_far))] == [code]


@by_code(WARNINGS)
def test_the_odd_is_warned_about_and_still_scored(code, build, allowed, too_far):
    usual, odd = build(allowed), build(too_far)
    check = GAMES[type(odd)].check
    assert check(usual) == []
    assert [(found.code, found.is_warning) for found in check(odd)] == [(code, True)]
    assert refusals(odd) == ()


def test_one_pair_of_namesake_boats_is_usual_and_two_are_odd():
    pair = "flipper", "flipper-ii"
    assert keyflower.check(with_boats(*pair, "keyflower", "white-wind-ii")) == []
    odd = keyflower.check(with_boats(*pair, "keyflower", "keyflower-ii"))
    assert [(found.code, found.at, found.is_warning) for found in odd] == [
        ("namesake-boats", (1, "flipper-ii"), True),
        ("namesake-boats", (3, "keyflower-ii"), True),
    ]


def test_more_is_cut_than_twenty_farmers_can():
    def codes(*played):
        table = farm(turn(Paddy(5), Paddy(5), Paddy(1), spirits=played))
        return {found.code for found in rice_paddy.check(table) if found.is_warning}

    assert (codes(), codes(35)) == ({"big-field", "much-cut"}, {"big-field"})


def test_every_code_has_a_case():
    raised = {
        node.args[0].value
        for path in Path(scorers.__file__).parent.rglob("*.py")
        if path.stem != "advice"  # those refuse a question, not a table: see test_advice.py
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("fault", "warning", "check_supply", "_illegal")
        and isinstance(node.args[0], ast.Constant)
    }
    assert {case[0] for case in REFUSALS + WARNINGS} | {
        "namesake-boats",
        "much-cut",
    } == raised


def test_all_problems_come_at_once_and_blame_the_seat_that_passed_the_limit():
    table = patios_table(*[gardener(patio(tub=True), coins=2)] * 3)
    assert [(found.code, found.at, found.facts) for found in refusals(table)] == [
        ("coin-supply", (2, "coins"), {"count": 6, "most": 5}),
        ("one-tub", (1, 1, "tub"), {"count": 3, "most": 1}),
    ]

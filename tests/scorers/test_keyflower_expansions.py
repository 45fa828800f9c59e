"""The Farmers and The Merchants, worked by hand. Figures read off a tile are only examples."""

from random import Random

import pytest

from scorers import ImpossibleTable
from scorers.keyflower import Item, Table, Tile, check, score
from tests.reference import keyflower_box as box
from tests.reference.generators.keyflower_expansions import (
    crowded_village,
    lifelike_contracts,
    usual_village,
)
from tests.scorers.builders import (
    contracts,
    expansion_table,
    keyflower_table,
    shelter,
    tile,
    village,
)

PADDOCK = Tile("paddock", transport=(3, None))
TOTALS = {
    "the Hillside counts itself": (village("hillside", hillside_tiles=7), 7),
    "purple is a cow in a field with none": (
        village("dairy", purple=1, fields={"sheep": 3, "pig": 2, "cow": 1}),
        3 + 4 + 7 + 7,
    ),
    "purple is a pig when every field has a cow": (
        village("dairy", purple=1, fields={"cow": 2}, all_fields=2),
        14 + 2,
    ),
    "one sheltered sheep scores its field instead": (
        village(shelter("sheep-shelter+", 4, (None, 2)), "weaver", fields={"sheep": 2}),
        6 + 9,
    ),
    "the Bakery and the Granary share the wheat out": (
        village("bakery", "granary", "boat-5b", wheat=3, wood=3, gold=1, saw=1),
        4 + 6 + 1,
    ),
    "wheat is no resource": (village("windmill", "watermill", wheat=5), 0),
    "purple is a wheat": (village("bakery", wood=1, saw=1, purple=1), 4),
    "a contract is better left unfilled": (
        village(
            "scribes", "muleteer", anvil=1, pick=1, saw=1, wood=1, contracts=contracts("1saw+1wood")
        ),
        10 + 3,
    ),
    "gold and purple fill contracts": (
        village(
            "white-wind-ii", wood=2, gold=1, green=1, purple=1, contracts=contracts("3wood 2green")
        ),
        20,
    ),
    "a contract scores once": (village(wood=6, contracts=contracts("3wood")), 7),
    "a contract asks for purple itself": (village(purple=1, contracts=contracts("1purple")), 7),
    "gold is not purple": (village(gold=1, contracts=contracts("1purple")), 1),
    "the free extension goes where it pays most": (
        village("home+", "forge++", "sawmill+", "well", "artisan", "builder", "flipper-ii"),
        5 + 20 + 20 + 3 + 6 + 6,
    ),
    "an extension doubles no rate": (village(tile("barn++", wood=3)), 6),
    "a free extension counts for the Builder": (village("inn+", "builder", "flipper-ii"), 3),
    "a free upgrade counts for the Artisan": (
        village("home+", "inn", "artisan", "flipper"),
        5 + 2 + 4,
    ),
    "Flipper upgrades a tile that was read": (
        village("flipper", Tile("ranch", points=(1, 9))),
        2 + 9,
    ),
    "boat 2b doubles upgrade icons": (village("boat-2b", "ianvincible-ii", upgrade_icons=3), 12),
    "the Paddock's cart counts": (village("keyflower", PADDOCK), 1 + 3),
    "Sea Breese stays at 32": (village("sea-breese", river_boats=7), 32),
    "Sea Breese II counts winter tiles alone": (
        village("sea-breese-ii", "scribes", "granary", "boat-1a", "inn", turn_order=(1,)),
        4 + 1,
    ),
    "Keyflower II adds no gold": (village("keyflower-ii", gold=3), 3),
}


def lines_of(player):
    scored = score(expansion_table(player)).players[0]
    return [
        (line.rule.removeprefix("keyflower."), line.points, line.facts) for line in scored.lines
    ]


@pytest.mark.parametrize("case", TOTALS)
def test_totals(case):
    player, total = TOTALS[case]
    assert score(expansion_table(player)).players[0].total == total


def test_the_sheet_fills_contracts_with_the_plainest_items_and_names_the_unfilled():
    held = contracts("2green 2wood")
    assert lines_of(village("boat-3b", stone=2, wood=2, contracts=held))[:3] == [
        ("gold", 2, {"items": {(Item.STONE, None): 2}}),
        ("contract", 7, {"contract": {Item.WOOD: 2}, "items": {(Item.WOOD, None): 2}}),
        ("unfilled-contract", 0, {"contract": {Item.GREEN: 2}}),
    ]


def test_no_free_extension_is_left_when_eighteen_are_built():
    def total(built):
        rival = village(*(f"{id}++" for id in list(box.PRINTED)[1 : built + 1]))
        return score(expansion_table(village("home+", "flipper-ii"), rival)).players[0].total

    assert (total(17), total(18)) == (10, 5)


@pytest.mark.parametrize(
    ("player", "readings", "needed"),
    [
        (village("pigsty", "paddock", "sheep-shelter+"), {}, []),
        (village("pigsty+"), {}, [("points", True)]),
        (village("pigsty", "flipper"), {}, [("points", False), ("points", True)]),
        (village("paddock", "keyflower"), {}, [("transport", False)]),
        (village(shelter("sheep-shelter+", 1, (1, None))), {}, [("rate", True)]),
        (village("sheep-shelter", purple=1), {}, [("rate", False)]),
        (village("sheep-shelter", purple=1), {"purple-shelter": "barred"}, []),
        (village(shelter("sheep-shelter", 1, (1, None)), "flipper"), {}, [("rate", True)]),
        (
            village(shelter("sheep-shelter", 1, (1, None)), "flipper"),
            {"flipper-storage": "too-late"},
            [],
        ),
    ],
)
def test_a_figure_is_needed_only_when_it_can_change_the_score(player, readings, needed):
    faults = ()
    try:
        score(expansion_table(player), readings)
    except ImpossibleTable as impossible:
        faults = impossible.faults
    assert [(found.facts["figure"], found.facts["upgraded"]) for found in faults] == needed


@pytest.mark.parametrize(
    ("places", "ranks"),
    [
        ((2, 1, 3), (2, 1, 3)),
        ((None, None, None), (1, 1, 1)),
        ((None, 1, None), (2, 1, 2)),
        ((2, None), (1, 1)),
        ((2, 3, None), (1, 3, 1)),
    ],
)
def test_a_tie_goes_to_whoever_is_known_to_have_chosen_a_boat_first(places, ranks):
    sheet = score(expansion_table(*(village(boat_order=place) for place in places)))
    assert tuple(player.rank for player in sheet.players) == ranks
    assert sheet.decided_by == (("keyflower.boat-order",) if max(ranks) > 1 else ())


def test_the_boat_order_decides_nothing_but_ties():
    sheet = score(expansion_table(village(boat_order=1), village(boat_order=2, extra=1)))
    assert (sheet.winners, sheet.decided_by) == (("Luis",), ())


def test_the_order_of_tiles_items_and_contracts_never_shows():
    def shuffled(things):
        return rng.sample(list(things), len(things))

    rng = Random(4)
    crowded = [crowded_village(rng, lifelike_contracts(rng, 12), share=0.2) for _ in range(3)]
    for table in crowded + [usual_village(rng) for _ in range(100)]:
        (player,) = table.players
        other = player._replace(
            tiles=tuple(shuffled(player.tiles)),
            items=dict(shuffled(player.items.items())),
            contracts=tuple(dict(shuffled(it.items())) for it in shuffled(player.contracts)),
        )
        assert score(table._replace(players=(other,))) == score(table)


def test_changing_a_sheet_does_not_change_the_next_one():
    table = expansion_table(village("granary", wheat=2))
    score(table).players[0].lines[0].facts["items"].clear()
    assert score(table).players[0].lines[0].facts["items"] == {(Item.WHEAT, None): 2}


def test_a_base_game_has_no_wheat():
    (player,) = keyflower_table(village("windmill", "boat-3b")).players
    every_item = Table((player._replace(items=dict.fromkeys(Item, 1)),))
    no_wheat = Table((player._replace(items={it: 1 for it in Item if it != "wheat"}),))
    assert (check(every_item), score(every_item)) == ([], score(no_wheat))

"""Keyflower, as the publisher's rulebook scores it."""

from random import Random

import pytest

from scorers.keyflower import score
from tests.reference.tables import usual_village
from tests.scorers.builders import facts_of, keyflower_table, roads, tile, totals, village

VILLAGES = {
    "printed points": (village("home+", "forge", "well+", "stable"), 5 + 3 + 7),
    "Barn": (village(tile("barn+", wood=2, iron=1)), 6),
    "storage takes its own kind and gold": (village(tile("stone-yard", stone=2, gold=1)), 6),
    "nothing moves onto storage": (village(tile("timber-yard+", wood=1, stone=1), wood=5), 3),
    "what is stored may leave": (
        village(tile("timber-yard+", wood=1), "mercers-guild", iron=1, stone=1),
        5,
    ),
    "Apothecary": (village("apothecary", red=6, green=5), 6),
    "Craftsman's guild": (village("craftsmans-guild", red=2, blue=2, yellow=1, green=1), 3),
    "Key market": (village("key-market", green=3, red=1), 6),
    "Village hall": (village("village-hall", green=4, red=3), 4),
    "Key guild": (village("key-guild", anvil=7, saw=4), 20),
    "Scholar": (village("scholar", anvil=2, saw=3), 9),
    "Scribes": (village("scribes", anvil=2, pick=2, saw=3), 20),
    "Jeweller": (village("jeweller", gold=3, wood=1), 6),
    "Mercer's guild": (village("mercers-guild", wood=2, stone=2, iron=1, gold=1), 10),
    "Watermill": (village("watermill", wood=4, iron=3), 4),
    "Windmill": (village("windmill", wood=4, iron=5), 5),
    "Keythedral": (village("keythedral"), 12),
    "Keyflower": (village("keyflower", "farrier", "wainwright"), 1 + 3 + 4),
    "Keyflower with 2b": (village("keyflower", "boat-2b", "home+", "stable+", "farrier"), 18 + 10),
    "Sea Bastion": (village("sea-bastion", round_trip=7), 7),
    "Ianvincible": (village("ianvincible"), 5),
    "White Wind": (village("white-wind", red=2, green=1), 3),
    "Flipper upgrades the unnamed home": (village("flipper"), 2 + 5),
    "Flipper finds the best tile": (village("flipper", "well", "forge"), 2 + 3 + 10),
    "Flipper with nothing to upgrade": (village("flipper", "home+"), 2 + 5),
    "turn-order tiles": (village(turn_order=(3, 2)), 5),
    "unused gold": (village(gold=3, wood=2), 3),
    "3b makes wood gold": (village("boat-3b", "jeweller", wood=4), 8),
    "3b scores a stray on storage": (village("boat-3b", tile("blacksmith+", wood=2)), 6),
    "3b moves nothing onto storage": (village("boat-3b", "blacksmith+", iron=2), 2),
    "purple is the missing skill": (village("scholar", "scribes", anvil=1, pick=1, purple=1), 10),
    "purple is a green worker": (village("key-market", purple=1), 2),
    "purple is gold": (village(purple=1), 1),
    "purple is one thing only": (village("key-market", "scholar", "jeweller", purple=1), 3),
    "skills are split": (village("scholar", "key-guild", anvil=6, pick=2, saw=2), 10 + 15),
    "gold is split": (village("jeweller", "windmill", wood=1, stone=1, iron=1, gold=7), 5 + 10),
    "workers are split": (village("apothecary", "key-market", red=4, green=6), 3 + 10),
}


@pytest.mark.parametrize("case", VILLAGES)
def test_total(case):
    player, total = VILLAGES[case]
    assert totals(score(keyflower_table(player))) == [total]


@pytest.mark.parametrize(("boats", "points"), list(enumerate([0, 2, 4, 8, 16, 32])))
def test_sea_breese(boats, points):
    assert totals(score(keyflower_table(village("sea-breese", river_boats=boats)))) == [points]


TRIPS = {
    "a figure of eight counts its crossing once": (["a-b-c-a", "c-d-e-c"], 5),
    "only two of three ways can be used": (["h-a-j", "h-b-j", "h-c-d-e-j"], 6),
    "a bridge cannot be crossed back": (["a-b-c-a", "c-d", "d-e-f-g-d"], 4),
    "a road given twice is one road": (["a-b-a"], 0),
    "no loop": (["a-b-c"], 0),
}


@pytest.mark.parametrize("case", TRIPS)
def test_sea_bastion_finds_the_trip(case):
    paths, tiles = TRIPS[case]
    assert totals(score(keyflower_table(village("sea-bastion", roads=roads(*paths))))) == [tiles]


def test_the_allocation_says_where_each_item_lay():
    player = village(tile("timber-yard", wood=2), "mercers-guild", iron=1, gold=1)
    sheet = score(keyflower_table(player))
    assert facts_of(sheet, "keyflower.storage")[0]["items"] == {("wood", "timber-yard"): 1}
    assert facts_of(sheet, "keyflower.mercers-guild")[0]["items"] == {
        ("wood", "timber-yard"): 1,
        ("iron", None): 1,
        ("gold", None): 1,
    }


def test_the_order_of_entry_never_changes_the_allocation():
    def backwards(counts):
        return dict(reversed(counts.items()))

    def scoring_lines(player):
        return score(keyflower_table(player)).players[0].lines

    rng = Random(1)
    for _ in range(300):
        player = usual_village(rng)
        tiles = tuple(own._replace(stored=backwards(own.stored)) for own in player.tiles[::-1])
        reordered = player._replace(tiles=tiles, items=backwards(player.items))
        assert scoring_lines(reordered) == scoring_lines(player)


def test_ties_are_shared():
    table = keyflower_table(village("ianvincible"), village("home+"))
    assert score(table).winners == ("Ana", "Luis")


@pytest.mark.parametrize(
    ("player", "reason", "lacks"),
    [
        (village("apothecary", red=2, green=1), "items", {"worker": 2}),
        (village("scribes", saw=3, purple=1), "items", {"pick": 1}),
        (village("mercers-guild", wood=3, gold=1), "items", {"iron": 1}),
        (village("mercers-guild", "boat-3b", wood=2), "items", {"iron": 1}),
        (village("scholar", red=4), "items", {"skill": 1}),
        (village("apothecary", "white-wind", red=5), "elsewhere", {}),
        (village(tile("blacksmith", wood=2), iron=3), "stored", {}),
        (village(tile("timber-yard", wood=1), "mercers-guild", iron=1, stone=1), "elsewhere", {}),
    ],
)
def test_a_scoring_tile_that_earns_nothing_says_what_it_lacks(player, reason, lacks):
    [scored] = score(keyflower_table(player)).players
    [idle] = [line for line in scored.lines if line.rule == "keyflower.idle-tile"]
    assert idle.points == 0
    assert idle.facts["tile"] == player.tiles[0].id
    assert (idle.facts["reason"], idle.facts["lacks"]) == (reason, lacks)

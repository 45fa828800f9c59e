"""Keyflower as an integer programme: one solve a village, with the free upgrade inside it."""

from collections import defaultdict
from typing import NamedTuple

from tests.reference import keyflower_box as box
from tests.reference.integer_programme import IntegerProgramme
from tests.reference.outcome import outcome, with_defaults
from tests.reference.round_trip import longest_trip

READINGS = {
    "boat-3b-leftovers": ("gold", "nothing"),
    "flipper-storage": ("counts", "too-late"),
    "stored-resources": ("may-leave", "stay"),
    "purple-storage": ("allowed", "barred"),
    "mercers-guild": ("five", "one"),
    "bastion-trip": ("anywhere", "through-home"),
    "boat-2b": ("owner", "everyone"),
}
SLIPS = ("gold-twice", "forgot-gold")


class Pile(NamedTuple):
    """Items that are all alike. The purple marker makes one pile for each thing it may be."""

    kind: str
    lies_on: str | None = None
    is_purple: bool = False


class Village:
    """What one player's items may do, under the readings and slips."""

    def __init__(self, player, readings, slips):
        self.upgraded = {"home": False} | {tile.id: tile.upgraded for tile in player.tiles}
        self.readings = with_defaults(READINGS, readings)
        self.gold_slip = [None, *slips][-1]

    def stands_for(self, pile, kinds):
        is_wild = pile.kind == "gold" or ("boat-3b" in self.upgraded and pile.kind in box.RESOURCES)
        if pile.kind in kinds:
            return True
        return is_wild and kinds[0] in box.RESOURCES

    def scores_on_storage(self, pile, tile):
        is_allowed = pile.is_purple and self.readings["purple-storage"] == "allowed"
        return (is_allowed or pile.lies_on == tile) and self.stands_for(pile, box.STORAGE[tile][0])

    def may_leave(self, pile):
        if pile.lies_on is None or self.readings["stored-resources"] == "may-leave":
            return True
        return not self.scores_on_storage(pile, pile.lies_on)

    def points_if_unused(self, pile):
        if self.gold_slip == "forgot-gold":
            return 0
        if pile.kind == "gold":
            return 1
        as_gold = self.stands_for(pile, ("gold",))
        return int(as_gold and self.readings["boat-3b-leftovers"] == "gold")

    def bonus_if_used(self, pile):
        return int(pile.kind == "gold" and self.gold_slip == "gold-twice")

    def points_a_set(self, tile):
        is_one = tile == "mercers-guild" and self.readings["mercers-guild"] == "one"
        return 1 if is_one else box.SETS[tile][0]


def solve(table, readings=None, slips=()):
    box.check_limits(table)
    return outcome([best_total(player, table, readings, slips) for player in table.players])


def best_total(player, table, readings=None, slips=()):
    village = Village(player, readings, slips)
    return fixed_points(player, table, village) + best_allocation(player, village) + player.extra


def fixed_points(player, table, village):
    tiles = village.upgraded
    points = sum(player.turn_order) + sum(box.FIXED.get(tile, 0) for tile in tiles)
    points += sum(box.PRINTED[tile][side] for tile, side in tiles.items() if tile in box.PRINTED)
    if "keyflower" in tiles:
        owners = table.players if village.readings["boat-2b"] == "everyone" else [player]
        factor = 2 if any(t.id == "boat-2b" for owner in owners for t in owner.tiles) else 1
        points += factor * sum(box.TRANSPORT[t][tiles[t]] for t in tiles if t in box.TRANSPORT)
    if "sea-breese" in tiles:
        points += box.SEA_BREESE[player.river_boats]
    if "sea-bastion" in tiles and player.round_trip is not None:
        points += player.round_trip
    elif "sea-bastion" in tiles:
        points += longest_trip(player.roads, village.readings["bastion-trip"] == "through-home")
    return points


def best_allocation(player, village):
    model = IntegerProgramme()
    held = box.items_held(player)
    sizes = {Pile(*where): count for where, count in held.items() if where[0] != "purple"}
    if held["purple", None]:
        kinds = box.RESOURCES + box.SKILLS + box.WORKERS
        sizes |= {Pile(kind, is_purple=True): 1 for kind in kinds}
    movable = [pile for pile in sizes if village.may_leave(pile)]
    drawn_from = defaultdict(dict)

    def draw(piles, points=0, is_used=True):
        """A variable for each pile: how many of its items go here."""
        row = {}
        for pile in piles:
            amount = model.variable(sizes[pile], points + is_used * village.bonus_if_used(pile))
            row[amount] = drawn_from["purple" if pile.is_purple else pile][amount] = 1
        return row

    def fitting(kinds):
        return [pile for pile in movable if village.stands_for(pile, kinds)]

    def most_in(row):
        return sum(model.most[amount] for amount in row)

    upgrades = {}
    for tile, side in village.upgraded.items():
        may_flip = "flipper" in village.upgraded and not side
        if tile in box.SETS:
            parts = [(size, draw(fitting(kinds))) for size, kinds in box.SETS[tile][1]]
            most = min(most_in(row) // size for size, row in parts)
            sets = model.variable(most, village.points_a_set(tile))
            for size, row in parts:
                model.exactly(row | {sets: -size}, 0)
        elif tile in box.ONE_KIND:
            points, kinds = box.ONE_KIND[tile]
            chosen = {kind: model.variable(1) for kind in kinds}
            model.at_most(dict.fromkeys(chosen.values(), 1), 1)
            for kind, is_chosen in chosen.items():
                row = draw(fitting((kind,)), points)
                model.at_most(row | {is_chosen: -most_in(row)}, 0)
        elif tile in box.STORAGE:
            rates = box.STORAGE[tile][1]
            storable = [pile for pile in sizes if village.scores_on_storage(pile, tile)]
            draw(storable, rates[side])
            if may_flip and village.readings["flipper-storage"] == "counts":
                row, is_flipped = draw(storable, rates[1]), model.variable(1)
                upgrades[is_flipped] = 1
                model.at_most(row | {is_flipped: -most_in(row)}, 0)
        elif may_flip and tile in box.PRINTED:
            basic, upgraded = box.PRINTED[tile]
            upgrades[model.variable(1, upgraded - basic)] = 1
    if upgrades:
        model.at_most(upgrades, 1)
    draw([pile for pile in movable if village.points_if_unused(pile)], 1, is_used=False)
    for pile, row in drawn_from.items():
        model.at_most(row, 1 if pile == "purple" else sizes[pile])
    return model.maximum()

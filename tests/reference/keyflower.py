"""Keyflower as an integer programme: one solve a village, with every free choice inside it."""

from collections import defaultdict
from typing import NamedTuple

from scorers.keyflower import Tile
from tests.reference import keyflower_box as box
from tests.reference.integer_programme import IntegerProgramme
from tests.reference.outcome import Outcome, with_defaults
from tests.reference.round_trip import longest_trip

READINGS = {
    "boat-3b-leftovers": ("gold", "nothing"),
    "flipper-storage": ("counts", "too-late"),
    "stored-resources": ("may-leave", "stay"),
    "purple-storage": ("allowed", "barred"),
    "mercers-guild": ("five", "one"),
    "bastion-trip": ("anywhere", "through-home"),
    "boat-2b": ("owner", "everyone"),
    "hillside-self": ("counts", "others"),
    "boat-5b-leftovers": ("gold", "nothing"),
    "boat-5b-chain": ("no", "yes"),
    "purple-shelter": ("allowed", "barred"),
    "wheat-once": ("once", "twice"),
}
SLIPS = ("gold-twice", "forgot-gold", "loose-resources", "one-set")


class Pile(NamedTuple):
    """Items that are all alike. The purple marker makes one pile for each thing it may be."""

    kind: str
    lies_on: str | None = None
    is_purple: bool = False


class Village:
    """What one player's items may do, under the readings and slips."""

    def __init__(self, player, expansions, readings, slips):
        self.upgraded = {"home": False} | {tile.id: tile.upgraded for tile in player.tiles}
        self.is_farm = "farmers" in expansions
        self.new_kinds = tuple(box.NEW_KINDS[expansion] for expansion in sorted(expansions))
        self.readings = with_defaults(READINGS, readings)
        self.slips = slips
        self.gold_slip = [None, *(slip for slip in slips if "gold" in slip)][-1]

    def purple_kinds(self):
        return box.RESOURCES + box.SKILLS + box.WORKERS + self.new_kinds

    def stands_for(self, pile, kinds):
        return self.stands_without_5b(pile, kinds) or self.stands_by_5b(pile, kinds)

    def stands_by_5b(self, pile, kinds):
        if "boat-5b" not in self.upgraded:
            return False
        if pile.kind == "wheat":
            return kinds[0] in box.RESOURCES
        by_way_of_wheat = self.readings["boat-5b-chain"] == "yes" and kinds[0] in box.RESOURCES
        return pile.kind in box.RESOURCES and (kinds == ("wheat",) or by_way_of_wheat)

    def stands_without_5b(self, pile, kinds):
        is_wild = pile.kind == "gold" or ("boat-3b" in self.upgraded and pile.kind in box.RESOURCES)
        if pile.kind in kinds:
            return True
        return is_wild and kinds[0] in box.RESOURCES

    def scores_on_storage(self, pile, tile):
        is_allowed = pile.is_purple and self.readings["purple-storage"] == "allowed"
        return (is_allowed or pile.lies_on == tile) and self.stands_without_5b(
            pile, box.STORAGE[tile][0]
        )

    def may_leave(self, pile):
        if pile.lies_on is None or self.readings["stored-resources"] == "may-leave":
            return True
        return not self.scores_on_storage(pile, pile.lies_on)

    def points_if_unused(self, pile):
        if self.gold_slip == "forgot-gold":
            return 0
        if pile.kind == "gold" or self.is_loose_resource(pile):
            return 1
        by_3b = self.stands_without_5b(pile, ("gold",)) and self.readings["boat-3b-leftovers"]
        by_5b = self.stands_by_5b(pile, ("gold",)) and self.readings["boat-5b-leftovers"]
        return int("gold" in (by_3b, by_5b))

    def is_loose_resource(self, pile):
        return "loose-resources" in self.slips and pile.kind in box.RESOURCES

    def bonus_if_used(self, pile):
        return int(pile.kind == "gold" and self.gold_slip == "gold-twice")

    def points_a_set(self, tile):
        is_one = tile == "mercers-guild" and self.readings["mercers-guild"] == "one"
        return 1 if is_one else box.ALL_SETS[tile][0]

    def points_a_contract(self):
        """Filled, then unfilled."""
        return (
            10 if "white-wind-ii" in self.upgraded else 7,
            3 if "muleteer" in self.upgraded else 0,
        )

    def points_a_field(self, animal):
        usual, tile, raised = box.ANIMALS[animal]
        return raised if tile in self.upgraded else usual


def solve(table, readings=None, slips=()):
    box.check_limits(table)
    for player in table.players:
        box.check_figures(player, with_defaults(READINGS, readings))
    totals = [best_total(player, table, readings, slips) for player in table.players]
    return Outcome(tuple(totals), tuple(ranks(totals, [it.boat_order for it in table.players])))


def ranks(totals, orders):
    """Of tied players, those who gave no place join the first whom they could have beaten."""
    unclaimed = min(set(range(1, 8)) - set(orders))
    for total, order in zip(totals, orders, strict=True):
        tied = [other for points, other in zip(totals, orders, strict=True) if points == total]
        earlier = [other for other in tied if other and other < (order or unclaimed)]
        silent_ahead = tied.count(None) if any(other > unclaimed for other in earlier) else 0
        yield 1 + sum(points > total for points in totals) + len(earlier) + silent_ahead


def best_total(player, table, readings=None, slips=()):
    village = Village(player, table.expansions, readings, slips)
    chosen = Choices(player, table, village).maximum()
    return fixed_points(player, table, village) + chosen + player.extra


def fixed_points(player, table, village):
    tiles = village.upgraded
    points = sum(player.turn_order) + sum(box.FIXED.get(tile, 0) for tile in tiles)
    points += sum(box.printed(it)[it.upgraded] * (2 if it.extended else 1) for it in player.tiles)
    owners = table.players if village.readings["boat-2b"] == "everyone" else [player]
    factor = 2 if any(t.id == "boat-2b" for owner in owners for t in owner.tiles) else 1
    if "keyflower" in tiles:
        points += factor * sum(box.TRANSPORT[t][tiles[t]] for t in tiles if t in box.TRANSPORT)
        points += factor * sum(t.transport[t.upgraded] for t in player.tiles if t.id == "paddock")
    if "sea-breese" in tiles:
        points += box.SEA_BREESE[min(player.river_boats, 5)]
    if "sea-bastion" in tiles and player.round_trip is not None:
        points += player.round_trip
    elif "sea-bastion" in tiles:
        points += longest_trip(player.roads, village.readings["bastion-trip"] == "through-home")
    return points + (expansion_points(player, village, factor) if table.expansions else 0)


def expansion_points(player, village, factor):
    tiles = village.upgraded
    points = sum(village.points_a_field(animal) * n for animal, n in player.fields.items())
    points += len(player.contracts) * village.points_a_contract()[1]
    if "hillside" in tiles:
        points += player.hillside_tiles - (village.readings["hillside-self"] == "others")
    if "artisan" in tiles:
        points += 2 * sum(tiles.values())
    if "builder" in tiles:
        points += 3 * sum(tile.extended for tile in player.tiles)
    if "sea-breese-ii" in tiles:
        points += 2 * sum(tile in box.ALL_WINTER_TILES for tile in tiles)
    if "ianvincible-ii" in tiles:
        points += 2 * factor * player.upgrade_icons
    return points


class Choices:
    """Everything that the player decides, as one programme."""

    def __init__(self, player, table, village):
        self.player, self.table, self.village = player, table, village
        self.model = IntegerProgramme()
        held = box.items_held(player)
        self.has_purple = bool(held["purple", None])
        self.sizes = {Pile(*where): n for where, n in held.items() if where[0] != "purple"}
        if self.has_purple:
            self.sizes |= {Pile(kind, is_purple=True): 1 for kind in village.purple_kinds()}
        self.movable = [pile for pile in self.sizes if village.may_leave(pile)]
        self.drawn_from = defaultdict(dict)
        self.shared_wheat = None
        self.upgrades = {}

    def maximum(self):
        village, model = self.village, self.model
        homes = [] if any(tile.id == "home" for tile in self.player.tiles) else [Tile("home")]
        for tile in (*homes, *self.player.tiles):
            if tile.id in box.ALL_SETS:
                parts = box.ALL_SETS[tile.id][1]
                is_once = "one-set" in village.slips and sum(size for size, _ in parts) > 1
                self.sets(parts, village.points_a_set(tile.id), tile.id, 1 if is_once else 1000)
            elif tile.id in box.ONE_KIND:
                self.one_kind(*box.ONE_KIND[tile.id])
            elif tile.id in box.STORAGE:
                self.storage(tile)
            elif tile.id in box.UPGRADABLE and tile.id != "sheep-shelter":
                self.free_upgrade(tile)
        filled, unfilled = village.points_a_contract()
        for contract in self.player.contracts:
            self.sets(box.contract_parts(contract), filled - unfilled, most=1)
        if village.is_farm:
            self.animals()
        if "flipper-ii" in village.upgraded and box.extensions_built(self.table) < box.EXTENSIONS:
            self.free_extension()
        if self.upgrades:
            model.at_most(self.upgrades, 1)
        self.draw([it for it in self.movable if village.points_if_unused(it)], 1, is_used=False)
        for pile, row in self.drawn_from.items():
            model.at_most(row, 1 if pile == "purple" else self.sizes[pile])
        return model.maximum()

    def draw(self, piles, points=0, is_used=True):
        """A variable for each pile: how many of its items go here."""
        row = {}
        for pile in piles:
            bonus = self.village.bonus_if_used(pile) if is_used else 0
            amount = self.model.variable(self.sizes[pile], points + bonus)
            row[amount] = self.drawn_from["purple" if pile.is_purple else pile][amount] = 1
        return row

    def fitting(self, kinds):
        return [pile for pile in self.movable if self.village.stands_for(pile, kinds)]

    def most_in(self, row):
        return sum(self.model.most[amount] for amount in row)

    def sets(self, parts, points, tile=None, most=1000):
        shares = tile in box.WHEAT_SETS and self.village.readings["wheat-once"] == "twice"
        rows = [
            (
                size,
                self.wheat_again()
                if shares and kinds == ("wheat",)
                else self.draw(self.fitting(kinds)),
            )
            for size, kinds in parts
        ]
        sets = self.model.variable(min(most, *(self.most_in(row) // n for n, row in rows)), points)
        for size, row in rows:
            self.model.exactly(row | {sets: -size}, 0)

    def wheat_again(self):
        """Some of the wheat that is set aside for both tiles."""
        if self.shared_wheat is None:
            self.shared_wheat = self.draw(self.fitting(("wheat",)))
        some = self.model.variable(self.most_in(self.shared_wheat))
        self.model.at_most({some: 1} | dict.fromkeys(self.shared_wheat, -1), 0)
        return {some: 1}

    def one_kind(self, points, kinds):
        chosen = {kind: self.model.variable(1) for kind in kinds}
        self.model.at_most(dict.fromkeys(chosen.values(), 1), 1)
        for kind, is_chosen in chosen.items():
            self.only_if(is_chosen, self.draw(self.fitting((kind,)), points))

    def only_if(self, switch, row):
        self.model.at_most(row | {switch: -self.most_in(row)}, 0)

    def free_upgrade(self, tile):
        """The variable that says that Flipper upgrades this tile, if it may."""
        if "flipper" not in self.village.upgraded or tile.upgraded:
            return None
        basic, upgraded = box.printed(tile)
        artisan = 2 if "artisan" in self.village.upgraded else 0
        is_flipped = self.model.variable(1, upgraded - basic + artisan)
        self.upgrades[is_flipped] = 1
        return is_flipped

    def better_rate(self, tile):
        is_flipped = self.free_upgrade(tile)
        return is_flipped if self.village.readings["flipper-storage"] == "counts" else None

    def storage(self, tile):
        rates = box.STORAGE[tile.id][1]
        storable = [pile for pile in self.sizes if self.village.scores_on_storage(pile, tile.id)]
        self.draw(storable, rates[tile.upgraded])
        if (is_flipped := self.better_rate(tile)) is not None:
            self.only_if(is_flipped, self.draw(storable, rates[1]))

    def free_extension(self):
        builder = 3 if "builder" in self.village.upgraded else 0
        for tile in self.player.tiles:
            if tile.upgraded and not tile.extended:
                self.upgrades[self.model.variable(1, box.printed(tile)[1] + builder)] = 1

    def purple(self, points):
        placed = self.model.variable(int(self.has_purple), points)
        self.drawn_from["purple"][placed] = 1
        return placed

    def animals(self):
        """More fields than those given: one for the purple marker, and the shelter's."""
        player, model = self.player, self.model
        shelter = next((tile for tile in player.tiles if tile.id == "sheep-shelter"), None)
        for animal in box.ANIMALS:
            more = {self.purple(self.village.points_a_field(animal)): 1}
            if animal == "sheep" and shelter:
                more[self.shelter(shelter)] = 1
            if player.all_fields is not None:
                model.at_most(more, player.all_fields - player.fields.get(animal, 0))

    def shelter(self, tile):
        """Returns the variable that says that one of its sheep scores the field."""
        model = self.model
        on_field = model.variable(1, self.village.points_a_field("sheep"))
        sheep = {model.variable(tile.sheep + 1, tile.rate[tile.upgraded] or 0): 1}
        if (is_flipped := self.better_rate(tile)) is not None:
            at_new_rate = model.variable(tile.sheep + 1, tile.rate[1] or 0)
            self.only_if(is_flipped, {at_new_rate: 1})
            model.at_most(sheep | {is_flipped: tile.sheep + 1}, tile.sheep + 1)
            sheep[at_new_rate] = 1
        if self.village.readings["purple-shelter"] == "allowed":
            sheep[self.purple(0)] = -1
        model.at_most(sheep | {on_field: 1}, tile.sheep)
        return on_field

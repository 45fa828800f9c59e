"""Random Keyflower villages with The Farmers and The Merchants: usual, odd and crowded ones.

The figures and contracts here are what one online implementation reports. They make the tests
lifelike, and the product must never rely on them.
"""

import re

from scorers.keyflower import Animal, AnyItem, Expansion, Item, Player, Table, Tile
from tests.reference import keyflower_box as box
from tests.reference.generators import keyflower as base
from tests.reference.generators.chance import handful, sometimes

BOTH = frozenset(Expansion)
ICONS = {icon.value: icon for icon in (*Item, *AnyItem)}
UPGRADED_POINTS = dict(zip(box.AS_SEEN, (3, 3, 5, 3, 7, 3, 10, 5, 7), strict=True))
CONTRACTS = """
    4blue 4red 4yellow 2green 2blue+4worker 2red+4worker 2yellow+4worker 1green+4worker
    2blue+2red+1worker 2red+2yellow+1worker 2yellow+2blue+1worker 1blue+1red+1yellow+1green 1purple
    1saw+1wood 1pick+1stone 1anvil+1iron 1saw+2resource 1pick+2resource 1anvil+2resource
    1saw+1skill 1pick+1skill 1anvil+1skill 1anvil+1pick+1saw 3wood 3stone 3iron 2gold
    2wood+2stone 2wood+2iron 2stone+2iron 2wood+2resource 2stone+2resource 2iron+2resource
    1gold+2resource 1wood+1stone+1iron 1gold+1skill
"""


def contract(text):
    return {ICONS[icon]: int(count) for count, icon in re.findall(r"(\d+)([a-z]+)", text)}


def lifelike_contracts(rng, count):
    return tuple(map(contract, rng.sample(CONTRACTS.split(), count)))


def invented_contracts(rng, count, icons=(*Item, *AnyItem), most_items=6):
    """Any icons together, so that one contract may join every family."""
    return tuple(
        handful(rng, rng.sample(icons, rng.randint(1, 4)), rng.randint(1, most_items))
        for _ in range(count)
    )


def lifelike_tile(rng, id):
    tile = Tile(id, id in box.UPGRADABLE and sometimes(rng, 0.45))
    if id == "sheep-shelter":
        return tile._replace(rate=(1, 2), sheep=rng.randint(0, 8))
    if id == "paddock":
        tile = tile._replace(transport=(3, 3))
    return tile._replace(points=(0, UPGRADED_POINTS[id])) if id in box.AS_SEEN else tile


def usual_village(rng):
    """A usual base village, some of whose tiles came from the expansions, with a few contracts."""
    player = base.usual_village(rng)
    ids = rng.sample((*box.FARM_TILES, *box.TRADE_PRINTED), rng.randint(1, 3))
    ids += rng.sample(box.FARM_WINTER_TILES + box.TRADE_WINTER_TILES, rng.randint(1, 2))
    ids += [rng.choice(box.FARM_BOATS)] if sometimes(rng, 0.3) else []
    tiles = [
        tile
        for tile in player.tiles
        if tile.id in ("home", *box.WINTER_BOATS) or sometimes(rng, 0.7)
    ]
    if sometimes(rng, 0.5):
        tiles = [tile for tile in tiles if tile.id not in box.WINTER_BOATS]
        ids.append(rng.choice(box.TRADE_BOATS))
    tiles += (lifelike_tile(rng, id) for id in ids)
    player = player._replace(
        tiles=tuple(it._replace(extended=it.upgraded and sometimes(rng, 0.25)) for it in tiles),
        items={**player.items, Item.WHEAT: rng.randint(0, 8)},
        fields=handful(rng, tuple(Animal), rng.randint(0, 7)),
        hillside_tiles=rng.randint(2, 9),
        contracts=lifelike_contracts(rng, rng.randint(1, 5)),
        upgrade_icons=rng.randint(1, 5),
    )
    return Table((player,), BOTH)


def crowded_village(rng, contracts, share=1.0, kept=1.0):
    """Every scoring tile, or the part `kept`, with this share of the whole supply."""
    supply = {Item(it): most for it, most in (box.SUPPLY | {"wheat": 30}).items()}
    items = {it: min(n, round(n * share * rng.uniform(1, 1.5))) for it, n in supply.items()}
    tiles = [Tile(rng.choice(("flipper", "flipper", "white-wind", "white-wind-ii")))]
    for id in box.STORAGE:
        stored = {it: rng.randint(0, items[it] // 4) for it in base.RESOURCES}
        items |= {it: items[it] - count for it, count in stored.items()}
        tiles.append(Tile(id, sometimes(rng, 0.2), stored))
    ids = [id for id in (*box.ALL_WINTER_TILES, "sheep-shelter") if sometimes(rng, kept)]
    ids += [id for id in ("boat-3b", "boat-5b") if sometimes(rng, 0.5)]
    tiles += (lifelike_tile(rng, id) for id in ids)
    items[Item.PURPLE] = 1
    return Table((Player("Ana", tuple(tiles), items, hillside_tiles=5, contracts=contracts),), BOTH)


def draft(rng):
    size = rng.random()
    if size < 0.2:
        return usual_village(rng)
    if size < 0.23:
        deal = rng.choice((lifelike_contracts, invented_contracts))
        share, kept = rng.choice((0.1, 0.2, 0.4, 1)), rng.choice((0.4, 0.7, 1))
        return crowded_village(rng, deal(rng, rng.randint(6, 12)), share, kept)
    return odd_table(rng)


def odd_table(rng):
    """An odd base table with either expansion or both dealt over it. A few are impossible."""
    expansions = rng.choice((BOTH, BOTH, BOTH, *(frozenset({it}) for it in Expansion)))
    players = base.draft(rng).players
    share = rng.choice((0.3, 0.6, 1))
    pool = [id for id, of in box.BOX_OF.items() if of in expansions or sometimes(rng, 0.001)]
    ids = [
        id for id in pool if id not in box.FARM_BOATS + box.TRADE_BOATS and sometimes(rng, share)
    ]
    ids += [id for id in (rng.choice(("boat-5a", "boat-5b", "boat-5b")), "boat-6a") if id in pool]
    seats = rng.choices(range(len(players)), k=len(ids))
    boats = [id for id in rng.sample(box.TRADE_BOATS, len(box.TRADE_BOATS)) if id in pool]
    orders = rng.sample(range(1, 7), 6)
    dealt = []
    for seat, player in enumerate(players):
        tiles = [
            *player.tiles,
            *(odd_tile(rng, id) for id, to in zip(ids, seats, strict=True) if to == seat),
        ]
        if boats and sometimes(rng, 0.45):
            tiles = [*(it for it in tiles if it.id not in box.WINTER_BOATS), Tile(boats.pop())]
        player = player._replace(
            tiles=tuple(tiles), boat_order=rng.choice((None, orders[seat % 6], orders[seat % 6]))
        )
        if Expansion.FARMERS in expansions:
            player = with_farm(rng, player)
        dealt.append(
            with_trade(rng, player, expansions) if Expansion.MERCHANTS in expansions else player
        )
    if sometimes(rng, 0.1):  # bare villages, which tie
        dealt = [Player(it.name, boat_order=it.boat_order, extra=rng.randint(0, 1)) for it in dealt]
    return Table(tuple(dealt), expansions)


def odd_tile(rng, id):
    def seen(most):
        return tuple(None if sometimes(rng, 0.02) else rng.randint(0, most) for _side in range(2))

    tile = lifelike_tile(rng, id)
    if id == "sheep-shelter":
        return tile._replace(rate=seen(4), sheep=rng.choice((0, 1, 2, 6)))
    if id == "paddock":
        tile = tile._replace(transport=seen(5))
    return tile._replace(points=seen(10)) if id in box.AS_SEEN else tile


def with_farm(rng, player):
    fields = handful(rng, tuple(Animal), rng.choice((0, 3, 9)))
    if is_tight := sometimes(rng, 0.4):
        fields = dict.fromkeys(Animal, rng.randint(0, 2)) | {Animal.SHEEP: rng.randint(0, 1)}
    return player._replace(
        items={**player.items, Item.WHEAT: rng.randint(0, rng.choice((1, 4, 12, 30)))},
        fields=fields,
        all_fields=max(fields.values()) + sometimes(rng, 0.4) if is_tight else None,
        hillside_tiles=None if sometimes(rng, 0.01) else rng.randint(1, 12),
        river_boats=player.river_boats and rng.randint(0, 9) + sometimes(rng, 0.05),
    )


def with_trade(rng, player, expansions):
    count = rng.choice((0, 1, 2, 3, 5, 8))
    icons = [it for it in ICONS.values() if it != "wheat" or Expansion.FARMERS in expansions]
    contracts = (
        lifelike_contracts(rng, count)
        if sometimes(rng, 0.6)
        else invented_contracts(rng, count, icons)
    )
    chance = rng.choice((0, 0.3, 0.9))
    return player._replace(
        tiles=tuple(
            it._replace(extended=sometimes(rng, chance if it.upgraded else 0.0005))
            for it in player.tiles
        ),
        contracts=contracts + contracts[: rng.choice((0, 0, 0, 2))],
        upgrade_icons=None if sometimes(rng, 0.02) else rng.randint(1, 9),
    )

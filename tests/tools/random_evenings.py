"""Seeded evenings of the four group games, of the size that people play.

`python -m tests.tools.random_evenings [SEED]` prints one of each. The harvest figures are invented.
"""

import sys
from collections import Counter
from random import Random

NAMES = ("Ana", "Luis", "Marta", "Kenji")


def evening(game_id: str, rng: Random) -> list[str]:
    """The lines of one whole, legal play, without its `@game` line."""
    return _EVENINGS[game_id](rng)


def _counted(rng, kinds, total):
    return [f"{count}{kind}" for kind, count in Counter(rng.choices(kinds, k=total)).items()]


def _line(name, words):
    return " ".join([f"{name}:", *words])


_BALCONIES = ("rgb", "rrg", "ggb", "bbr", "bxxx", "rxxx", "gxx", "xxyy")


def _patios(rng):
    lines = []
    for number in (1, 2, 3):
        has_tub = rng.choice([*NAMES[:3], None])
        for name in NAMES[:3]:
            counts = {colour: rng.choice((0, 1, 1, 2, 2, 3, 3, 4, 5)) for colour in _POTS}
            words = [f"{count}{colour}" for colour, count in counts.items() if count] or ["2red"]
            if rng.random() < 0.4:
                words.append(f"balcony:{rng.choice(_BALCONIES)}")
            if name == has_tub:
                words.append("tub")
            if number == 3 and rng.random() < 0.4:
                words.append("coins:1")
            lines.append(_line(name, words))
    return lines


_POTS = ("red", "green", "blue")
_OBJECTS = ("candle", "skull", "flower", "sweet", "portrait", "toy", "bottle", "bread")
_CARDS = ("pink", "green", "purple", "yellow")


def _patzcuaro(rng):
    colour_set = f"6 {' '.join(rng.sample(_CARDS, 3))}"
    two_petals = rng.choice([colour_set] * 4 + ["yellow-penalty", "no-yellow"])
    lines = [f"@objects {' '.join(rng.sample(_OBJECTS, 3))}", f"@colours {two_petals}"]
    for name in NAMES[:3]:
        words = []
        for cards in (4, 3, rng.choice((1, 2))):
            kinds = rng.sample(_OBJECTS, cards + 2)
            words += _counted(rng, kinds, 3 * cards + rng.randint(-1, 1))
            words += [*_counted(rng, _CARDS, cards), "/"]
        words[-1] = f"levels:{rng.choice((0, 1, 1, 2, 2, 3))}"
        if rng.random() < 0.15:
            words.append("flipped")
        lines.append(_line(name, words))
    return lines


_RICE_A_HEX = {"clean": 10, "insect": 8, "weed": 6, "infested": 4}


def _rice_paddy(rng):
    lines = [
        f"@harvest {ink} {row} {' '.join(str(rice * hexes // part) for hexes in range(1, 7))}"
        for ink, part in (("black", 1), ("grey", 2))
        for row, rice in _RICE_A_HEX.items()
    ]
    spirits = rng.sample(range(1, 41), 18)
    for number in range(1, 8):
        lines.append(f"@round {number}")
        for name in NAMES[:3]:
            words = [f"spirits:{spirits.pop()}"] if number < 7 else []
            sizes = [rng.randint(1, 3) for _ in range(rng.randint(1, 2))] if number > 1 else []
            words += (f"{size}{rng.choice(('', '', '', 'i', 'i', 'w', 'f'))}" for size in sizes)
            if 1 < number < 7 and rng.random() < 0.35:
                words.append(f"goal:{rng.choice((10, 15))}")
            if 1 < number < 6 and rng.random() < 0.75:
                words.append(f"spent:{rng.randint(3, 6)}")
            lines.append(_line(name, words))
    return lines


_VILLAGE = """alehouse apprentice-hall gold-mine key-mine keystone-quarry keywood miner peddler
    quarryman stable woodcutter workshop brewer carpenter farrier hiring-fair mason smelter store
    tavern barn blacksmith fair forge goldsmith inn sawmill sculptor stone-yard timber-yard
    wainwright well"""
_WINTER = """apothecary craftsmans-guild jeweller key-guild key-market keythedral mercers-guild
    scholar scribes village-hall watermill windmill"""
_STORES = {"barn": "stone", "blacksmith": "iron", "stone-yard": "stone", "timber-yard": "wood"}


def _keyflower(rng):
    village, winter = rng.sample(_VILLAGE.split(), 24), rng.sample(_WINTER.split(), 8)
    by_count = [f"sea-breese:{rng.randint(1, 4)}", f"sea-bastion:{rng.randint(3, 7)}"]
    boats = rng.sample(["keyflower", "flipper", "ianvincible", "white-wind", *by_count], 4)
    summer = rng.sample("1234", 4)
    without_turn_order, has_purple = rng.choice(NAMES), rng.choice(NAMES)
    lines = []
    for name in NAMES:
        words = [rng.choice(("home", "home+"))]
        for tile in (village.pop() for _ in range(rng.randint(5, 6))):
            stored = f":{rng.randint(2, 5)}{_STORES[tile]}" if tile in _STORES else ""
            words.append(tile + rng.choice(("", "+")) + stored)
        words += [winter.pop(), winter.pop()]
        if rng.random() < 0.75:
            words.append(f"boat:{summer.pop()}{rng.choice('ab')}")
        words.append(boats.pop())
        if name != without_turn_order:
            words.append(f"turn-order:{rng.randint(1, 4)}")
        words += _counted(rng, ("wood", "stone", "iron", "gold"), rng.randint(2, 6))
        words += _counted(rng, ("anvil", "pick", "saw"), rng.randint(1, 6))
        words += _counted(rng, ("red", "blue", "yellow", "green"), rng.randint(2, 8))
        if name == has_purple:
            words.append("purple")
        lines.append(_line(name, words))
    return lines


def with_expansions(lines: list[str], rng: Random) -> list[str]:
    """A Keyflower evening with The Farmers and The Merchants added."""
    winter = rng.sample(_EXPANDED_WINTER.split(), len(lines))
    expanded = ["@with farmers merchants"]
    for line, tile in zip(lines, winter, strict=True):
        fields = "+".join(_counted(rng, ("sheep", "pig", "cow"), rng.randint(1, 4)))
        words = [tile, f"fields:{fields}", f"{rng.randint(1, 4)}wheat"]
        for _contract in range(rng.randint(1, 3)):
            words.append(f"contract:{'+'.join(_counted(rng, _CONTRACT_ITEMS, 3))}")
        home = rng.choice(("home+ ", "home++ "))
        expanded.append(" ".join([line.replace("home+ ", home), *words]))
    return expanded


_EXPANDED_WINTER = "bakery granary dairy weaver truffle-orchard hillside:5 artisan builder muleteer"
_CONTRACT_ITEMS = ("wood", "stone", "iron", "resource", "saw", "skill", "red", "blue", "worker")
_EVENINGS = {
    "patios": _patios,
    "patzcuaro": _patzcuaro,
    "rice-paddy": _rice_paddy,
    "keyflower": _keyflower,
}
GAMES = tuple(_EVENINGS)

if __name__ == "__main__":
    seeded = Random(sys.argv[1] if sys.argv[1:] else 0)
    for game in GAMES:
        print(f"@game {game}", *evening(game, seeded), "", sep="\n")

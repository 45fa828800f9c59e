"""Random Pátzcuaro tables, a few of them impossible."""

from scorers.patzcuaro import Colour, ColourSet, Item, Level, Player, Table, Yellow
from tests.reference.generators.chance import extra, handful, names, sometimes

ITEMS, COLOURS = tuple(Item), tuple(Colour)
PYRAMIDS = ((), (1,), (4,), (2, 1), (3, 2), (4, 3), (3, 2, 1), (4, 2, 1), (4, 3, 1), (4, 3, 2))


def draft(rng):
    # With few kinds in play, levels compete for them and objectives are met.
    kinds = sorted(rng.sample(ITEMS, rng.randint(2, 8)), key=ITEMS.index)
    two_petals = tuple(two_petal(rng) for _ in range(rng.choice((0, 0, 1, 1, 1, 2))))
    condition = Level(
        handful(rng, kinds, rng.randint(0, 2)), handful(rng, COLOURS, rng.randint(0, 1))
    )
    three_petals = condition if any(condition) and sometimes(rng, 0.7) else None
    colour_chance = 0.99 if two_petals or (three_petals and three_petals.cards) else 0.5
    players = []
    for name in names(rng, 4):
        if players and sometimes(rng, 0.25):
            players.append(lookalike(rng, rng.choice(players), name))
        else:
            players.append(player(rng, name, kinds, colour_chance))
    one_petal = tuple(rng.choices(kinds, k=3)) if sometimes(rng, 0.7) else ()
    return Table(tuple(players), one_petal, two_petals, three_petals)


def two_petal(rng):
    if sometimes(rng, 0.4):
        return rng.choice(tuple(Yellow))
    return ColourSet(rng.randint(2, 8), tuple(rng.choices(COLOURS, k=rng.randint(1, 4))))


def player(rng, name, kinds, colour_chance):
    shape = rng.choice(PYRAMIDS)
    if sometimes(rng, 0.04):
        shape = (rng.randint(0, 5), rng.randint(0, 4), rng.randint(1, 3))
    levels = tuple(level(rng, cards, kinds, colour_chance) for cards in shape)
    met = rng.randint(0, len(levels)) + sometimes(rng, 0.05) if sometimes(rng, 0.2) else None
    return Player(name, levels, sometimes(rng, 0.3), met, extra(rng))


def level(rng, cards, kinds, colour_chance):
    objects = rng.randint(98, 101) if sometimes(rng, 0.003) else rng.randint(cards, 4 * cards)
    colours = handful(rng, COLOURS, cards) if sometimes(rng, colour_chance) else {}
    return Level(handful(rng, kinds, objects), colours)


def lookalike(rng, other, name):
    """The same altar, perhaps with one more object, so that both tie-breaks come up."""
    if not other.levels or sometimes(rng, 0.4):
        return other._replace(name=name)
    base, kind = other.levels[0], rng.choice(ITEMS)
    base = base._replace(items={**base.items, kind: base.items.get(kind, 0) + 1})
    return other._replace(name=name, levels=(base, *other.levels[1:]))

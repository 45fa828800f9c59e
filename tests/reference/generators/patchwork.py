"""Random Patchwork tables, a few of them impossible."""

from scorers.patchwork import Automa, Person, Table
from tests.reference.generators.chance import extra, names, sometimes


def draft(rng):
    # Small figures make ties.
    scale = rng.choice((1, 3, 40))
    players = [person(rng, name, scale) for name in names(rng, 2)]
    level = None
    if sometimes(rng, 0.6):
        players[rng.randrange(len(players))] = automa(rng, scale)
        level = rng.choice((None, 0, 6)) if sometimes(rng, 0.03) else rng.randint(1, 5)
    for claim in ("special_tile", "first"):
        for _ in range(sometimes(rng, 0.6) + sometimes(rng, 0.05)):
            seat = rng.randrange(len(players))
            players[seat] = players[seat]._replace(**{claim: True})
    return Table(tuple(players), level)


def person(rng, name, scale):
    empty = rng.choice((32, 33, 81, 82)) if sometimes(rng, 0.05) else rng.randint(0, scale // 2)
    buttons = rng.randint(0, scale)
    return Person(name, given(rng, buttons, 0.99), given(rng, empty, 0.99), extra=extra(rng))


def automa(rng, scale):
    patches = rng.randint(0, scale // 3)
    on_patches = max(0, rng.randint(patches, 2 * patches) - sometimes(rng, 0.1))
    piles = (given(rng, pile, 0.9) for pile in (rng.randint(0, scale), patches, on_patches))
    return Automa("Automa", *piles, extra=extra(rng))


def given(rng, figure, chance):
    return figure if sometimes(rng, chance) else None

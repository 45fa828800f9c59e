"""Random Patios tables, a few of them impossible."""

from scorers.patios import Balcony, Colour, Patio, Player, Table, Variant
from tests.reference.generators.chance import extra, handful, names, sometimes

COLOURS = tuple(Colour)
CLAY_GROUPS = ((), (), (1,), (2,), (3,), (4,), (1, 1), (2, 1), (2, 2), (1, 1, 1), (2, 2, 2))


def draft(rng):
    variants = frozenset(variant for variant in Variant if sometimes(rng, 0.25))
    seated = names(rng, 5)
    rounds = rng.randint(0, 3 + (Variant.LONG in variants)) + sometimes(rng, 0.03)
    tub_chance = 0.02 if Variant.PLAYGROUND in variants else 0.8
    tub_owners = [
        rng.choices(seated, k=sometimes(rng, tub_chance) + sometimes(rng, 0.01))
        for _ in range(rounds)
    ]
    players = []
    for name in seated:
        played = tub_owners[: rng.randint(0, rounds)] if sometimes(rng, 0.1) else tub_owners
        players.append(
            Player(
                name,
                tuple(patio(rng, name in owners) for owners in played),
                trios=colours(rng, rng.choice((0, 0, 0, 1, 2, 3, 6))),
                points=rng.choice((0, 0, 0, 0, 1, 2, 14)),
                coins=rng.choice((0, 0, 0, 1, 1, 2)),
                extra=extra(rng),
            )
        )
    return Table(tuple(players), variants)


def colours(rng, count):
    return tuple(sorted(rng.choices(COLOURS, k=count), key=COLOURS.index))


def patio(rng, has_tub):
    # Bare trios win no point tokens, so they are what makes works break one.
    is_lean = sometimes(rng, 0.4)
    if is_lean:
        pots = {c: n for c in COLOURS if (n := rng.choice((0, 0, 3, 3, 3, 2 if has_tub else 1)))}
    else:
        pots = handful(rng, COLOURS, rng.randint(0, 26 if sometimes(rng, 0.03) else 9))
    balconies = 0 if is_lean else rng.choice((0, 0, 1, 1, 2, 3, 4))
    works = sometimes(rng, 0.6 if is_lean else 0.2)
    return Patio(
        pots,
        balconies=tuple(balcony(rng) for _ in range(balconies)),
        met_balconies=(rng.randint(2, 5),) if sometimes(rng, 0.1) else (),
        tub=has_tub,
        tub_colour=rng.choice(COLOURS) if has_tub and sometimes(rng, 0.3) else None,
        works=works,
        trio_to_break=rng.choice(COLOURS) if works and sometimes(rng, 0.2) else None,
    )


def balcony(rng):
    clay = rng.choice(CLAY_GROUPS)
    return Balcony(colours(rng, rng.randint(0, 2) if clay else rng.randint(2, 4)), clay)

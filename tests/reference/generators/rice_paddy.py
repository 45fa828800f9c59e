"""Random Rice Paddy tables, a few of them impossible. Every harvest figure here is invented."""

from itertools import product

from scorers.rice_paddy import Cell, Ink, Paddy, Player, Row, Table, Turn
from tests.reference.generators.chance import extra, names, sometimes

SCORING_SPIRITS = (7, 8, 14, 17, 19, 21, 36, 37, 38, 39, 40)
OTHER_SPIRITS = tuple(spirit for spirit in range(1, 41) if spirit not in SCORING_SPIRITS)
# Spirits that only matter together would seldom meet by chance.
COMBINATIONS = ((), (), (7, 8, 17, 21), (8, 17, 36, 40), (14, 19, 37, 38), (7, 17, 21, 39, 40))


def draft(rng):
    rounds = sorted(rng.sample(range(1, 8), rng.randint(1, 7)))
    if sometimes(rng, 0.3):
        rounds = sorted({*rounds, 7})
    deck = [*SCORING_SPIRITS, *rng.sample(OTHER_SPIRITS, 9)]
    rng.shuffle(deck)
    together = rng.choice(COMBINATIONS)
    deck.sort(key=lambda spirit: spirit not in together)
    is_quiet = sometimes(rng, 0.2)
    players = []
    for name in names(rng, 4):
        size = 7 if sometimes(rng, 0.005) else rng.randint(0, 6)
        hand, deck = deck[:size], deck[size:]
        if sometimes(rng, 0.01):
            hand.append(rng.choice((0, 41, *SCORING_SPIRITS)))
        played_in = {spirit: rng.choice(rounds) for spirit in hand}
        turns = {}
        for number in rounds:
            spirits = tuple(spirit for spirit in hand if played_in[spirit] == number)
            if spirits or sometimes(rng, 0.9):
                turns[number] = quiet_turn(rng, spirits) if is_quiet else turn(rng, spirits)
        farmers = rng.randint(0, 21) if sometimes(rng, 0.4) else 10
        players.append(Player(name, turns or {rounds[0]: Turn()}, farmers, extra(rng)))
    rng.shuffle(players)
    return Table(tuple(players), invented_harvest(rng))


def quiet_turn(rng, spirits):
    """So little rice that players tie, and Spirit 14 finds some of them with none."""
    return Turn(spirits, goal=rng.choice((0, 0, 0, 1)))


def turn(rng, spirits):
    return Turn(
        spirits,
        tuple(paddy(rng) for _ in range(rng.choice((0, 1, 1, 2, 2, 3, 4)))),
        rice=rng.randint(0, 60) if sometimes(rng, 0.15) else None,
        goal=rng.randint(1, 20) if sometimes(rng, 0.2) else 0,
        spent=rng.randint(1, 12) if sometimes(rng, 0.2) else 0,
        counted=rng.randint(0, 90) if sometimes(rng, 0.03) else None,
    )


def paddy(rng):
    hexes = 6 if sometimes(rng, 0.001) else rng.randint(1, 5)
    return Paddy(
        hexes,
        fertilised=sometimes(rng, 0.3),
        insects=rng.choice((0, 0, 1, 1, 2, 3)),
        weeds=rng.choice((0, 0, 0, 1, 1, 2)),
        uncut=rng.randint(1, hexes) if sometimes(rng, 0.3) else 0,
    )


def invented_harvest(rng):
    """Either bigger and cleaner pays more, or the figures follow no order at all."""
    is_orderly = sometimes(rng, 0.5)
    rates = dict(zip(Row, sorted(rng.sample(range(2, 12), 4), reverse=True), strict=True))
    figures = {}
    for ink, row, column in product(Ink, Row, range(1, 7)):
        orderly = (rates[row] + 3 * (ink == Ink.GREY)) * column + column * column // 2
        figures[Cell(ink, row, column)] = orderly if is_orderly else rng.randint(0, 60)
    if sometimes(rng, 0.15):
        for unknown in rng.sample(list(figures), rng.randint(1, 4)):
            del figures[unknown]
    return figures

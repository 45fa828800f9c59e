"""Patios by brute force: every Tub colour, trio to break, clay colour and grouping of trios."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from tests.reference.outcome import outcome, require, with_defaults

READINGS = {"clay": ("any-colour", "other-colour", "shared-cards")}
SLIPS = ("flat-works", "trio-pots", "flat-trios", "whole-coins")
SLIPS += ("flat-pots", "two-trios", "any-trios")

COLOURS = ("red", "green", "blue")
POINTS_BY_DIFFERENT_TRIOS = {1: 3, 2: 8, 3: 15}


class Purse(NamedTuple):
    trios: tuple
    points: int
    owed: int = 0
    three_trios: bool = False


def solve(table, readings=None, slips=()):
    check_limits(table)
    clay = with_defaults(READINGS, readings)["clay"]
    sudden_win = "sudden-win" in table.variants
    longest = max(len(player.rounds) for player in table.players)
    totals, standings = [], []
    for player in table.players:
        purse = Purse(player.trios, player.points)
        for number, patio in enumerate(player.rounds, 1):
            endings = list(round_endings(purse, patio, clay, slips))
            require(endings, "the trio to break is not held")
            purse = max(endings, key=lambda p: (sudden_win and p.three_trios, worth(p, slips)))
            if sudden_win and purse.three_trios:
                require(number == longest, "a round follows a sudden win")
        coins = Fraction(player.coins, 1 if "whole-coins" in slips else 2)
        totals.append(worth(purse, slips) + coins + player.extra)
        standings.append((1, 0) if sudden_win and purse.three_trios else (0, totals[-1]))
    return outcome(totals, standings)


def round_endings(purse, patio, clay, slips):
    """Every purse that the round can leave, in the order that settles equal choices."""
    tub_colours = [patio.tub_colour] if patio.tub_colour or not patio.tub else COLOURS
    for tub_colour in tub_colours:
        pots = Counter(patio.pots)
        if patio.tub:
            pots[tub_colour] += 1
        sizes = range(3, 25, 3) if "two-trios" in slips else [3]
        won = [colour for colour in COLOURS for size in sizes if pots[colour] >= size]
        points = purse.points + sum(patio.met_balconies)
        for colour, count in pots.items():
            rate = 2 if colour in won and "flat-pots" not in slips else 1
            points += rate * (count - 3 * won.count(colour))
        points += 3 * len(won) * ("trio-pots" in slips)
        for balcony in patio.balconies:
            if is_met(balcony, pots, clay):
                points += len(balcony.coloured) + sum(balcony.clay)
        collected = Purse((*purse.trios, *won), points, purse.owed, len(set(won)) == 3)
        if patio.works or cards_in(patio) > 8:
            yield from after_works(collected, patio.trio_to_break, slips)
        else:
            yield collected


def after_works(purse, named, slips):
    if "flat-works" in slips:
        yield purse._replace(owed=purse.owed + 2)
    elif purse.points >= 2 or not purse.trios:
        yield purse._replace(points=max(0, purse.points - 2))
    else:
        for colour in [named] if named else COLOURS:
            if colour in purse.trios:
                yield purse._replace(trios=without(purse.trios, [colour]), points=purse.points + 1)


def is_met(balcony, pots, clay):
    for colours in product(COLOURS, repeat=len(balcony.clay)):
        parts = [Counter(balcony.coloured)]
        parts += [Counter({c: size}) for c, size in zip(colours, balcony.clay, strict=True)]
        all_differ = len(set(colours) - set(balcony.coloured)) == len(colours)
        if clay == "other-colour" and not all_differ:
            continue
        needs = parts if clay == "shared-cards" else [sum(parts, Counter())]
        if all(need <= pots for need in needs):
            return True
    return False


def worth(purse, slips):
    trios = tuple(sorted(purse.trios))
    if "flat-trios" in slips:
        in_trios = 3 * len(trios)
    elif "any-trios" in slips:
        in_trios = 15 * (len(trios) // 3) + POINTS_BY_DIFFERENT_TRIOS.get(len(trios) % 3, 0)
    else:
        in_trios = best_grouping(trios)
    return in_trios + purse.points - purse.owed


@cache
def best_grouping(trios):
    return max(
        (
            points + best_grouping(without(trios, group))
            for size, points in POINTS_BY_DIFFERENT_TRIOS.items()
            for group in combinations(set(trios), size)
        ),
        default=0,
    )


def without(trios, removed):
    return tuple((Counter(trios) - Counter(removed)).elements())


def balconies_in(patio):
    return len(patio.balconies) + len(patio.met_balconies)


def cards_in(patio):
    return sum(patio.pots.values()) + balconies_in(patio) + patio.tub


def check_limits(table):
    require(len(table.players) <= 5, "players")
    require(sum(player.coins for player in table.players) <= 5, "coins")
    rounds = 4 if "long" in table.variants else 3
    require(all(len(player.rounds) <= rounds for player in table.players), "rounds")
    for index in range(rounds):
        patios = [player.rounds[index] for player in table.players if index < len(player.rounds)]
        for colour in COLOURS:
            require(sum(patio.pots.get(colour, 0) for patio in patios) <= 17, "pots")
        require(sum(map(balconies_in, patios)) <= 11, "balconies")
        require(sum(patio.tub for patio in patios) <= ("playground" not in table.variants), "Tubs")
        require(all(cards_in(patio) <= 24 for patio in patios), "cards")

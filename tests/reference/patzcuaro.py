"""Pátzcuaro by brute force: every choice of object types, with sets dealt out one by one."""

from collections import Counter
from itertools import combinations, pairwise, product

from tests.reference.outcome import outcome, require, with_defaults

READINGS = {"repeat-types": ("allowed", "once")}
SLIPS = ("added-levels", "forgot-flip", "all-types", "flat-levels")
SLIPS += ("one-petal-once", "two-petals-once", "sets-by-level")
SLIPS += ("colours-by-level", "four-a-level")

MOST_TYPES = (3, 2, 1)
MOST_CARDS = (4, 3, 2)
THREE_PETAL_POINTS = (0, 4, 7, 12)


def solve(table, readings=None, slips=()):
    check_limits(table)
    once = with_defaults(READINGS, readings)["repeat-types"] == "once"
    totals, standings = [], []
    for seat, player in enumerate(table.players):
        objects = [kind for level in player.levels for kind in Counter(level.items).elements()]
        cards = [colour for level in player.levels for colour in Counter(level.cards).elements()]
        total = player.extra
        total += level_points(player.levels, once, slips)
        if table.one_petal:
            by_level = [Counter(level.items).elements() for level in player.levels]
            piles = by_level if "sets-by-level" in slips else [objects]
            sets = sum(sets_in(pile, table.one_petal) for pile in piles)
            total += 5 * (bool(sets) if "one-petal-once" in slips else sets)
        total += sum(two_petal_points(goal, cards, player, slips) for goal in table.two_petals)
        met = levels_met(player, table.three_petals)
        total += three_petal_points(met, slips)
        if player.flipped and "forgot-flip" not in slips:
            total -= 5
        totals.append(total)
        standings.append((total, -len(objects), seat))
    return outcome(totals, standings)


def three_petal_points(met, slips):
    """Of two slips about this objective, the later one holds."""
    slipped = {"added-levels": sum(THREE_PETAL_POINTS[: met + 1]), "four-a-level": 4 * met}
    return [THREE_PETAL_POINTS[met], *(slipped[slip] for slip in slips if slip in slipped)][-1]


def level_points(levels, once, slips):
    rates = (1, 1, 1) if "flat-levels" in slips else (1, 2, 3)
    if "all-types" in slips:
        return sum(n * sum(level.items.values()) for n, level in zip(rates, levels, strict=False))
    return best_choice(levels, once, rates)


def best_choice(levels, once, rates, height=0, taken=frozenset()):
    if height == len(levels):
        return 0
    most, points = MOST_TYPES[height], rates[height]
    shown = levels[height].items
    free = [kind for kind in shown if kind not in taken]
    choices = [choice for size in range(most + 1) for choice in combinations(free, size)]
    values = {choice: points * sum(shown[kind] for kind in choice) for choice in choices}
    if not once:
        return max(values.values()) + best_choice(levels, once, rates, height + 1)
    return max(
        value + best_choice(levels, once, rates, height + 1, taken.union(choice))
        for choice, value in values.items()
    )


def sets_in(pile, wanted):
    left, sets = list(pile), 0
    while True:
        for thing in wanted:
            if thing not in left:
                return sets
            left.remove(thing)
        sets += 1


def two_petal_points(objective, cards, player, slips):
    if objective == "yellow-penalty":
        return -3 * cards.count("yellow")
    if objective == "no-yellow":
        return 0 if "yellow" in cards else 8
    by_level = [Counter(level.cards).elements() for level in player.levels]
    piles = by_level if "colours-by-level" in slips else [cards]
    sets = sum(sets_in(pile, objective.colours) for pile in piles)
    return objective.points * (bool(sets) if "two-petals-once" in slips else sets)


def levels_met(player, condition):
    if player.levels_met is not None:
        return player.levels_met
    if condition is None:
        return 0
    return sum(
        all(level.items.get(kind, 0) >= count for kind, count in condition.items.items())
        and all(level.cards.get(colour, 0) >= count for colour, count in condition.cards.items())
        for level in player.levels
        if is_built(level)
    )


def is_built(level):
    return sum(level.items.values()) + sum(level.cards.values()) > 0


def can_stand(levels):
    """Whether some number of cards on the levels with no colours given makes a pyramid."""
    options = []
    for level, most in zip(levels, MOST_CARDS, strict=False):
        given = sum(level.cards.values())
        counts = range(1, most + 1) if is_built(level) else [0]
        options.append([count for count in counts if given in (0, count)])
    return any(
        all(above == 0 or above < below for below, above in pairwise(counts))
        for counts in product(*options)
    )


def check_limits(table):
    require(len(table.players) <= 4, "players")
    for player in table.players:
        require(len(player.levels) <= 3 and can_stand(player.levels), "not a pyramid")
        built = [level for level in player.levels if is_built(level)]
        require(all(sum(level.items.values()) <= 99 for level in built), "objects")
        require((player.levels_met or 0) <= len(built), "an empty level never counts")
        by_level = table.three_petals and table.three_petals.cards and player.levels_met is None
        if table.two_petals or by_level:
            require(all(level.cards for level in built), "colours are needed")

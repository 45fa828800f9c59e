"""One patio at a round's end: what it collects, what it pays, and the best of its choices."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from scorers.patios.balconies import fewest_to_add
from scorers.patios.rules import Rules
from scorers.patios.table import Colour, Patio
from scorers.patios.tokens import TRIO_CHANGE, Payment, Tokens
from scorers.sheet import ScoreLine, line, total_of

TRIO = 3
POINTS_A_POT = 1
TRIO_SET_RULES = {3: "patios.trio-set", 2: "patios.trio-pair", 1: "patios.trio-single"}


class Outcome(NamedTuple):
    """One way to score a patio. `worth` is what its tokens would score if the game ended now."""

    lines: tuple[ScoreLine, ...]
    tub_colour: Colour | None
    trios_won: tuple[Colour, ...]
    payment: Payment
    worth: int
    wins_at_once: bool


def outcomes(patio: Patio, held: Tokens, rules: Rules, sudden_win: bool) -> list[Outcome]:
    """Every legal way to score the patio, best first; equals come red, green, blue."""
    tub_colours: Sequence[Colour | None] = [None]
    if patio.tub:
        tub_colours = [patio.tub_colour] if patio.tub_colour else list(Colour)

    found = []
    for tub_colour in tub_colours:
        pots = {colour: patio.pots.get(colour, 0) + (colour == tub_colour) for colour in Colour}
        collected = tuple(_collect(patio, pots, tub_colour, rules))
        trios = tuple(colour for colour in Colour for _trio in range(_trios(pots[colour], rules)))
        points = int(total_of(collected))
        richer = Tokens(held.trios + trios, held.points + points, held.owed)
        wins = sudden_win and len(set(trios)) == len(Colour)
        for payment in rules.pay_works(richer) if patio.has_works else [Payment(richer, 0)]:
            if payment.broken and patio.trio_to_break not in (None, payment.broken):
                continue
            left = payment.left
            worth = left.points - left.owed + int(total_of(trio_sets(left.trios, rules)))
            lines = (*collected, *_works(patio, payment))
            found.append(Outcome(lines, tub_colour, trios, payment, worth, wins))
    return sorted(found, key=lambda outcome: (outcome.wins_at_once, outcome.worth), reverse=True)


def trio_sets(trios: Sequence[Colour], rules: Rules) -> Iterator[ScoreLine]:
    """The widest sets first, which is always best."""
    if not rules.sets_need_colours:
        trios = list(islice(cycle(Colour), len(trios)))
    left = Counter(sorted(trios, key=list(Colour).index))
    while left:
        colours, sets = tuple(left), min(left.values())
        points = sets * rules.different_trios[len(colours)]
        yield line(TRIO_SET_RULES[len(colours)], points, colours=colours, sets=sets)
        left -= Counter(dict.fromkeys(colours, sets))


def _trios(pots: int, rules: Rules) -> int:
    return min(pots // TRIO, 1) if rules.one_trio_a_colour else pots // TRIO


def _collect(
    patio: Patio, pots: dict[Colour, int], tub_colour: Colour | None, rules: Rules
) -> Iterator[ScoreLine]:
    if tub_colour:
        yield line("patios.tub", 0, colour=tub_colour, chosen_for_them=not patio.tub_colour)
    for colour, count in pots.items():
        if trios := _trios(count, rules):
            spare = count - trios * TRIO
            points = trios * rules.points_with_trio + spare * rules.pot_past_trio
            yield line("patios.trio", points, colour=colour, pots=count, spare=spare)
        elif count:
            yield line("patios.pots", count * POINTS_A_POT, colour=colour, pots=count)
    for balcony in patio.balconies:
        met = rules.balcony_is_met(balcony, pots)
        lacks = {} if met else fewest_to_add(balcony, pots, rules.balcony_is_met)
        yield line("patios.balcony", balcony.worth * met, balcony=balcony, met=met, lacks=lacks)
    for worth in patio.met_balconies:
        yield line("patios.balcony", worth, balcony=None, met=True)
    if not patio.cards:
        yield line("patios.empty", 0)


def _works(patio: Patio, payment: Payment) -> Iterator[ScoreLine]:
    if payment.broken:
        yield line("patios.broken-trio", TRIO_CHANGE, colour=payment.broken)
    if patio.has_works:
        yield line("patios.works", -payment.paid, implied=not patio.works, cards=patio.cards)

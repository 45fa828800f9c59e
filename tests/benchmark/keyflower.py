"""Keyflower's allocation against HiGHS and a bare command: python -m tests.benchmark.keyflower"""

import random
from functools import partial

from tabulate import tabulate

from companion import games
from companion.core.scoring import evaluate
from scorers import keyflower
from scorers.keyflower.allocation import best_uses
from tests.benchmark import workloads
from tests.benchmark.timing import COMPANION, medians, ratio, scratch_user, seconds, to_the_end
from tests.reference import keyflower_box as box
from tests.reference.generators import keyflower as base
from tests.reference.generators import keyflower_expansions as expansions
from tests.reference.keyflower import best_total

VILLAGES = 500
HANDS = 40
WITH_BOTH = "@with farmers merchants"


def afresh(work):
    """Seconds, with no answer kept from an earlier village."""
    best_uses.cache_clear()
    return seconds(work)


def against_highs(work, tables, goal):
    ours, theirs = medians(
        lambda: sum(afresh(partial(keyflower.score, table)) for table in tables),
        partial(seconds, lambda: [best_total(table.players[0], table) for table in tables]),
        runs=7,
    )
    return ratio(work, "HiGHS", ours / len(tables), theirs / len(tables), goal)


def crowded_line(rng, share):
    """Twelve contracts, every scoring tile, Flipper with all four stores, and this much supply."""
    loose = {item: most - (4 if item in box.RESOURCES else 0) for item, most in box.SUPPLY.items()}
    words = [
        "Ana: flipper purple hillside:7 sheep-shelter:6x1/2 fields:3sheep+2pig+2cow",
        *rng.choice(([], ["boat:3b"], ["boat:5b"], ["boat:3b", "boat:5b"])),
        *(id for id in box.ALL_WINTER_TILES if id != "hillside"),
        *(id + (":1wood+1stone+1iron+1gold" if id in box.STORAGE else "") for id in box.PRINTED),
        *(f"{round(n * share)}{it}" for it, n in (loose | {"wheat": 30}).items() if n > 1),
        *(f"contract:{it}" for it in rng.sample(expansions.CONTRACTS.split(), 12)),
    ]
    return " ".join(words)


def twelve_contracts(work, share):
    rng, game = random.Random(1), games.load("keyflower")
    hands = [[WITH_BOTH, crowded_line(rng, share)] for _ in range(HANDS)]
    worst = max(hands, key=lambda lines: afresh(partial(evaluate, game, lines)))
    ours, bare = medians(
        to_the_end([*COMPANION, "keyflower", "score", *worst]), to_the_end(workloads.BARE_TABLE)
    )
    return ratio(f"12 contracts, {work}, worst of {HANDS}", "bare table", ours, bare, 5)


def rows():
    rng = random.Random(1)
    usual = [keyflower.Table((base.usual_village(rng),)) for _ in range(VILLAGES)]
    yield against_highs("Keyflower, a usual village", usual, 1 / 3)
    usual = [expansions.usual_village(rng) for _ in range(VILLAGES)]
    yield against_highs("Keyflower, a usual expansion village", usual, 1)
    yield twelve_contracts("the whole supply", 1)
    yield twelve_contracts("a fifth of it", 0.2)


if __name__ == "__main__":
    with scratch_user():
        print(tabulate(rows(), ["Work", "Against", "Times", "Ratio", "At most"], floatfmt=".2f"))

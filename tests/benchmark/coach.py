"""The coach against the players' formula: python -m tests.benchmark.coach [--games N] [LEVEL ...]

Both play the same seeded deals on the real engine. Each knows a patch from when it is first on
offer, and a tactical card's back. Patches fit up to 76 squares, and the player takes no 7x7 tile.
"""

import argparse
import statistics
import sys
from random import Random

from tabulate import tabulate

from scorers.patchwork import CARDS, PATCHES, Deck, Side, score
from scorers.patchwork.actions import apply, with_names
from scorers.patchwork.coach import advise
from scorers.patchwork.components import OFFERED, TWO_SQUARE_PATCH, Layout
from scorers.patchwork.deck import next_card
from scorers.patchwork.placer import FITTING_SQUARES
from scorers.patchwork.search import PAYDAYS_LEFT
from scorers.patchwork.solo import Move, Setup, Solo
from tests.benchmark.timing import COMPANION, medians, ratio, to_the_end

GAMES = 200
GOAL_LEVEL, GOAL = 3, 12
TIME_GOAL = 3
FIRST_MOVE = ["@level 3", "@deck normal", "Ana:", "@next 3/2 1/4 2/2/4"]
FINAL_FIGURES = ["@level 3", "Ana: buttons:28 empty:4", "Automa: buttons:10 patches:3"]


def formula(state, next_budget):
    """The best (2 x squares + buttons x incomes left - cost) / time; a pass if that is under 1."""
    you, rates = state.you, {}
    for position, patch in enumerate(state.offer, start=1):
        if patch.cost <= you.buttons and you.covered + patch.squares <= FITTING_SQUARES:
            gain = 2 * patch.squares + patch.buttons * PAYDAYS_LEFT[you.space] - patch.cost
            rates[position] = gain / patch.time
    best = max(rates, key=rates.get, default=None)
    return Move(Side.YOU, best if best and rates[best] >= 1 else None)


def coach(state, next_budget):
    """The first of the advice, with the same randomness as the program gives it."""
    moves = state.legal_moves()
    return advise(state, next_budget)[0].move if moves[1:] else moves[0]


def play(player, seed, level, deck):
    """The player's final margin, and whether they won."""
    others = [patch for patch in PATCHES if patch != TWO_SQUARE_PATCH]
    circle = dict(enumerate([*Random(f"circle {seed}").sample(others, 32), TWO_SQUARE_PATCH], 1))
    state = Solo(Setup(level, deck, Layout.ORIGINAL))
    while state.to_move:
        state = with_names(state, {place: circle[place] for place, _ in state.circle[:OFFERED]})
        card = next_card(seed, state.drawn, deck, state.setup.rules)
        if state.to_move is Side.AUTOMA:
            state = apply(state, state.automa_move(card))
        else:
            back = CARDS[card].budget if deck is Deck.TACTICAL else None
            state = apply(state, player(state, back))
    you, automa = score(state.table("Ana")).players
    return you.total - automa.total, you.rank == 1


def compare(level, deck, games):
    """The coach's mean gain, and a row of the table."""
    cells, margins = [level, deck], []
    for player in (formula, coach):
        own, wins = zip(*(play(player, seed, level, deck) for seed in range(games)), strict=True)
        cells += [_with_error(own), f"{statistics.mean(wins):.0%}"]
        margins.append(own)
    gains = [ours - theirs for theirs, ours in zip(*margins, strict=True)]
    return statistics.mean(gains), [*cells, _with_error(gains)]


def rows():
    """Advice on the first move, which has the longest play-outs, against scoring."""
    advising = to_the_end([*COMPANION, "patchwork", "advise", *FIRST_MOVE])
    scoring = to_the_end([*COMPANION, "patchwork", "score", *FINAL_FIGURES])
    yield ratio("patchwork advise, first move", "score", *medians(advising, scoring), TIME_GOAL)


def _with_error(values):
    return f"{statistics.mean(values):+.1f} ± {statistics.stdev(values) / len(values) ** 0.5:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=[1, 2, 3, 4, 5])
    parser.add_argument("--games", type=int, default=GAMES)
    options = parser.parse_args()
    table, misses_goal = [], False
    for level in options.levels:
        for deck in Deck:
            gain, row = compare(level, deck, options.games)
            print(*row, file=sys.stderr)
            table.append(row)
            misses_goal |= level == GOAL_LEVEL and gain < GOAL
    print(tabulate(table, ["Level", "Deck", "Formula", "Wins", "Coach", "Wins", "Gain"]))
    return misses_goal


if __name__ == "__main__":
    sys.exit(main())

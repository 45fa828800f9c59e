"""The coach on real quilts: python -m tests.benchmark.coach [--deals N] [--log FILE] [ROW ...]

The player always follows the first advice, and `referee.py` runs the game and scores it. A move
that cannot be made stops the benchmark. The coach was trained and tuned on other deals.
"""

import argparse
import json
import statistics
import sys
from pathlib import Path

from tabulate import tabulate

from scorers.patchwork import Deck, Side
from scorers.patchwork.actions import apply, with_names
from scorers.patchwork.coach import advise
from scorers.patchwork.components import OFFERED, Layout
from scorers.patchwork.quilt import Quilt
from scorers.patchwork.solo import Move, Setup, Solo
from tests.benchmark.referee import Game
from tests.benchmark.timing import COMPANION, medians, ratio, to_the_end

DEALS = 400
# The least mean that each row should reach. A row is the patches known, and the level.
GOALS = {
    "offered-3": {"margin": 18, "wins": 0.95},
    "offered-5": {"margin": 0, "wins": 0.5},
    "circle-3": {"margin": 24, "tile": 0.65},
    "circle-5": {"margin": 4, "wins": 0.65},
}
MOST_EMPTY = 3.5
TIME_GOAL = 4
EMPTY_QUILT = "@quilt " + "/".join(Quilt().rows)
FIRST_MOVE = ["@level 3", "@deck normal", "Ana:", EMPTY_QUILT, "@next 3/2 1/4 2/2/4"]
FINAL_FIGURES = ["@level 3", "Ana: buttons:28 empty:4", "Automa: buttons:10 patches:3"]


def play(row, deal):
    """The result of one game, and what the coach expected at each of the Automa's spaces."""
    known, level = row.split("-")
    game = Game(deal, int(level))
    circle = dict(enumerate(game.circle, start=1))
    state = apply(Solo(Setup(int(level), Deck.NORMAL, Layout.ORIGINAL)), Quilt())
    forecasts = []
    while game.turn:
        seen = state.circle if known == "circle" else state.circle[:OFFERED]
        state = with_names(state, {place: circle[place] for place, _ in seen})
        if game.turn == "automa":
            card, position = game.automa_move()
            state = apply(state, Move(Side.AUTOMA, position, card))
        else:
            best = advise(state)[0]
            forecasts.append((game.automa, round(best.margin, 1), round(best.win, 2)))
            game.move(best.move.position, best.cells, best.leather)
            state = apply(apply(state, best.move), Quilt.from_rows(game.rows))
    figures = {"margin": game.margin, "wins": game.is_won, "tile": game.tile == "you"}
    return {"row": row, "deal": deal, **figures, "empty": game.empty, "forecasts": forecasts}


def results(row, deals, log):
    """Games that are already in the log are not played again."""
    lines = log.read_text(encoding="utf-8").splitlines() if log and log.exists() else []
    played = {game["deal"]: game for game in map(json.loads, lines) if game["row"] == row}
    for deal in range(deals):
        if deal not in played:
            played[deal] = play(row, deal)
            if log:
                with log.open("a", encoding="utf-8") as file:
                    print(json.dumps(played[deal]), file=file)
        yield played[deal]


def summary(row, games):
    """A row of the table: each mean with its standard error, and the goals that it misses."""
    formats = {"margin": ".1f", "wins": ".1%", "tile": ".1%", "empty": ".2f"}
    cells, means = [], {}
    for figure, form in formats.items():
        values = [game[figure] for game in games]
        means[figure] = statistics.fmean(values)
        error = statistics.stdev(values) / len(values) ** 0.5
        cells.append(f"{means[figure]:{form}} ± {error:{form}}")
    missed = [figure for figure, least in GOALS[row].items() if means[figure] < least]
    missed += ["empty"] * (means["empty"] > MOST_EMPTY)
    return [row, len(games), *cells, ", ".join(missed)]


def rows():
    """Advice on the first move, with the whole game ahead, against scoring."""
    advising = to_the_end([*COMPANION, "patchwork", "advise", *FIRST_MOVE])
    scoring = to_the_end([*COMPANION, "patchwork", "score", *FINAL_FIGURES])
    yield ratio("patchwork advise, first move", "score", *medians(advising, scoring), TIME_GOAL)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=list(GOALS), help=", ".join(GOALS))
    parser.add_argument("--deals", type=int, default=DEALS)
    parser.add_argument("--log", type=Path, help="keep each game here, and resume from it")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(GOALS):
        parser.error(f"no such row: {', '.join(unknown)}")
    table = [summary(row, list(results(row, options.deals, options.log))) for row in options.rows]
    print(tabulate(table, ["Row", "Deals", "Margin", "Wins", "7x7", "Empty", "Missed"]))
    return any(row[-1] for row in table)


if __name__ == "__main__":
    sys.exit(main())

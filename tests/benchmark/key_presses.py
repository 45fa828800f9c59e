"""Key presses a turn in Patchwork, through the real prompts: python -m tests.benchmark.key_presses

Counts every key of both sides' turns, every patch named, the 7x7 questions and the final
confirmation. The player takes a random patch that they can afford and fit, or passes.
"""

import sys

from tabulate import tabulate

from tests.benchmark.timing import scratch_user
from tests.tools.patchwork_player import PatchworkPlayer
from tests.tools.terminal import Terminal

GAMES = 20
GOAL = 4.5
WAYS = {"the program draws": "1", "real cards": "2"}


def play(seed, cards):
    """Levels, decks and leather layouts take turns."""
    player = PatchworkPlayer(seed)
    with scratch_user(), Terminal("patchwork", "--seed", seed, columns=40) as terminal:
        terminal.answer("Ana", 1 + seed % 5, 1 + seed % 2, cards, 1 + seed // 2 % 2, "")
        for_set_up = terminal.keys_pressed
        player.play(terminal)
        terminal.press(" ")
        return len(player.state.turns), terminal.keys_pressed - for_set_up, terminal.keys_pressed


def main():
    rows = []
    for way, cards in WAYS.items():
        turns, keys, with_set_up = map(
            sum, zip(*(play(seed, cards) for seed in range(GAMES)), strict=True)
        )
        rows.append((way, GAMES, turns, keys, keys / turns, with_set_up / turns))
    print(
        tabulate(rows, ["Cards", "Games", "Turns", "Keys", "A turn", "With set-up"], floatfmt=".2f")
    )
    return any(row[4] > GOAL for row in rows)


if __name__ == "__main__":
    sys.exit(main())

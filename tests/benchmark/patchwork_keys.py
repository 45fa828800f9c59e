"""Keys a turn in Patchwork, through the real forms: python -m tests.benchmark.patchwork_keys

Counts every key of both sides' turns, every patch named, the 7x7 claim and the final confirmation.
The player takes a random patch that they can afford and fit, or passes, and accepts the place that
is suggested. They name every patch that is asked for, although one key would do for a patch
over the card's budget.
"""

import sys

from tabulate import tabulate

from tests.benchmark.timing import scratch_user
from tests.tools.patchwork_player import PatchworkPlayer, latest_game
from tests.tools.terminal import ENTER, Terminal

GAMES = 20
# One key more than a turn took before the quilt was kept.
GOALS = {"the program draws": 4.01, "real cards": 4.75}


def play(seed, way):
    """Levels, decks and leather layouts take turns."""
    level, deck, leather = 1 + seed % 5, 1 + seed % 2, 1 + seed // 2 % 2
    is_real = way == "real cards"
    options = () if is_real else ("--seed", seed)  # a seed says who draws
    with scratch_user(), Terminal("patchwork", *options, columns=40) as terminal:
        terminal.answer(
            "Ana", *([""] if is_real else []), level, deck, 1 + is_real, leather, "", ""
        )
        terminal.press(ENTER)
        for_set_up = terminal.keys_pressed
        player = PatchworkPlayer(seed)
        player.play(terminal)
        terminal.press(" ")
        assert "What now?" in terminal.said
        turns = len(latest_game().turns)
        return turns, terminal.keys_pressed - for_set_up, player.enters_spared, for_set_up


def main():
    rows = []
    for way, goal in GOALS.items():
        played = (play(seed, way) for seed in range(GAMES))
        turns, keys, enters, set_up = map(sum, zip(*played, strict=True))
        rows.append(
            (
                way,
                GAMES,
                turns,
                keys,
                keys / turns,
                goal,
                (keys + enters) / turns,
                (keys + set_up) / turns,
            )
        )
    headings = [
        "Cards",
        "Games",
        "Turns",
        "Keys",
        "A turn",
        "Goal",
        "Needless Enters too",
        "Set-up too",
    ]
    print(tabulate(rows, headings, floatfmt=".2f"))
    return any(row[4] > row[5] for row in rows)


if __name__ == "__main__":
    sys.exit(main())

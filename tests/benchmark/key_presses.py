"""Keys and screens for whole evenings of the group games, through the real forms at 40x24.

python -m tests.benchmark.key_presses [--file PATH] [--json]

Each evening starts with an @game line. Names come from --player and harvest figures are remembered
beforehand; every other key counts, from the first question to leaving the program. Nothing is
pasted, and `tests.tools.typist` says which keys are pressed.
With no file, it plays seeded evenings.
"""

import argparse
import json
import random
import subprocess
import sys
from pathlib import Path

from tabulate import tabulate

from companion import games
from companion.core.scoring import evaluate
from companion.core.titles import find
from companion.log import settings
from companion.notation.words import words_in
from scorers.rice_paddy.spirits import FARMERS_SCORE
from tests.benchmark.timing import scratch_user
from tests.tools import random_evenings
from tests.tools.program import totals_of
from tests.tools.terminal import ROOT, Terminal
from tests.tools.typist import keys_for

SEEDED_EVENINGS = 10
# Keys a fact.
GOALS = {"patios": 3.5, "patzcuaro": 3.0, "rice-paddy": 4.0, "keyflower": 4.5}


def evenings_in(text):
    """Each evening's game and lines."""
    found = []
    for line in text.splitlines():
        if line.startswith("@game "):
            found.append((find(line.split(maxsplit=1)[1]), []))
        elif found:
            found[-1][1].append(line)
    return found


def facts_in(scored):
    """A word is a fact, but for the slashes between levels, rounds and harvest figures."""
    said = (
        line for line in scored.transcript.statements if line.directive not in ("round", "harvest")
    )
    return sum(word.name != "/" for word in words_in(said))


def play(game_id, lines):
    """The keys pressed and the screens seen. Fails unless the totals are those of `score`."""
    scored = evaluate(games.load(game_id), lines)
    saved = [*scored.transcript.canonical_lines, *_assumed_farmers(scored)]
    with scratch_user() as folder:
        expected = json.loads(_run(game_id, "score", "--json", lines=lines))
        if figures := [line for line in saved if line.startswith("@harvest")]:
            _run(game_id, "table", "--file", "-", lines=figures)
        seats = [part for name in scored.names for part in ("--player", name)]
        result = folder / "result.json"
        with Terminal(game_id, *seats, "--json", columns=40, stdout=result) as terminal:
            rulings = [line for line in saved if line.startswith("@ruling")]
            terminal.answer(*rulings)
            opening = [*(f"{name}:" for name in scored.names), *rulings]
            for keys in keys_for(game_id, saved, opening, settings.read()):
                while "Enter: more" in terminal.question:
                    terminal.press("\r")
                assert not terminal.too_wide(), terminal.text
                terminal.press("".join(keys))
            assert terminal.status == 0, terminal.text
        totals = totals_of(json.loads(result.read_text(encoding="utf-8")))
    assert totals == totals_of(expected), (totals, terminal.text)
    return terminal.keys_pressed, terminal.questions_seen, facts_in(scored)


def _assumed_farmers(scored):
    """The forms ask for Spirit 39's farmers, where `score` assumes a number."""
    for player in scored.table.players if scored.game.id == "rice-paddy" else ():
        if FARMERS_SCORE in player.spirits():
            yield f"{player.name}: farmers:{player.farmers}"


def _run(*arguments, lines):
    ran = subprocess.run(
        [sys.executable, "-m", "companion", *arguments],
        input="\n".join(lines).encode(),
        capture_output=True,
        cwd=ROOT,
    )
    assert ran.returncode == 0, ran.stderr.decode()
    return ran.stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path)
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    if asked.file:
        evenings = evenings_in(asked.file.read_text(encoding="utf-8"))
    else:
        seeds = range(SEEDED_EVENINGS)
        evenings = [
            (id, random_evenings.evening(id, random.Random(n))) for id in GOALS for n in seeds
        ]
    counts = [(game_id, *play(game_id, lines)) for game_id, lines in evenings]
    if asked.json:
        print(json.dumps([{"game": id, "keys": keys, "screens": n} for id, keys, n, _ in counts]))
        return 0
    rows = []
    for game_id in dict.fromkeys(id for id, *_counts in counts):
        keys, screens, facts = zip(*(own for id, *own in counts if id == game_id), strict=True)
        worst = max(pressed / count for pressed, count in zip(keys, facts, strict=True))
        rows.append(
            (game_id, len(keys), max(screens), sum(keys) / sum(facts), worst, GOALS[game_id])
        )
    headers = ["Game", "Evenings", "Screens", "Keys a fact", "Worst", "Goal"]
    print(tabulate(rows, headers, floatfmt=".2f"))
    return any(row[4] > row[5] for row in rows)


if __name__ == "__main__":
    sys.exit(main())

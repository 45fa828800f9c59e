"""How often an arbitrary number fits some mistake, and what a claim costs beside a score.

`python -m tests.benchmark.miscounts [EVENINGS] [SEED]` prints both. Each evening gets five totals,
drawn without any mistake in mind from those within 15 of the first player's.
"""

import sys
from random import Random

from tests.benchmark.timing import COMPANION, medians, ratio, scratch_user, to_the_end
from tests.tools.program import Program
from tests.tools.random_evenings import GAMES, evening

OFFSETS = [offset for offset in range(-15, 16) if offset]
CLAIMS_AN_EVENING = 5
FAR_OFF = "Ana=999"  # nothing fits, so every search runs to its end


def arbitrary_claims(game_id, evenings, seed):
    """The answers of `dispute --claim --json`."""
    rng, companion = Random(f"{game_id} {seed}"), Program()
    for _evening in range(evenings):
        lines = evening(game_id, rng)
        total = companion.totals(game_id, "score", *lines)["Ana"]
        claims = [f"--claim=Ana={total + off}" for off in rng.sample(OFFSETS, CLAIMS_AN_EVENING)]
        yield from companion.json(game_id, "dispute", *lines, *claims)["claims"]


def rows():
    """A claim against `score`, whole process, with JSON and on screen."""
    for game_id in GAMES:
        lines = evening(game_id, Random(1))
        for output in ([], ["--json"]):
            ours, theirs = medians(
                to_the_end([*COMPANION, game_id, "dispute", *lines, "--claim", FAR_OFF, *output]),
                to_the_end([*COMPANION, game_id, "score", *lines, *output]),
            )
            yield ratio(" ".join([game_id, "dispute --claim", *output]), "score", ours, theirs, 2)


def _print_fit_rates(evenings=30, seed=0):
    answers = {game_id: list(arbitrary_claims(game_id, evenings, seed)) for game_id in GAMES}
    answers["all"] = [answer for own in answers.values() for answer in own]
    print(f"{'':12}{'numbers':>8}{'any fit':>10}{'a reading or slip':>20}")
    for name, own in answers.items():
        fit, named = (
            sum(bool(answer[key]) for answer in own) / len(own)
            for key in ("candidates", "explained_by")
        )
        print(f"{name:12}{len(own):8}{fit:10.1%}{named:20.1%}")


if __name__ == "__main__":
    with scratch_user():
        _print_fit_rates(*map(int, sys.argv[1:]))
        for row in rows():
            print(*row, sep="  ")

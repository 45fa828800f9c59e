"""How often a planted miscount is found, and what a claim costs beside a score.

`python -m tests.benchmark.miscounts [EVENINGS] [SEED]` prints both, and `--misses` lists those.
"""

import sys
from collections import defaultdict
from random import Random

from tests.benchmark.timing import COMPANION, medians, ratio, scratch_user, to_the_end
from tests.tools.planter import KINDS, place_of, plant
from tests.tools.program import Program
from tests.tools.random_evenings import GAMES, evening, with_expansions

EXPANDED = "expansions"  # Keyflower with both, which is counted apart
PLACES = (1, 3, 5)
FAR_OFF = "Ana=999"  # nothing fits, so every search runs to its end


def trials(sort, evenings, seed):
    """Each kind, what was planted, and the candidates that `dispute --claim --json` gave."""
    rng, companion = Random(f"{sort} {seed}"), Program()
    game_id = "keyflower" if sort == EXPANDED else sort
    for _evening in range(evenings):
        lines = evening(game_id, rng)
        if sort == EXPANDED:
            lines = with_expansions(lines, rng)
        plants = {kind: it for kind in KINDS if (it := plant(game_id, lines, kind, rng))}
        claims = [f"--claim={it.name}={float(it.claimed)}" for it in plants.values()]
        answers = companion.json(game_id, "dispute", *lines, *claims)["claims"]
        for (kind, planted), answer in zip(plants.items(), answers, strict=True):
            yield kind, planted, answer["candidates"]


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


def _print_hit_rates(evenings=100, seed=0, with_misses=False):
    places = defaultdict(list)
    for sort in (*GAMES, EXPANDED):
        for kind, planted, candidates in trials(sort, evenings, seed):
            place = place_of(planted, candidates)
            for group in (sort,) if sort == EXPANDED else (sort, kind, "all"):
                places[group].append(place)
            if with_misses and not (place and place <= max(PLACES)):
                print(sort, kind, planted.what, planted.rules, place)
    print(f"{'':12}{'planted':>8}", *(f"{f'first {most}':>8}" for most in PLACES))
    for group in (*GAMES, *KINDS, "all", EXPANDED):
        found = [sum(bool(it and it <= most) for it in places[group]) for most in PLACES]
        count = len(places[group])
        print(f"{group:12}{count:8}", *(f"{hits / max(count, 1):8.1%}" for hits in found))


if __name__ == "__main__":
    with scratch_user():
        figures = (int(it) for it in sys.argv[1:] if it.isdigit())
        _print_hit_rates(*figures, with_misses="--misses" in sys.argv)
        for row in () if "--misses" in sys.argv else rows():
            print(*row, sep="  ")

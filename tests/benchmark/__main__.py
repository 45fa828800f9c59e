"""Every speed and memory goal, measured side by side in one run: python -m tests.benchmark"""

import compileall
import os
import sys
from functools import partial

from tabulate import tabulate

from companion import games
from companion.core import titles
from companion.core.scoring import evaluate
from tests.benchmark import advice, coach, imports, keyflower, miscounts, phones, workloads
from tests.benchmark.timing import (
    COMPANION,
    medians,
    peak_megabytes,
    peak_megabytes_at_a_question,
    ratio,
    scratch_user,
    seconds,
    to_the_end,
    to_the_first_question,
)
from tests.tools.terminal import ROOT

SCORE = [*COMPANION, "keyflower", "score"]
FEW, SOME, MANY = 10, 1_000, 10_000
MANY_RUNS = 63  # the slowest of seven medians is too noisy with fewer
NOISE = 1.1  # how far from proportional a timing may stray and still count as linear


def whole_commands():
    game = games.load("keyflower")
    villages = workloads.villages_with_roads(100)
    worst = max(villages, key=lambda line: seconds(partial(evaluate, game, [line])))
    cases = {
        "keyflower score, four players": (workloads.FOUR_PLAYERS, 1.15),
        "every tile and the whole supply": (workloads.EVERYTHING, 1.8),
        "worst of 100 Sea Bastion villages": ([worst], 10),
    }
    jobs = [to_the_end([*SCORE, *lines]) for lines, _goal in cases.values()]
    bare, *times = medians(to_the_end(workloads.BARE_TABLE), *jobs)
    for (work, (_lines, goal)), ours in zip(cases.items(), times, strict=True):
        yield ratio(work, "bare table", ours, bare, goal)


def first_questions():
    commands = [[], *([game] for game in titles.TITLES), ["keyflower", "score"]]
    jobs = [to_the_first_question([*COMPANION, *command]) for command in commands]
    bare, *times = medians(to_the_first_question(workloads.BARE_QUESTION), *jobs, runs=MANY_RUNS)
    ours, command = max(zip(times, commands, strict=True))
    yield ratio(
        f"first question, slowest: {' '.join(command) or 'menu'}", "bare question", ours, bare, 1.25
    )


def many_plays(folder, homes, import_times):
    for work, timed in ("history", to_the_end), ("resume", to_the_first_question):
        many, few = medians(*(timed([*COMPANION, work], homes[count]) for count in (MANY, FEW)))
        yield ratio(f"{work}, 10,000 plays", "10 plays", many, few, 1.5)
    for work in ("stats", "export"):
        many, some = medians(
            *(to_the_end([*COMPANION, work], homes[n]) for n in (MANY, SOME)), runs=3
        )
        yield ratio(f"{work}, 10,000 plays", "1,000 plays", many, some, MANY / SOME * NOISE)
    yield ratio(
        "import, 10,000 plays",
        "1,000 plays",
        import_times[MANY],
        import_times[SOME],
        MANY / SOME * NOISE,
    )

    fresh = {**os.environ, "COMPANION_HOME": str(folder / "fresh")}
    peak = max(
        peak_megabytes_at_a_question([*COMPANION, "patchwork"]),
        peak_megabytes([*SCORE, *workloads.EVERYTHING]),
        peak_megabytes([*COMPANION, "import", str(folder / f"{MANY}.txt")], fresh),
        *(
            peak_megabytes([*COMPANION, *command.split()], homes[MANY])
            for command in ("history --json", "stats", "export")
        ),
    )
    yield "peak memory of these commands", "", "MB", round(peak), 60


def main():
    for package in ("companion", "scorers"):  # as installing does
        compileall.compile_dir(ROOT / package, quiet=1)
    with scratch_user() as folder:
        homes, import_times = {}, {}
        for count in (FEW, SOME, MANY):
            path = folder / f"{count}.txt"
            path.write_text(workloads.saved_plays(count), encoding="utf-8")
            homes[count] = {**os.environ, "COMPANION_HOME": str(folder / str(count))}
            import_times[count] = to_the_end([*COMPANION, "import", str(path)], homes[count])()
        to_the_end([*COMPANION, "import", str(folder / f"{FEW}.txt")])()  # a user who has played
        rows = [
            *keyflower.rows(),
            *whole_commands(),
            *first_questions(),
            *many_plays(folder, homes, import_times),
            *advice.rows(),
            *coach.rows(),
            *miscounts.rows(),
            *imports.rows(),
            *phones.rows(),
        ]

    table = [(*row[:4], f"{row[4]:.3g}", "ok" if row[3] <= row[4] else "MISSED") for row in rows]
    print(
        tabulate(table, ["Work", "Against", "Times", "Ratio", "At most", ""], disable_numparse=True)
    )
    return any(row[3] > row[4] for row in rows)


if __name__ == "__main__":
    sys.exit(main())

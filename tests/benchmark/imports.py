"""Importing a BG Stats export, against only loading it: python -m tests.benchmark.imports"""

import os
import shutil
import sys

from tests.benchmark.timing import (
    COMPANION,
    medians,
    peak_megabytes,
    ratio,
    scratch_user,
    to_the_end,
)
from tests.tools.bg_stats import years_of_plays

SIZE, TIMES = 3_000_000, 10
BARE_LOAD = [
    sys.executable,
    "-c",
    "import json, typer\n"
    "def main(path: str): json.load(open(path, encoding='utf-8'))\ntyper.run(main)",
]


def rows():
    """Every play in the files is of one of our games, which is the most work that they can be."""
    with scratch_user() as folder:
        home, small, large = folder / "log", folder / "small.json", folder / "large.json"
        small.write_text(years_of_plays(SIZE), encoding="utf-8")
        large.write_text(years_of_plays(SIZE * TIMES), encoding="utf-8")
        environment = {**os.environ, "COMPANION_HOME": str(home)}

        def into_a_new_log(measure, path):
            shutil.rmtree(home, ignore_errors=True)
            return measure([*COMPANION, "import", str(path)], environment)

        def timed(path):
            return lambda: into_a_new_log(to_the_end, path)()

        ours, bare = medians(timed(small), to_the_end([*BARE_LOAD, str(small)]))
        yield ratio("import, 3 MB of BG Stats", "bare json.load", ours, bare, 3)
        yield ratio(
            "import, 30 MB of BG Stats", "3 MB", *medians(timed(large), timed(small), runs=3), TIMES
        )
        more, less = (into_a_new_log(peak_megabytes, path) for path in (large, small))
        yield "its peak memory", "3 MB", f"{more:.0f} / {less:.0f} MB", round(more / less, 2), TIMES


if __name__ == "__main__":
    for row in rows():
        print(*row, sep="  ")

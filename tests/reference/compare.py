"""Compare `scorers` with the reference solvers: python -m tests.reference.compare"""

import argparse
import sys

from tests.reference.comparisons import (
    REFUSED,
    SUBJECTS,
    Difference,
    compare_automa,
    compare_tables,
)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=175_000, help="over all games")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)

    each, spare = divmod(options.tables, len(SUBJECTS))
    total = 0
    try:
        for place, subject in enumerate(SUBJECTS):
            tally = compare_tables(subject, each + (place < spare), options.seed)
            total += tally.total()
            report(subject, tally.total(), f"tables, {tally[REFUSED]:,} of them refused by both")
        report("total", total, "tables")
        report("automa", compare_automa(options.seed).total(), "decisions")
    except Difference as difference:
        print(f"Difference with --tables {options.tables} --seed {options.seed}:\n{difference}")
        return 1
    print(f"No differences (seed {options.seed}).")
    return 0


def report(subject, count, what):
    print(f"{subject:<11}{count:>10,} {what}", flush=True)


if __name__ == "__main__":
    sys.exit(main())

"""The entry point, of the `companion` script and of `python -m companion`."""

import gc
import sys

# Start-up is mostly imports, whose objects all stay: looking for garbage in them is waste.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    from companion.cli.main import run

    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()

"""The entry point, of the `companion` script and of `python -m companion`."""

import gc
import os
import sys
from contextlib import suppress

# The objects of modules, and of a file that is being read, all stay: searching them is waste.
OBJECTS_BETWEEN_COLLECTIONS = 300_000


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    from companion.cli.main import run

    status = run(sys.argv[1:])
    with suppress(OSError):  # A failure that matters has been reported already.
        sys.stdout.flush()
    # Every file is closed by now, and taking the modules apart would only keep the player waiting.
    os._exit(status)


if __name__ == "__main__":
    main()

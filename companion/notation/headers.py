"""The lines that describe a saved play rather than its table."""

import re

PLAY_HEADERS = ("game", "played", "unfinished", "step", "id")


def marks_an_export(header: str, value: str) -> bool:
    """Whether only a program would write this header: an identity, or a time to the second."""
    return header == "id" or (
        header == "played" and bool(re.fullmatch(r"[\d-]{10}t[\d:]{8}z", value))
    )

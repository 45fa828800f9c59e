"""Finding the player whom someone named."""

from collections.abc import Sequence

from companion.errors import Refusal
from companion.language import _, one_of
from companion.spelling import name_key


def seat_named(names: Sequence[str], typed: str) -> int:
    """By the whole name, or else by one word of it that nobody else has. Raises Refusal."""
    keys, wanted = list(map(name_key, names)), name_key(typed)
    seats = [seat for seat, key in enumerate(keys) if key == wanted]
    seats = seats or [seat for seat, key in enumerate(keys) if wanted in key.split()]
    if len(seats) != 1:
        raise Refusal(_("Nobody here has that name. Use {words}.", words=one_of(names)))
    return seats[0]

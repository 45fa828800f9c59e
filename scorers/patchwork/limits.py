"""What the Patchwork box makes impossible."""

from collections.abc import Iterator

from scorers.faults import Fault, check_counts, check_seats, check_supply, fault
from scorers.patchwork.components import (
    MARKER_BY_LEVEL,
    PATCHES,
    QUILT_SQUARES,
    SPECIAL_TILE_SQUARES,
)
from scorers.patchwork.table import Automa, Person, Table

MOST_PLAYERS = 2
MOST_EMPTY_WITH_TILE = QUILT_SQUARES - SPECIAL_TILE_SQUARES


def check(table: Table) -> list[Fault]:
    """Everything that is impossible about the quilts and piles."""
    players = table.players
    faults = [
        *check_seats(len(players), MOST_PLAYERS),
        *check_supply("one-tile", [player.special_tile for player in players], 1, "7x7"),
        *check_supply("one-first", [player.first for player in players], 1, "first"),
    ]
    if table.level is not None and table.level not in MARKER_BY_LEVEL:
        faults.append(fault("no-such-level", None, "level"))
    for seat, player in enumerate(players):
        faults += _person(player, seat) if isinstance(player, Person) else _automa(player, seat)
    return faults


def _person(player: Person, seat: int) -> Iterator[Fault]:
    yield from check_counts(seat, [player.buttons, player.empty])
    empty = player.empty or 0
    if empty > QUILT_SQUARES:
        yield fault("too-many-empty", seat, "empty", most=QUILT_SQUARES)
    elif player.special_tile and empty > MOST_EMPTY_WITH_TILE:
        yield fault("tile-needs-squares", seat, "7x7", most=MOST_EMPTY_WITH_TILE)


def _automa(automa: Automa, seat: int) -> Iterator[Fault]:
    yield from check_counts(seat, automa.piles.values())
    patches, buttons = automa.patches, automa.patch_buttons
    if patches is not None and patches > len(PATCHES):
        yield fault("too-many-patches", seat, "patches", most=len(PATCHES))
    elif (
        patches is not None
        and buttons is not None
        and (buttons < patches or (buttons and not patches))
    ):
        yield fault("patch-buttons", seat, "patch-buttons", patches=patches, buttons=buttons)

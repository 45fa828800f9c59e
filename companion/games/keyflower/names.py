"""What Keyflower's pieces are called. Names that are printed on the tiles stay English."""

from collections.abc import Mapping
from typing import Any

from companion.language import _
from companion.pieces import Pieces
from scorers.keyflower.designs import Group
from scorers.keyflower.tiles import TILES

PIECES = Pieces("keyflower")


def tile_name(id: str, upgraded: bool = False, extended: bool = False) -> str:
    """With its side, unless that is the basic one."""
    name = PIECES.name(id) if id == "home" else TILES[id].name
    if TILES[id].group is Group.SUMMER_BOAT:
        name = _("Boat {side}", side=id.removeprefix("boat-"))
    if extended:
        return _("{tile} (upgraded, extended)", tile=name)
    return _("{tile} (upgraded)", tile=name) if upgraded else name


def items_text(counts: Mapping[Any, int]) -> str:
    """Things that go together, such as those on one tile."""
    return " + ".join(PIECES.listed(counts)) or _("nothing")

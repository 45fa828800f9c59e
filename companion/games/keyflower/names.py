"""What Keyflower's pieces are called. Names that are printed on the tiles stay English."""

from collections.abc import Mapping
from typing import Any

from companion.language import _, ngettext
from scorers.keyflower.designs import Group
from scorers.keyflower.tiles import TILES


def tile_name(id: str, upgraded: bool = False, extended: bool = False) -> str:
    """With its side, unless that is the basic one."""
    name = _("Home") if id == "home" else TILES[id].name
    if TILES[id].group is Group.SUMMER_BOAT:
        name = _("Boat {side}", side=id.removeprefix("boat-"))
    if extended:
        return _("{tile} (upgraded, extended)", tile=name)
    return _("{tile} (upgraded)", tile=name) if upgraded else name


def counted(item: str, n: int) -> str:
    """So many of an item, an animal or a contract's white icon."""
    return {
        "wood": lambda: ngettext("{n} wood", "{n} wood", n),
        "stone": lambda: ngettext("{n} stone", "{n} stone", n),
        "iron": lambda: ngettext("{n} iron", "{n} iron", n),
        "gold": lambda: ngettext("{n} gold", "{n} gold", n),
        "anvil": lambda: ngettext("{n} anvil", "{n} anvils", n),
        "pick": lambda: ngettext("{n} pick", "{n} picks", n),
        "saw": lambda: ngettext("{n} saw", "{n} saws", n),
        "red": lambda: ngettext("{n} red worker", "{n} red workers", n),
        "blue": lambda: ngettext("{n} blue worker", "{n} blue workers", n),
        "yellow": lambda: ngettext("{n} yellow worker", "{n} yellow workers", n),
        "green": lambda: ngettext("{n} green worker", "{n} green workers", n),
        "purple": lambda: ngettext("{n} purple marker", "{n} purple markers", n),
        "wheat": lambda: ngettext("{n} wheat", "{n} wheat", n),
        "sheep": lambda: ngettext("{n} sheep", "{n} sheep", n),
        "pig": lambda: ngettext("{n} pig", "{n} pigs", n),
        "cow": lambda: ngettext("{n} cow", "{n} cows", n),
        "resource": lambda: ngettext("{n} resource", "{n} resources", n),
        "skill": lambda: ngettext("{n} skill", "{n} skills", n),
        "worker": lambda: ngettext("{n} worker", "{n} workers", n),
        "contract": lambda: ngettext("{n} contract", "{n} contracts", n),
    }[item]()


def items_text(counts: Mapping[Any, int]) -> str:
    """Things that go together, such as those on one tile."""
    return " + ".join(counted(*it) for it in counts.items() if it[1]) or _("nothing")

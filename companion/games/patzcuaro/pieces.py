"""The names of Pátzcuaro's objects, cards and levels."""

from collections.abc import Mapping
from typing import Any

from companion.language import N_, _, ngettext

LEVELS = (N_("Base"), N_("Second level"), N_("Top"))


def level_name(height: int) -> str:
    """0 is the base."""
    return _(LEVELS[height])


def counted(kind: str, n: int) -> str:
    """So many of an object, or of cards of a colour."""
    return {
        "candle": lambda: ngettext("{n} candle", "{n} candles", n),
        "skull": lambda: ngettext("{n} skull", "{n} skulls", n),
        "flower": lambda: ngettext("{n} flower", "{n} flowers", n),
        "sweet": lambda: ngettext("{n} sweet", "{n} sweets", n),
        "portrait": lambda: ngettext("{n} portrait", "{n} portraits", n),
        "toy": lambda: ngettext("{n} toy", "{n} toys", n),
        "bottle": lambda: ngettext("{n} bottle", "{n} bottles", n),
        "bread": lambda: ngettext("{n} bread", "{n} breads", n),
        "pink": lambda: ngettext("{n} pink", "{n} pink", n),
        "green": lambda: ngettext("{n} green", "{n} green", n),
        "purple": lambda: ngettext("{n} purple", "{n} purple", n),
        "yellow": lambda: ngettext("{n} yellow", "{n} yellow", n),
    }[kind]()


def name_of(kind: str) -> str:
    """An object or a colour, with no count."""
    return counted(kind, 1).replace("1", "").strip()


def listed(counts: Mapping[Any, int], between: str = ", ") -> str:
    """Each kind that there is any of, with its count."""
    return between.join(counted(kind, count) for kind, count in counts.items() if count)

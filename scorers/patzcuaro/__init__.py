"""Pátzcuaro: the best objects on each level of an altar, and three objectives."""

from scorers.patzcuaro.advice import advise
from scorers.patzcuaro.limits import check
from scorers.patzcuaro.rules import RULEBOOK
from scorers.patzcuaro.scoring import score
from scorers.patzcuaro.table import Colour, ColourSet, Item, Level, Player, Table, Yellow

__all__ = [
    "RULEBOOK",
    "Colour",
    "ColourSet",
    "Item",
    "Level",
    "Player",
    "Table",
    "Yellow",
    "advise",
    "check",
    "score",
]

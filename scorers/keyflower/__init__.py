"""Keyflower: every tile, with the best allocation of resources, skills and workers."""

from scorers.keyflower.advice import advise
from scorers.keyflower.limits import check
from scorers.keyflower.rules import RULEBOOK
from scorers.keyflower.scoring import score
from scorers.keyflower.table import Animal, AnyItem, Expansion, Item, Player, Table, Tile

__all__ = [
    "RULEBOOK",
    "Animal",
    "AnyItem",
    "Expansion",
    "Item",
    "Player",
    "Table",
    "Tile",
    "advise",
    "check",
    "score",
]

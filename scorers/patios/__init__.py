"""Patios: rounds of pots, balconies and works, then sets of trios."""

from scorers.patios.advice import advise
from scorers.patios.limits import check
from scorers.patios.rules import RULEBOOK
from scorers.patios.scoring import score
from scorers.patios.table import Balcony, Colour, Patio, Player, Table, Variant

__all__ = [
    "RULEBOOK",
    "Balcony",
    "Colour",
    "Patio",
    "Player",
    "Table",
    "Variant",
    "advise",
    "check",
    "score",
]

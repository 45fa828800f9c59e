"""Spirits of the Rice Paddy: seven rounds of harvests and Spirits.

The harvest figures are printed on the board and are not shipped: a table brings its own.
"""

from scorers.rice_paddy.advice import advise
from scorers.rice_paddy.limits import check
from scorers.rice_paddy.rules import RULEBOOK
from scorers.rice_paddy.scoring import score
from scorers.rice_paddy.table import Cell, Ink, Paddy, Player, Row, Table, Turn

__all__ = [
    "RULEBOOK",
    "Cell",
    "Ink",
    "Paddy",
    "Player",
    "Row",
    "Table",
    "Turn",
    "advise",
    "check",
    "score",
]

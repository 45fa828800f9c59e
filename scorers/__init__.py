"""Pure, exact scoring rules for five board games: one subpackage a game.

The public API is what this package and each game's package list in `__all__`.
"""

from scorers.advice import Advice, Option
from scorers.faults import Fault, ImpossibleTable
from scorers.rulings import Readings, Rulebook, Ruling
from scorers.sheet import PlayerScore, Points, ScoreLine, Sheet

__all__ = [
    "Advice",
    "Fault",
    "ImpossibleTable",
    "Option",
    "PlayerScore",
    "Points",
    "Readings",
    "Rulebook",
    "Ruling",
    "ScoreLine",
    "Sheet",
]

"""Patchwork: final scores, and the solo Automa's decisions."""

from scorers.patchwork.automa import Decision, Situation, Step, decide
from scorers.patchwork.components import CARDS, PATCHES, Card, Deck, Filter, Patch
from scorers.patchwork.limits import check
from scorers.patchwork.rules import RULEBOOK
from scorers.patchwork.scoring import score
from scorers.patchwork.table import Automa, Person, Side, Table

__all__ = [
    "CARDS",
    "PATCHES",
    "RULEBOOK",
    "Automa",
    "Card",
    "Decision",
    "Deck",
    "Filter",
    "Patch",
    "Person",
    "Side",
    "Situation",
    "Step",
    "Table",
    "check",
    "decide",
    "score",
]

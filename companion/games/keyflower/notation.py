"""Keyflower's words."""

from companion.games.keyflower.spelling import SPELLING, TERMS, WITH
from companion.notation.grammar import Grammar
from scorers.keyflower import RULEBOOK

GRAMMAR = Grammar("keyflower", TERMS, [WITH], RULEBOOK, SPELLING)

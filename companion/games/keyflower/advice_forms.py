"""Keyflower's advice needs nothing but the villages."""

from companion.games.keyflower.advice import ADVISER
from companion.interview.advice import Consultation
from companion.language import _
from scorers.keyflower import Table

CONSULTATION: Consultation[Table] = Consultation(ADVISER, lambda: _("scholar -3red"))

"""Keyflower's miscounts in words."""

from companion.core.miscounts import Miscounts
from companion.games.keyflower.wording import explain
from scorers.keyflower import Table

MISCOUNTS: Miscounts[Table] = Miscounts(lambda *table: (), explain, lambda miscount: "")

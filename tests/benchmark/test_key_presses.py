"""A whole evening of each group game, typed into the real forms, has the totals of `score`."""

from random import Random

import pytest

from tests.benchmark.key_presses import GOALS, play
from tests.tools import random_evenings

SPREAD_BETWEEN_EVENINGS = 0.5


@pytest.mark.parametrize("game", GOALS)
def test_a_seeded_evening_is_entered_by_its_labelled_fields(game):
    keys, _screens, facts = play(game, random_evenings.evening(game, Random(0)))
    assert keys / facts <= GOALS[game] + SPREAD_BETWEEN_EVENINGS

"""The typists of the key benchmark still find their way through today's forms."""

from random import Random

import pytest

from tests.benchmark.key_presses import GOALS, play
from tests.tools import random_evenings


@pytest.mark.parametrize("game", GOALS)
def test_a_seeded_evening_meets_its_goals(game):
    keys, screens, facts = play(game, random_evenings.evening(game, Random(0)))
    most_screens, most_keys_a_fact = GOALS[game]
    assert screens <= most_screens and keys / facts <= most_keys_a_fact


def test_loose_gold_after_an_empty_store_costs_one_question():
    plain, queried = (play("keyflower", [f"Ana: {it} 3gold"])[1] for it in ("forge", "barn"))
    assert queried == plain + 1

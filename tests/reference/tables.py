"""Seeded random tables that can be scored under the default readings.

The Rice Paddy tables carry invented harvest figures.
"""

from tests.reference import keyflower_box, patchwork, patios, patzcuaro, rice_paddy
from tests.reference.generators.keyflower import draft as keyflower_draft
from tests.reference.generators.keyflower import usual_village
from tests.reference.generators.patchwork import draft as patchwork_draft
from tests.reference.generators.patios import draft as patios_draft
from tests.reference.generators.patzcuaro import draft as patzcuaro_draft
from tests.reference.generators.rice_paddy import draft as rice_paddy_draft
from tests.reference.generators.roads import village_roads
from tests.reference.outcome import Impossible

__all__ = [
    "keyflower_table",
    "patchwork_table",
    "patios_table",
    "patzcuaro_table",
    "rice_paddy_table",
    "usual_village",
    "village_roads",
]


def patios_table(rng):
    return first_possible(rng, patios_draft, patios.solve)


def patzcuaro_table(rng):
    return first_possible(rng, patzcuaro_draft, patzcuaro.check_limits)


def rice_paddy_table(rng):
    return first_possible(rng, rice_paddy_draft, rice_paddy.solve)


def keyflower_table(rng):
    return first_possible(rng, keyflower_draft, keyflower_box.check_limits)


def patchwork_table(rng):
    return first_possible(rng, patchwork_draft, patchwork.solve)


def first_possible(rng, draft, judge):
    while True:
        table = draft(rng)
        try:
            judge(table)
        except Impossible:
            continue
        return table

"""Spirits of the Rice Paddy."""

from companion.core.game import Game
from companion.games.rice_paddy import figures
from companion.games.rice_paddy.fields import GRAMMAR, build
from companion.games.rice_paddy.wording import WORDING
from companion.language import N_
from scorers import rice_paddy

GAME = Game(
    id="rice-paddy",
    setup={
        1: {"goals": 7},
        2: {"goals": 8, "water_removed": 15},
        3: {"goals": 9, "water_removed": 8},
        4: {"goals": 10, "water_removed": 0},
    },
    grammar=GRAMMAR,
    example=N_("Ana: spirits:7 rice:18 3f 2iw goal:12"),
    build=build,
    rulebook=rice_paddy.RULEBOOK,
    check=rice_paddy.check,
    score=rice_paddy.score,
    wording=WORDING,
    pending_faults=frozenset({"missing-cell", "overspent"}),
    askable_faults=frozenset({"missing-cell"}),
    passing_warnings=("skipped-rounds",),
    recall=figures.with_remembered,
    supply=figures.supply,
    figure_field=figures.figure_field,
    doubts=figures.doubts,
)

"""Patios."""

from companion.core.game import Game
from companion.games.patios.fields import GRAMMAR, build
from companion.games.patios.wording import WORDING
from companion.language import N_
from scorers import patios

GAME = Game(
    id="patios",
    setup={
        2: {"sample": 4, "face_down": 4},
        3: {"sample": 5, "face_down": 3},
        4: {"sample": 7, "face_down": 4},
        5: {"sample": 8, "face_down": 3},
    },
    grammar=GRAMMAR,
    example=N_("Ana: 4r 3g 2b bal:3 works"),
    build=build,
    rulebook=patios.RULEBOOK,
    check=patios.check,
    score=patios.score,
    wording=WORDING,
    pending_faults=("no-such-trio",),
    passing_warnings=("fewer-rounds",),
)

"""Pátzcuaro."""

from companion.core.game import Game
from companion.games.patzcuaro.fields import GRAMMAR, build
from companion.games.patzcuaro.wording import WORDING
from companion.language import N_
from scorers import patzcuaro

GAME = Game(
    id="patzcuaro",
    setup={2: {"shops": 3}, 3: {"shops": 4}, 4: {"shops": 4}},
    grammar=GRAMMAR,
    example=N_("Ana: 4candle 3bottle / 5sweet 2bread / 5portrait"),
    build=build,
    rulebook=patzcuaro.RULEBOOK,
    check=patzcuaro.check,
    score=patzcuaro.score,
    wording=WORDING,
    pending_faults=frozenset({"colours-needed", "stands-on-nothing", "levels-not-built"}),
)

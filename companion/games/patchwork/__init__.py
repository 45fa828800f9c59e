"""Patchwork, and its solo Automa."""

from companion.core.game import Game
from companion.games.patchwork import position
from companion.games.patchwork.notation import GRAMMAR
from companion.games.patchwork.wording import WORDING
from companion.language import N_
from scorers import patchwork
from scorers.patchwork.components import MARKER_BY_LEVEL

GAME = Game(
    id="patchwork",
    setup={1: {"markers": ", ".join(map(str, MARKER_BY_LEVEL.values()))}, 2: {}},
    grammar=GRAMMAR,
    example=N_("Ana: buttons:23 empty:4 7x7 first"),
    build=position.build,
    rulebook=patchwork.RULEBOOK,
    check=position.check,
    score=position.score,
    wording=WORDING,
    pending_faults=frozenset({"missing-figure", "missing-level"}),
    rival=position.rival,
    why_idle=position.why_idle,
)

"""Keyflower."""

from companion.core.game import Game
from companion.games.keyflower import figures
from companion.games.keyflower.notation import GRAMMAR
from companion.games.keyflower.rulings import why_idle
from companion.games.keyflower.villages import build
from companion.games.keyflower.wording import WORDING
from companion.language import N_
from scorers import keyflower
from scorers.keyflower.tiles import TURN_ORDER_TILES_BY_PLAYERS

GAME = Game(
    id="keyflower",
    setup={
        players: {
            "turn_order": turn_order,
            "season_tiles": players + 4,
            "winter_tiles": 3 if players < 5 else 2,
        }
        for players, turn_order in TURN_ORDER_TILES_BY_PLAYERS.items()
    },
    setup_with={
        "merchants": {players: {"winter_tiles": n} for players, n in ((2, 4), (3, 4), (5, 3))},
        "farmers": {players: {"winter_tiles": 4 if players < 5 else 3} for players in range(2, 7)},
    },
    grammar=GRAMMAR,
    example=N_("Ana: home+ forge windmill 4wood 3gold"),
    build=build,
    rulebook=keyflower.RULEBOOK,
    check=keyflower.check,
    score=keyflower.score,
    wording=WORDING,
    pending_faults=frozenset(
        {"river-needed", "trip-needed", "hillside-needed", "icons-needed", figures.NEEDED}
    ),
    askable_faults=frozenset({figures.NEEDED}),
    recall=figures.with_remembered,
    supply=figures.supply,
    shows_allocation=True,
    why_idle=why_idle,
)

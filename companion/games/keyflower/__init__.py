"""Keyflower."""

from companion.core.game import Game
from companion.games.keyflower import figures
from companion.games.keyflower.fields import GRAMMAR, build, supply
from companion.games.keyflower.wording import WORDING
from companion.language import N_, _
from scorers import keyflower
from scorers.keyflower.tiles import TURN_ORDER_TILES_BY_PLAYERS


def _why_idle(table: keyflower.Table, ruling: str, reading: str) -> str:
    """A round trip can be held to the home only on roads that show where the home is."""
    label = keyflower.RULEBOOK.rules({ruling: reading}).trip_must_visit
    sailors = (player for player in table.players if "sea-bastion" in player.tile_ids)
    if label and any(all(label not in road for road in player.roads) for player in sailors):
        return _("It needs the roads, with the home tile labelled home, as in roads:home-a-b-home.")
    return ""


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
    supply=supply,
    figure_field=figures.figure_field,
    doubts=figures.doubts,
    why_idle=_why_idle,
)

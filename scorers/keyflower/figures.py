"""The figures on a tile: those that we ship, and those that a player must read off it."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from scorers.faults import Fault, fault
from scorers.keyflower.designs import Power, Shelter
from scorers.keyflower.rules import Rules
from scorers.keyflower.table import UNSEEN, Player, Tile
from scorers.keyflower.tiles import PURPLE, TILES

Figure: TypeAlias = Literal["points", "transport", "rate"]
FIGURES: tuple[Figure, ...] = ("points", "transport", "rate")


def printed_points(tile: Tile) -> int:
    """The points on the side showing. An unread basic side is taken to have none."""
    return TILES[tile.id].points[tile.upgraded] or tile.points[tile.upgraded] or 0


def transport(tile: Tile) -> int:
    """The number in the cart on the side showing."""
    return TILES[tile.id].transport[tile.upgraded] or tile.transport[tile.upgraded] or 0


def seen_figures(tile_id: str) -> list[Figure]:
    """Which of this tile's figures we do not ship."""
    design = TILES[tile_id]
    is_seen: dict[Figure, bool] = {
        "points": design.points == UNSEEN,
        "transport": design.transport == UNSEEN,
        "rate": isinstance(design.pays, Shelter),
    }
    return [figure for figure in is_seen if is_seen[figure]]


def missing_figures(player: Player, seat: int, rules: Rules) -> Iterator[Fault]:
    """The figures that are not given and can change this player's score under these rules."""
    tiles = [tile for tile in player.tiles if tile.id in TILES]
    may_flip = any(TILES[tile.id].power is Power.FREE_UPGRADE for tile in tiles)
    for tile in tiles:
        for figure in seen_figures(tile.id) if TILES[tile.id].expansion else ():
            for side in _sides_needed(figure, tile, player, may_flip and not tile.upgraded, rules):
                if getattr(tile, figure)[side] is None:
                    yield fault(
                        "figure-needed", seat, tile.id, tile=tile.id, figure=figure, upgraded=side
                    )


def _sides_needed(
    figure: Figure, tile: Tile, player: Player, may_flip: bool, rules: Rules
) -> tuple[bool, ...]:
    showing, both = (tile.upgraded,), (False, True)
    if figure == "transport":
        return showing if "keyflower" in player.tile_ids else ()
    if figure == "points":
        return both if may_flip else showing if tile.upgraded else ()
    if tile.sheep or (player.items.get(PURPLE) and rules.purple_may_be_sheltered):
        return both if may_flip and rules.flipper_raises_storage else showing
    return ()

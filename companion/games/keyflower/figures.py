"""Figures printed on The Farmers' tiles: we ship none, so each is asked for once and remembered."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from companion.core.game import Memory
from companion.fields.controls import Section, Stepper
from companion.games.keyflower.names import tile_name
from companion.language import N_, _
from scorers import Fault
from scorers.keyflower import Player, Table, Tile
from scorers.keyflower.figures import missing_figures, seen_figures
from scorers.keyflower.rules import Rules
from scorers.keyflower.table import Expansion, Seen
from scorers.keyflower.tiles import TILES

NEEDED = "figure-needed"
_NAMES = {
    ("points", False): N_("the points on the basic side of {tile}"),
    ("points", True): N_("the points on the upgraded side of {tile}"),
    ("transport", False): N_("the number in the cart on the basic side of {tile}"),
    ("transport", True): N_("the number in the cart on the upgraded side of {tile}"),
    ("rate", False): N_("the points a sheep on the basic side of {tile}"),
    ("rate", True): N_("the points a sheep on the upgraded side of {tile}"),
}
_LABELS = {
    ("points", False): N_("Points on its basic side"),
    ("points", True): N_("Points on its upgraded side"),
    ("transport", False): N_("Number in its cart, basic side"),
    ("transport", True): N_("Number in its cart, upgraded side"),
    ("rate", False): N_("Points a sheep, basic side"),
    ("rate", True): N_("Points a sheep, upgraded side"),
}
# A little above the largest of each kind in the base game, which are 10, 6 and 3.
_LARGEST_LIKELY = {"points": 12, "transport": 8, "rate": 5}


class Figure(NamedTuple):
    """One printed number. Its `kind` is the attribute of a Tile that holds it."""

    tile: str
    kind: str
    upgraded: bool

    @property
    def path(self) -> str:
        """Its address within its tile's field."""
        return f"{self.kind}/{'upgraded' if self.upgraded else 'basic'}"

    @property
    def key(self) -> str:
        """The setting that remembers it."""
        return f"tile/{self.tile}/{self.path}"

    @property
    def label(self) -> str:
        """What stands beside its field, under the tile's name."""
        return _(_LABELS[self.kind, self.upgraded])

    @property
    def name(self) -> str:
        """As in "the points on the basic side of Pigsty"."""
        return _(_NAMES[self.kind, self.upgraded], tile=tile_name(self.tile))

    def on(self, tile: Tile) -> int | None:
        """As the player gave it."""
        seen: Seen = getattr(tile, self.kind)
        return seen[self.upgraded]

    def put(self, tile: Tile, number: int | None) -> Tile:
        """The tile, with this number for it."""
        front, back = getattr(tile, self.kind)
        seen = (front, number) if self.upgraded else (number, back)
        return tile._replace(**{self.kind: seen})  # type: ignore[arg-type]


def lacking(fault: Fault) -> Figure:
    """The figure that a fault asks for."""
    return Figure(fault.facts["tile"], fault.facts["figure"], fault.facts["upgraded"])


@cache
def printed_on(tile_id: str) -> Sequence[Figure]:
    """The figures that are read off this tile."""
    kinds = seen_figures(tile_id) if tile_id in TILES else []
    return [Figure(tile_id, kind, upgraded) for kind in kinds for upgraded in (False, True)]


def given_on(tiles: Iterable[Tile]) -> Memory:
    """The figures that these tiles have a number for, as settings."""
    numbers = ((figure, figure.on(tile)) for tile in tiles for figure in printed_on(tile.id))
    return {figure.key: str(number) for figure, number in numbers if number is not None}


def figure_field(fault: Fault) -> Section:
    """Asks for the figure that a typed line, or advice, lacks."""
    figure = lacking(fault)
    count = Stepper(figure.key, figure.label, None, is_required=True)
    return Section([count], tile_name(figure.tile))


def doubts(new: Memory, memory: Memory) -> list[str]:
    """A sentence for each new figure that looks too large."""
    return [
        _("You gave {number} for {what}, which is a lot.", number=new[figure.key], what=figure.name)
        for id in TILES
        for figure in printed_on(id)
        if int(new.get(figure.key, 0)) > _LARGEST_LIKELY[figure.kind]
    ]


def needed_by(player: Player, rules: Rules) -> list[Figure]:
    """Those without which the village cannot be scored, whether it has them or not."""
    if not any(printed_on(tile.id) for tile in player.tiles):
        return []
    unread = (Tile(tile.id, tile.upgraded, sheep=tile.sheep) for tile in player.tiles)
    return list(map(lacking, missing_figures(player._replace(tiles=tuple(unread)), 0, rules)))


def asked_of(player: Player, rules: Rules) -> list[Figure]:
    """Those that a form shows: the needed ones, and the points or rate on each side that is up."""
    needed = needed_by(player, rules)
    return [
        figure
        for tile in player.tiles
        for figure in printed_on(tile.id)
        if figure in needed or (figure.kind != "transport" and figure.upgraded == tile.upgraded)
    ]


def filled_in(player: Player, figures: Iterable[Figure], memory: Memory) -> Player:
    """The village, with the remembered number for each of these figures that it lacks."""
    tiles = list(player.tiles)
    for figure in figures:
        for place, tile in enumerate(tiles):
            if tile.id == figure.tile and figure.on(tile) is None and figure.key in memory:
                tiles[place] = figure.put(tile, int(memory[figure.key]))
    return player._replace(tiles=tuple(tiles))


def with_remembered(table: Table, memory: Memory) -> Table:
    """A basic side that is not typed counts 0, so its points are recalled only for Flipper."""
    if Expansion.FARMERS not in table.expansions:
        return table

    def recalled(player: Player) -> Player:
        may_flip = "flipper" in player.tile_ids
        printed = (figure for id in player.tile_ids for figure in printed_on(id))
        wanted = (one for one in printed if may_flip or one.upgraded or one.kind != "points")
        return filled_in(player, wanted, memory)

    return table._replace(players=tuple(map(recalled, table.players)))

"""Figures printed on The Farmers' tiles: we ship none, so each is asked for once and remembered."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from companion.core.game import Memory
from companion.games.keyflower import spelling
from companion.games.keyflower.notation import GRAMMAR
from companion.games.keyflower.spelling import tile_word
from companion.games.keyflower.villages import tile_of
from companion.notation.transcript import Transcript
from companion.notation.words import Word, keyed
from scorers import Fault
from scorers.keyflower import Player, Table, Tile
from scorers.keyflower.designs import Power
from scorers.keyflower.figures import seen_figures
from scorers.keyflower.table import Expansion, Seen
from scorers.keyflower.tiles import TILES

NEEDED = "figure-needed"


class Figure(NamedTuple):
    """One printed number. Its `kind` is the field of a Tile that holds it."""

    tile: str
    kind: str
    upgraded: bool

    @property
    def key(self) -> str:
        """The setting that remembers it."""
        return f"tile/{self.tile}/{self.kind}/{'upgraded' if self.upgraded else 'basic'}"

    def on(self, tile: Tile) -> int | None:
        """As the player gave it."""
        seen: Seen = getattr(tile, self.kind)
        return seen[self.upgraded]

    def put(self, tile: Tile, number: int) -> Tile:
        """The tile, with this number for it."""
        front, back = getattr(tile, self.kind)
        seen = (front, number) if self.upgraded else (number, back)
        return tile._replace(**{self.kind: seen})  # type: ignore[arg-type]


def lacking(fault: Fault) -> Figure:
    """The figure that a fault asks for."""
    return Figure(fault.facts["tile"], fault.facts["figure"], fault.facts["upgraded"])


def printed_on(tile_id: str) -> Iterator[Figure]:
    """The figures that are read off this tile."""
    for kind in seen_figures(tile_id) if tile_id in TILES else ():
        yield from (Figure(tile_id, kind, upgraded) for upgraded in (False, True))


def as_settings(tiles: Iterable[Tile]) -> dict[str, str]:
    """What to remember of these tiles."""
    given = ((it, it.on(tile)) for tile in tiles for it in printed_on(tile.id))
    return {figure.key: str(number) for figure, number in given if number is not None}


def with_remembered(table: Table, memory: Memory) -> Table:
    """The table's own figures come first."""
    if Expansion.FARMERS not in table.expansions:
        return table
    return table._replace(players=tuple(_recalled(player, memory) for player in table.players))


def supply(lines: Sequence[str], faults: Sequence[Fault], memory: Memory) -> list[str]:
    """Adds the missing figures that we know, so that a play holds all that it was scored with."""
    supplied = list(lines)
    for figure in (lacking(fault) for fault in faults if fault.code == NEEDED):
        if figure.key in memory:
            supplied = with_figure(supplied, figure, int(memory[figure.key]))
    return supplied


def with_figure(lines: Sequence[str], figure: Figure, number: int) -> list[str]:
    """The lines, with this number written beside its tile."""
    transcript, changed = Transcript(GRAMMAR, lines, saved=True), list(lines)
    carts = {
        word.line: word.value
        for it in transcript.statements
        for word in it.words
        if word.name == "cart"
    }
    cart = next(iter(carts.values()), "") if figure.tile == "paddock" else ""

    def rewritten(word: Word) -> list[Word]:
        if word.name == figure.tile:
            return words_for(figure.put(tile_of(word, cart), number))
        return [] if cart and word.name == "cart" else [word]

    for statement in transcript.statements:
        words = tuple(new for word in statement.words for new in rewritten(word))
        if words != statement.words:
            changed[statement.line - 1] = transcript.spell(statement._replace(words=words))
    return changed


def words_for(tile: Tile) -> list[Word]:
    """The words for a tile that has figures to read."""
    points, cart, rate = (
        spelling.spell_sides(it, tile.upgraded) for it in (tile.points, tile.transport, tile.rate)
    )
    value = f"{tile.sheep}x{rate}" if rate else str(tile.sheep or points)
    word = tile_word(tile.id, tile.upgraded, tile.extended, value)
    return [word, keyed("cart", cart)] if cart else [word]


def _recalled(player: Player, memory: Memory) -> Player:
    """A basic side's points are recalled only where a saved play would ask for them."""
    may_flip = any(TILES[it].power is Power.FREE_UPGRADE for it in player.tile_ids if it in TILES)
    tiles = []
    for tile in player.tiles:
        for figure in printed_on(tile.id):
            is_asked = may_flip or figure.upgraded or figure.kind != "points"
            if is_asked and figure.on(tile) is None and figure.key in memory:
                tile = figure.put(tile, int(memory[figure.key]))
        tiles.append(tile)
    return player._replace(tiles=tuple(tiles))

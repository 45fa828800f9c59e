"""A village as it is typed: the keys that it has a use for, the tiles on offer, and the points."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from companion.core import totals
from companion.core.layout import Block, flow
from companion.core.scoring import Scored
from companion.core.text import Style, paragraph, styled
from companion.errors import Refusal
from companion.games.keyflower import figures, keys
from companion.games.keyflower.moves import village_words
from companion.games.keyflower.names import tile_name
from companion.games.keyflower.notation import tile_id
from companion.games.keyflower.pieces import SHORTEST_PIECE, Shelf
from companion.games.keyflower.wording import tile_detail
from companion.interview import lines
from companion.interview.form import KEYS, RESULT, SPACING, Glance, Key
from companion.language import N_, _, number
from companion.notation.words import Word
from scorers import PlayerScore
from scorers.keyflower import Item, Player, Table
from scorers.keyflower.designs import Shelter, Storage
from scorers.keyflower.table import UNSEEN, Animal, AnyItem, Expansion
from scorers.keyflower.tiles import TILES
from scorers.keyflower.uses import usable_items

ROWS_OF_CANDIDATES = 4
FEWEST_ROWS = 3
_COUNTS = {
    "sea-breese": N_("boats on the river"),
    "sea-bastion": N_("tiles on the round trip"),
    "hillside": N_("tiles in its field"),
    "ianvincible-ii": N_("upgrade icons and cabins"),
}


def village_view(shelf: Shelf, standing: Scored[Table], seat: int, glance: Glance) -> list[Block]:
    """Text that cannot be read has no points to show."""
    width, player = glance.width, (glance.scored or standing).table.players[seat]
    legend = (
        f"{styled(it, Style.ACCENT)} {label}" for it, label in _legend(shelf, player, glance.text)
    )
    return [
        Block(flow(legend, width), KEYS),
        Block([""], SPACING),
        Block(_candidates(shelf, keys.unfinished(glance.text), width), KEYS),
        *(_understood(glance.scored, seat, width) if glance.scored else ()),
    ]


def _understood(scored: Scored[Table], seat: int, width: int) -> list[Block]:
    """On a crowded screen, the village's first rows give way."""
    words, score = village_words(scored, seat), _so_far(scored, seat)
    points: Counter[str] = Counter()
    for line in score.lines:
        points[line.facts.get("tile", "")] += int(line.points)
    tiles = [
        short_name(word) + (f" {styled(str(points[id]), Style.GOOD)}" if points[id] else "")
        for word in words
        if (id := tile_id(word))
    ]
    others = [word for word in words if not tile_id(word)]
    rows = flow(tiles, width) + (
        paragraph(lines.in_words(scored.game, others), width) if others else []
    )
    total = _("Total: {points}", points=number(score.total))
    return [
        Block(rows, RESULT, shorter=["…", *rows[-FEWEST_ROWS:]]),
        Block(paragraph(total, width, Style.GOOD), KEYS),
    ]


def short_name(word: Word) -> str:
    """A tile, with a + for its side."""
    name = tile_name(tile_id(word) or word.name) + re.findall(r"\+*(?=:|$)", word.spelling)[0]
    return f"{name} ({detail})" if (detail := tile_detail(word)) else name


def _legend(shelf: Shelf, player: Player, text: str) -> Iterator[Key]:
    if Expansion.MERCHANTS in shelf.expansions and re.search(
        rf"\b{keys.CONTRACT}\S*$", text.lower()
    ):
        yield from (keys.key(it) for it in (*Item, *AnyItem) if it is not Item.WHEAT)
        return
    yield from map(keys.key, usable_items(player))
    if Expansion.FARMERS in shelf.expansions:
        yield from map(keys.key, Animal)
        if player.items.get(Item.PURPLE):
            yield keys.key("all-fields")
    turn_order = keys.key("turn-order")
    yield Key(f"{keys.BOAT}3b", _("boat 3b"))
    yield turn_order._replace(key=f"3{turn_order.key}")
    if Expansion.MERCHANTS in shelf.expansions:
        yield Key(f"{keys.CONTRACT}2{keys.key('wood').key}", _("contract for 2 wood"))
        yield Key("++", _("extended"))
    for id in (tile.id for tile in player.tiles):
        yield from _details(shelf, player, id)


def _details(shelf: Shelf, player: Player, id: str) -> Iterator[Key]:
    """What can be typed straight after this tile."""
    printed, name = TILES[id], tile_name(id)
    if not (printed.pays or printed.points == UNSEEN):
        return
    start = shelf.piece_for(id, "3", SHORTEST_PIECE) + "3"
    if isinstance(printed.pays, Storage):
        loads = [keys.usual_load(id), Item.GOLD] if keys.usual_load(id) else list(Item)[:4]
        first, *others = map(keys.key, loads)
        yield Key(start + first.key, _("{item} on {tile}", item=first.label, tile=name))
        shown = usable_items(player)
        yield from (it for it, load in zip(others, loads[1:], strict=True) if load not in shown)
    elif isinstance(printed.pays, Shelter):
        yield Key(f"{start}x2", _("sheep in the shelter, at 2"))
    elif id in _COUNTS:
        yield Key(start, _(_COUNTS[id]))
    elif printed.points == UNSEEN and any(
        it.id == id and it.points != UNSEEN for it in player.tiles
    ):
        yield Key(start, _("points on {tile}", tile=name))
    if printed.transport == UNSEEN and "keyflower" in player.tile_ids:
        yield Key(_("cart") + ":3", _("the Paddock's cart"))


def _candidates(shelf: Shelf, piece: str, width: int) -> list[str]:
    """The tile that the letters pick comes first. Each other has a piece that would pick it."""
    if not piece:
        return []
    picked = None
    with suppress(Refusal):
        picked = shelf.pick(piece) if len(piece) >= SHORTEST_PIECE else None
    found = shelf.matching(piece)
    if picked in TILES:
        found = [picked, *(id for id in found if id != picked)]
    shown: list[str] = []
    for id in found:
        owner = f" ({shelf.owners[id]})" if id in shelf.owners else ""
        mark = ">" if id == picked else shelf.piece_for(id)
        shown.append(f"{styled(mark, Style.WARNING)} {tile_name(id)}{owner}")
        if len(flow([*shown, "…"], width)) > ROWS_OF_CANDIDATES:
            return flow([*shown[:-1], "…"], width)
    return flow(shown, width)


def _so_far(scored: Scored[Table], seat: int) -> PlayerScore:
    """Whatever is still to be asked counts as nothing."""
    if not scored.pending:
        return scored.sheet.players[seat]
    table = scored.table._replace(players=tuple(map(_with_nothing_missing, scored.table.players)))
    game = totals.heeding(scored.game, scored.transcript)
    return game.score(table, scored.readings, ()).players[seat]


def _with_nothing_missing(player: Player) -> Player:
    tiles = []
    for tile in player.tiles:
        for figure in figures.printed_on(tile.id):
            tile = figure.put(tile, figure.on(tile) or 0)
        tiles.append(tile)
    return player._replace(
        tiles=tuple(tiles),
        river_boats=player.river_boats or 0,
        round_trip=player.round_trip or (None if player.roads else 0),
        hillside_tiles=player.hillside_tiles or 1,
        upgrade_icons=player.upgrade_icons or 0,
    )

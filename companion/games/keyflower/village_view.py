"""A village as it is typed: the keys that it has a use for, the tiles on offer, and the points."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from companion.core import totals
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.keyflower import figures, shorthand
from companion.games.keyflower.keys import key
from companion.games.keyflower.legend import legend
from companion.games.keyflower.moves import village_words
from companion.games.keyflower.names import tile_name
from companion.games.keyflower.pieces import SHORTEST_PIECE, Shelf
from companion.games.keyflower.spelling import pluses_of, tile_id
from companion.games.keyflower.wording import FREE_STEPS, explain, tile_detail
from companion.interview import lines
from companion.interview.form import KEYS, RESULT, SPACING, Glance
from companion.interview.shorthand import is_a_count
from companion.language import _, number
from companion.notation.words import Word
from companion.terminal.layout import Block, flow
from companion.terminal.text import Style, paragraph, styled
from scorers import PlayerScore
from scorers.keyflower import Player, Table
from scorers.keyflower.tiles import TILES

ROWS_OF_CANDIDATES = 4


def village_view(shelf: Shelf, standing: Scored[Table], seat: int, glance: Glance) -> list[Block]:
    """If even `glance.rows` are too few, the village's first rows give way."""
    width, scored = glance.width, glance.scored
    keys_shown = legend(shelf, (scored or standing).table.players[seat], glance)
    drawn = flow((f"{styled(it, Style.ACCENT)} {label}" for it, label in keys_shown), width)
    offered = _candidates(shelf, shorthand.unfinished(glance.text), width)
    blocks = [Block(drawn, KEYS), Block([""], SPACING), Block(offered, KEYS)]
    if not scored:
        return blocks
    score = _so_far(scored, seat)
    room = glance.rows - len(drawn) - len(offered) - 1
    words = village_words(scored, seat)
    tiles, others = _tiles(words, score), [word for word in words if not tile_id(word)]
    rows = flow(tiles, width)
    rows += paragraph(lines.in_words(scored.game, others), width) if others else []
    if len(rows) > room:
        rows = flow([*tiles, *(_briefly(scored, word) for word in others)], width)
    if len(rows) > room:
        rows = ["…", *rows[len(rows) - max(0, room - 1) :]]
    gifts = (explain(line) for line in score.lines if line.rule in FREE_STEPS)
    foot = ". ".join([*gifts, _("Total: {points}", points=number(score.total))])
    total = paragraph(foot, width, Style.GOOD)
    return [*blocks, Block(rows, RESULT), Block(total, KEYS)]


def _briefly(scored: Scored[Table], word: Word) -> str:
    if is_a_count(word):
        return f"{word.amount} {key(word.name).label}"
    return lines.in_words(scored.game, [word])


def _tiles(words: Sequence[Word], score: PlayerScore) -> list[str]:
    points: Counter[str] = Counter()
    for line in score.lines:
        points[line.facts.get("tile", "")] += int(line.points)
    return [
        short_name(word) + (f" {styled(str(points[id]), Style.GOOD)}" if points[id] else "")
        for word in words
        if (id := tile_id(word))
    ]


def short_name(word: Word) -> str:
    """A tile, with a + for its side."""
    name = tile_name(tile_id(word) or word.name) + pluses_of(word)
    return f"{name} ({detail})" if (detail := tile_detail(word)) else name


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

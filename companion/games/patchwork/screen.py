"""What stands over every form of the solo game: both sides' figures, the track, the last move."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from companion.games.patchwork import decision_view, drawing, telling
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.patches import short_name
from companion.games.patchwork.position import is_automa
from companion.games.patchwork.wording import counted
from companion.interview.form import DETAIL, HINT, KEYS, RESULT, SPACING, WAYS_OUT, Glance
from companion.language import N_, _, number
from companion.terminal.layout import Block
from companion.terminal.text import Style, cells, clip, pad, paragraph, rule, styled, wrap
from scorers.patchwork import CARDS, Automa, Patch, Side, decide, score
from scorers.patchwork.actions import TileAnswer, Turn
from scorers.patchwork.components import QUILT_SQUARES

WIDEST = 60
# Five headings, then the same in 33 cells or fewer.
HEADINGS = N_("space buttons income empty score"), N_("space btns income empty score")


def header(moves: Moves, rows_below: int, glance: Glance) -> list[Block]:
    """In full if that leaves `rows_below` for the form, and else in a tighter layout."""
    width = min(glance.width, WIDEST)
    blocks = _blocks(moves, width, is_tight=False)
    needed = sum(len(block.lines) for block in blocks if block.rank < DETAIL)
    return blocks if needed + rows_below <= glance.rows else _blocks(moves, width, is_tight=True)


def offer(patches: Sequence[Patch | None], width: int, lit: int | None = None) -> list[Block]:
    """Patches to choose from, drawn over their names."""
    width = min(width, WIDEST)
    shapes = drawing.shapes_row(patches, width, lit) if any(patches) else []
    return [Block(shapes, KEYS), Block([drawing.names_row(patches, width, lit)])]


def totals(moves: Moves) -> list[str]:
    """Both scores as they stand, the player's first."""
    scored = moves.scored
    sheet = score(moves.state.table(""), scored.readings) if scored.pending else scored.sheet
    return [number(it.total) for it in sorted(sheet.players, key=lambda it: is_automa(it.name))]


def final_figures(moves: Moves) -> str:
    """Both scores, and the Automa's piles that the rest of the screen does not show."""
    yours, its = totals(moves)
    scores = [] if moves.scored.pending else [f"{moves.position.name} {yours}"]
    return "; ".join([*scores, f"Automa {its}"]) + _piles(moves)


def _piles(moves: Moves) -> str:
    setup, automa = moves.state.setup, moves.state.table("").players[1]
    assert isinstance(automa, Automa)
    piles = [counted(it, automa.piles[it] or 0) for it in setup.rules.piles_by_level[setup.level]]
    piles += [_("the 7×7 tile")] if automa.special_tile else []
    return f" ({', '.join(piles)})" if piles else ""


def _blocks(moves: Moves, width: int, is_tight: bool) -> list[Block]:
    state = moves.state
    status = _light_status(moves, width) if moves.position.is_light else _status(moves, width)
    track = drawing.track_ahead(state, width) if is_tight else drawing.track(state, width)
    return [
        Block(status, RESULT),
        Block(track, HINT),
        Block([styled(clip(drawing.legend(state), width), Style.DIM)], DETAIL),
        *_latest_turns(moves, width, is_tight),
        Block([""], SPACING),
    ]


def _status(moves: Moves, width: int) -> list[str]:
    state, level = moves.state, _("Level {level}", level=moves.state.setup.level)
    you, automa, (yours, its) = state.you, state.automa, totals(moves)
    fitting = (_(it) for it in HEADINGS if cells(f"{level} {_(it)}") <= width)
    headings = next(fitting, _(HEADINGS[-1])).split()
    tiles = {side: "7×7" if state.tile_owner is side else "" for side in Side}
    rows: list[Sequence[object]] = [
        headings,
        [you.space, you.buttons, you.income, QUILT_SQUARES - you.covered, yours],
        [automa.space, automa.buttons, "", tiles[Side.AUTOMA], its],
    ]
    figures = [
        "".join(str(it).rjust(cells(head) + 1) for it, head in zip(row, headings, strict=True))
        for row in rows
    ]
    name = moves.position.name
    full = min(width, cells(figures[0]) + max(cells(level), cells(name) + 4))
    room = max(3, full - cells(figures[1].lstrip()) - 4)  # a name may run under the first heading
    name = f"{clip(name, room - 4)} 7×7" if tiles[Side.YOU] and room > 5 else clip(name, room)
    labels = [level, f"{drawing.token(Side.YOU)} {name}", f"{drawing.token(Side.AUTOMA)} Automa"]
    lines = [
        pad(label, full - cells(own.lstrip())) + own.lstrip()
        for label, own in zip(labels, figures, strict=True)
    ]
    return [styled(clip(lines[0], width), Style.DIM), *(clip(line, width) for line in lines[1:])]


def _light_status(moves: Moves, width: int) -> list[str]:
    text = _(
        "Level {level}. The Automa is on {space} and scores {points}",
        level=moves.state.setup.level,
        space=moves.state.automa.space,
        points=totals(moves)[1],
    )
    return wrap(f"{text}{_piles(moves)}.", width)


def _latest_turns(moves: Moves, width: int, is_tight: bool) -> Iterator[Block]:
    """After an undo the pieces have been moved for these already."""
    events = [it for it in moves.game.events if not isinstance(it.action, TileAnswer)]
    if moves.can_redo or not events or not (last := events[-1].turn):
        return
    before = events[-2].turn if events[1:] and last.move.card else None
    for turn in [before, last] if before and not before.move.card else [last]:
        if turn.move.card:
            yield from _automa_move(moves, turn, width, is_tight)
        else:
            yield Block(paragraph(telling.what_to_do(turn), width), RESULT)
        if doubts := " ".join(telling.doubts(turn)):
            yield Block(paragraph(doubts, width, Style.WARNING), KEYS)


def _automa_move(moves: Moves, turn: Turn, width: int, is_tight: bool) -> Iterator[Block]:
    assert turn.move.card
    situation = turn.before.situation(turn.move.card)
    decision = decide(situation, moves.scored.transcript.readings)
    told = telling.what_to_do(turn)
    yield Block([""], SPACING)
    yield Block([rule(width, decision_view.card_title(CARDS[turn.move.card]))], KEYS)
    if decision.position != turn.move.position:  # a patch or the move was corrected since
        yield Block(paragraph(told, width, Style.BOLD))
        return
    yield Block(decision_view.filters_line(situation, decision, width), WAYS_OUT)
    plain = paragraph(told, width, Style.BOLD)
    if not is_tight and any(situation.offer):
        yield Block(drawing.shapes_row(situation.offer, width, decision.position), HINT)
        yield Block(decision_view.verdicts(situation, decision, width), HINT)
    yield Block(
        _beside(turn.patch, told, width) if is_tight and turn.patch else plain, shorter=plain
    )


def _beside(patch: Patch, text: str, width: int) -> list[str]:
    """The patch and its name, with the text to their right."""
    shape = [styled(row, Style.GOOD) for row in drawing.shape(patch)]
    room = max(map(cells, shape)) + 2
    words = paragraph(f"{short_name(patch)}. {text}", width - room, Style.BOLD)
    return [
        (pad(left, room) + right).rstrip()
        for left, right in zip_longest(shape, words, fillvalue="")
    ]

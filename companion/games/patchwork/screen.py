"""The solo game's screen. It fits 40 columns by 24 rows: what matters least gives way first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.core.text import Style, cells, clip, pad, paragraph, rule, styled
from companion.games.patchwork import decision_view, drawing
from companion.games.patchwork.patches import short_name
from companion.games.patchwork.position import Position
from companion.games.patchwork.wording import counted
from companion.language import _, all_of, ngettext
from scorers.patchwork import CARDS, Deck, Patch, Side, decide
from scorers.patchwork.components import QUILT_SQUARES
from scorers.patchwork.deck import next_card
from scorers.patchwork.solo import Solo, Turn

WIDEST = 60
ESSENTIAL, CARD_SHAPES, YOUR_MOVE, FILTERS, OFFER_SHAPES, LEGEND, SPACING = range(7)


class Block(NamedTuple):
    """The higher its `rank`, the sooner it is left out."""

    lines: Sequence[str]
    rank: int = ESSENTIAL


class Focus(NamedTuple):
    """What the question is about: a title, and perhaps some patches or a few words."""

    title: str
    patches: Sequence[Patch | None] = ()
    lit: int | None = None
    text: str = ""


def screen(position: Position, focus: Focus, width: int, rows: int) -> list[str]:
    state = position.solo
    assert state
    width = min(width, WIDEST)
    gap = Block([""], SPACING)
    blocks = [
        Block(_status(state, position.table.players[0].name, width)),
        Block(drawing.track(state, width)),
        Block([styled(clip(drawing.legend(state), width), Style.DIM)], LEGEND),
        *_latest_turns(position, state, width),
        gap,
        Block([rule(width, focus.title)]),
    ]
    if focus.patches:
        are_known = any(focus.patches)
        is_choice = focus.lit == 0
        shapes = drawing.shapes_row(focus.patches, width, focus.lit) if are_known else []
        blocks.append(Block(shapes, ESSENTIAL if is_choice else OFFER_SHAPES))
        blocks.append(Block([drawing.names_row(focus.patches, width, focus.lit)]))
    if focus.text:
        blocks.append(Block(paragraph(focus.text, width)))
    return _fit(blocks, rows)


def next_budget(position: Position) -> int | None:
    """Only the tactical deck shows it, and only if we hold the cards."""
    state = position.solo
    if (
        not state
        or state.setup.deck is not Deck.TACTICAL
        or position.draws_real_cards
        or position.seed is None
    ):
        return None
    return CARDS[next_card(position.seed, state.drawn, state.setup.deck, state.setup.rules)].budget


def _fit(blocks: list[Block], room: int) -> list[str]:
    """Admit blocks from the most needed down, for as long as they fit."""
    shown = set()
    for index in sorted(range(len(blocks)), key=lambda index: blocks[index].rank):
        if blocks[index].rank == ESSENTIAL or len(blocks[index].lines) <= room:
            room -= len(blocks[index].lines)
            shown.add(index)
    return [line for index in sorted(shown) for line in blocks[index].lines]


def _status(state: Solo, name: str, width: int) -> list[str]:
    you, automa = state.you, state.automa
    rows: list[list[object]] = [
        [_("space"), _("buttons"), _("income"), _("empty")],
        [you.space, you.buttons, you.income, QUILT_SQUARES - you.covered],
        [automa.space, automa.buttons, "", ""],
    ]
    figures = [
        "".join(
            str(cell).rjust(cells(str(head)) + 1) for cell, head in zip(row, rows[0], strict=True)
        )
        for row in rows
    ]
    room = max(4, min(width - cells(figures[0]), max(cells(name) + 3, 10)))
    lines = [
        styled(
            pad(clip(_("Level {level}", level=state.setup.level), room), room) + figures[0],
            Style.DIM,
        )
    ]
    for side, label, own in zip(Side, (name, "Automa"), figures[1:], strict=True):
        lines.append(f"{drawing.token(side)} {pad(clip(label, room - 2), room - 2)}{own}".rstrip())
    if state.tile_owner:
        owner = _("yours") if state.tile_owner is Side.YOU else _("its")
        lines[2] += "  " + clip(f"7×7: {owner}", width - cells(lines[2]) - 2)
    return lines


def _latest_turns(position: Position, state: Solo, width: int) -> Iterator[Block]:
    turns = state.turns[-2:]
    if turns and turns[-1].move.side is Side.YOU:
        turns = turns[-1:]
    for turn in turns:
        if turn.move.side is Side.YOU:
            doubts = list(_doubts(turn))
            yield Block(paragraph(_your_move(turn), width), YOUR_MOVE)
            yield Block(paragraph(" ".join(doubts), width, Style.WARNING) if doubts else [])
        elif turn is turns[-1]:
            yield from _automa_move(position, turn, width)


def _your_move(turn: Turn) -> str:
    start = turn.before.you.space
    if turn.patch:
        parts = [_("You took {patch}", patch=short_name(turn.patch))]
        parts += [_("pay {count}", count=turn.patch.cost)] * bool(turn.patch.cost)
    else:
        parts = [_("You passed for {buttons}", buttons=counted("buttons", turn.to - start))]
    parts.append(_("go to {space}", space=turn.to))
    if turn.income:
        parts.append(_("collect {count}", count=turn.income))
    if turn.leather:
        parts.append(
            ngettext("place {n} leather patch", "place {n} leather patches", len(turn.leather))
        )
    return f"{parts[0]}: {all_of(parts[1:])}."


def _doubts(turn: Turn) -> Iterator[str]:
    you, patch = turn.before.you, turn.patch
    if patch and patch.cost > max(0, you.buttons):
        yield _("! I counted only {buttons}.", buttons=counted("buttons", you.buttons))
    if patch and you.covered + patch.squares > QUILT_SQUARES:
        yield _("! By my count it has no room.")


def _automa_move(position: Position, turn: Turn, width: int) -> Iterator[Block]:
    if not turn.move.card or not set(turn.before.offer) <= set(turn.before.setup.known):
        return
    situation = turn.before.situation(turn.move.card)
    decision = decide(situation, position.readings)
    yield Block([""], SPACING)
    yield Block([decision_view.card_title(situation, width)])
    if decision.position == turn.move.position:  # or else a patch or the move was corrected since
        yield Block(decision_view.filters_line(situation, decision, width), FILTERS)
        yield Block(drawing.shapes_row(situation.offer, width, decision.position), CARD_SHAPES)
        yield Block(decision_view.verdicts(situation, decision, width) if situation.offer else [])
    made = decision._replace(
        position=turn.move.position, to=turn.to, income=turn.income, special_tile=turn.wins_tile
    )
    yield Block(
        paragraph(decision_view.instructions(situation, made, turn.leather), width, Style.BOLD)
    )

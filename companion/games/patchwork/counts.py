"""The final count: a form for each quilt and for the Automa's piles, and the tie-break."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from companion.core import editing, reasons
from companion.core.editing import NONE
from companion.core.forms import NO_DEFAULT, Preview
from companion.core.guide import Entry
from companion.core.questions import Action, Change, Question, menu
from companion.core.scoring import Scored
from companion.core.slots import Slot
from companion.core.views import Text
from companion.games.patchwork.notation import AUTOMA, PILES, QUILT_COUNT
from companion.games.patchwork.position import Position, is_automa
from companion.games.patchwork.wording import level_name
from companion.language import _, number
from companion.notation.lines import player_line
from scorers import ImpossibleTable
from scorers.patchwork import RULEBOOK, score
from scorers.patchwork.components import MARKER_BY_LEVEL

NOBODY_FIRST = "@first none"


def count_entries(scored: Scored[Position]) -> Iterator[Entry]:
    """One person is asked who they played against. Then each side is counted."""
    if sum(not is_automa(name) for name in scored.names) == 1:
        yield (level := _level_entry(scored))
        if not level.is_answered:
            return
    yield from (count_entry(scored, seat) for seat in range(len(scored.names)))
    yield from _tie_break(scored)


def count_entry(scored: Scored[Position], seat: int) -> Entry:
    """One side's figures. The Automa's are the whole table's to enter."""
    name, level = scored.names[seat], scored.table.table.level or 0
    if is_automa(name):
        scoring = RULEBOOK.rules(scored.readings).piles_by_level[level]
        piles = PILES.only(*(pile.replace("-", "_") for pile in scoring), "special_tile")
        slot = Slot(scored, piles, seat)
        question = partial(slot.question, name, preview=partial(_preview, seat), may_be_empty=True)
        return slot.entry("count", name, question)._replace(seat=None)
    # In a game that we followed, the tile was won during play.
    own = Slot(
        scored, QUILT_COUNT.only("buttons", "empty") if scored.table.game else QUILT_COUNT, seat
    )
    title = _("{name}'s quilt", name=name)
    return own.entry("count", name, partial(own.question, title, preview=partial(_preview, seat)))


def _preview(seat: int, scored: Scored[Position]) -> Preview:
    """The other side may not be counted yet, so this one is scored alone."""
    table = scored.table.table
    with suppress(ImpossibleTable):
        [own] = score(table._replace(players=(table.players[seat],)), scored.readings).players
        summary = _("Total: {points}", points=number(own.total))
        return Preview(summary, [reasons.ledger(scored.game, own.lines)])
    return Preview()


def _level_entry(scored: Scored[Position]) -> Entry:
    said, level = editing.directive_lines(scored, "level"), scored.table.table.level
    has_automa = any(map(is_automa, scored.names))

    def chosen(value: object) -> Change:
        lines = editing.rewritten(scored, said, [f"@level {value}"])
        return Change(lines if has_automa or value == NONE else [*lines, player_line(AUTOMA)])

    def question() -> Question:
        actions = [
            Action(str(one), level_name(one), partial(chosen, one)) for one in MARKER_BY_LEVEL
        ]
        if not has_automa:
            actions.append(Action(NONE, _("No Automa: only my quilt"), partial(chosen, NONE)))
        return menu(_("The Automa's level?"), actions, default=str(level or ""))

    return Entry(
        "level",
        _("Against"),
        question,
        bool(said) and has_automa == bool(level),
        lines=editing.line_numbers(said),
        summary=lambda: level_name(level) if level else _("nobody"),
        is_needed=has_automa and not level,
    )


def _tie_break(scored: Scored[Position]) -> Iterator[Entry]:
    """Asked only on a tie, and shown for as long as it has an answer."""
    seats = range(len(scored.names))
    said = [line for seat in seats for line in editing.lines_with(scored, seat, "first")]
    said += editing.directive_lines(scored, "first")
    totals = [player.total for player in scored.sheet.players]
    if not said and (scored.pending or totals[1:] != totals[:1]):
        return

    def chosen(line: str) -> Change:
        kept = editing.rewritten(scored, said, (), lambda word: word.name not in ("first", NONE))
        return Change([*kept, line])

    actions = [
        *(Action(name, name, partial(chosen, player_line(name, "first"))) for name in scored.names),
        Action(NOBODY_FIRST, _("We do not know: share the win"), partial(chosen, NOBODY_FIRST)),
    ]
    firsts = [player.name for player in scored.table.table.players if player.first]
    view = [Text(_("Who reached the last space first?"))]
    yield Entry(
        "first",
        _("Home first"),
        partial(menu, _("A tie!"), actions, view, NO_DEFAULT),
        bool(said),
        lines=editing.line_numbers(said),
        summary=lambda: firsts[0] if firsts else _("not known"),
    )

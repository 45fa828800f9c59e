"""A solo game on the board: a row for each turn, from which the game can be gone back to."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from string import ascii_lowercase

from companion.games.patchwork import corrections, solo_forms, telling
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.patches import short_name
from companion.games.patchwork.replay import Event
from companion.interview import lines, menus
from companion.interview.form import BACK, Change, Form
from companion.interview.guide import Entry
from companion.language import _
from companion.terminal.text import paragraph
from scorers.patchwork import Side
from scorers.patchwork.actions import NextPatches

CORRECTIONS = "c"


def entries(moves: Moves) -> Iterator[Entry]:
    """Turns are numbered from 1, and what was said after turn 7 is 7a, 7b and so on."""
    scored, label = moves.scored, _("Correct a figure or a patch")
    named = [*lines.directives(scored, "patch"), *lines.directives(scored, "drawn")]
    yield Entry(CORRECTIONS, label, partial(corrections.menu, moves), True, lines.numbers_of(named))

    turns = asides = 0
    for line, together in groupby(moves.game.events, key=lambda event: event.line):
        events = list(together)
        made = sum(1 for event in events if event.turn)
        turns, asides = turns + made, 0 if made else asides + 1
        number = f"{turns}{_letters(asides)}"
        shown = [it for it in events if it.action != NextPatches(())]
        shown = shown[-1:] if moves.position.is_light else shown  # without what the line implies
        yield Entry(
            number,
            "",
            partial(_going_back, moves, shown[0]),
            True,
            [line],
            partial(_summary, shown),
            partial(_brief, shown[-1]),
        )
    if moves.state.to_move or moves.asks_about_tile:
        label = _("The Automa's turn") if moves.state.to_move is Side.AUTOMA else _("Your turn")
        form = partial(solo_forms.next_form, moves)
        yield Entry(str(turns + 1), label, form, is_answered=False, is_needed=True)


def _letters(count: int) -> str:
    whole, rest = divmod(count - 1, len(ascii_lowercase))
    return ascii_lowercase[-1] * whole + ascii_lowercase[rest] if count else ""


def _summary(events: Iterable[Event]) -> str:
    return "; ".join(map(telling.summary, events))


def _brief(event: Event) -> str:
    if not (turn := event.turn):
        return telling.summary(event)
    who = (_("You") if turn.move.side is Side.YOU else "Automa")[0]
    return f"{who} {short_name(turn.patch) if turn.patch else _('pass')}"


def _going_back(moves: Moves, event: Event) -> Form:
    def go_back() -> Change:
        change = moves.back_to(event)
        told = menus.notice(_("Put the pieces back"), partial(paragraph, change.say))
        return change._replace(say="", then=lambda scored: told)

    question = _("Go back to just before this? Redo can bring it all back.")
    return menus.yes_no(f"{telling.summary(event)}.\n{question}", go_back, lambda: BACK)

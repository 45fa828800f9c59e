"""The entries of a solo game that has been set up."""

from collections.abc import Iterator
from functools import partial

from companion.core import editing
from companion.core.guide import Entry, Guide
from companion.core.questions import Action, Question, notice
from companion.core.scoring import Scored
from companion.games.patchwork import advice, corrections, counts, turns
from companion.games.patchwork.move_log import log_question
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.position import Position, is_automa
from companion.games.patchwork.wording import counted
from companion.language import _, ngettext
from scorers.patchwork import Automa, Person


def _entries(scored: Scored[Position]) -> Iterator[Entry]:
    """The moves so far and the next one or, at the end, the figures to confirm."""
    moves = Moves(scored)
    quilts = editing.directive_lines(scored, "quilt")
    lines = editing.line_numbers([*moves.answers, *quilts])
    if moves.game.events:
        played = ngettext("{n} turn", "{n} turns", len(moves.game.turns))
        log = partial(log_question, moves)
        yield Entry("moves", _("Moves"), log, True, lines=lines, summary=lambda: played)
    if not moves.is_over:
        yield _turn_entry(moves)._replace(lines=lines)
        return
    correct, figures = partial(corrections.correction_menu, moves), partial(_figures, scored)
    yield Entry("figures", _("The figures"), correct, True, summary=figures, is_aside=True)
    if moves.position.is_light:
        people = (seat for seat, name in enumerate(scored.names) if not is_automa(name))
        yield from (counts.count_entry(scored, seat) for seat in people)


def _extras(scored: Scored[Position]) -> list[Action]:
    """What a finished game offers."""

    def review() -> Question:
        return notice(_("Your costliest moves"), advice.review(scored).view())

    action = Action("costliest", _("Your costliest moves"), review)
    return [] if scored.table.is_light else [action]


def _turn_entry(moves: Moves) -> Entry:
    """Its key changes with every answer, so that a press that arrives twice is made only once."""
    key, question = f"turn/{len(moves.scored.lines)}", partial(turns.next_question, moves)
    entry = Entry(key, _("The next turn"), question, False, stage="turn", is_needed=True)
    if moves.game.events or moves.redoable:
        return entry
    return entry._replace(key="first-turn", before=partial(turns.start_question, moves))


def _figures(scored: Scored[Position]) -> str:
    return "; ".join(filter(None, map(_piles, scored.table.table.players)))


def _piles(player: Person | Automa) -> str:
    if isinstance(player, Person):
        piles = {"buttons": player.buttons, "empty": player.empty}
    else:
        piles = player.piles
    parts = [counted(name, count) for name, count in piles.items() if count is not None]
    parts += [_("the 7×7 tile")] if player.special_tile else []
    return f"{player.name} {', '.join(parts)}" if parts else ""


SOLO: Guide[Position] = Guide(lambda scored: list(_entries(scored)), extras=_extras)

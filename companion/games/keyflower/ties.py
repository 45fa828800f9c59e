"""With an expansion, a tie goes to whoever chose a winter boat first. It is asked only on a tie."""

from collections.abc import Sequence
from functools import partial

from companion.core import editing
from companion.core.forms import NO_DEFAULT
from companion.core.guide import Entry
from companion.core.questions import Action, Change, Question, menu
from companion.core.scoring import Scored
from companion.core.standings import WINNER
from companion.core.views import Text
from companion.games.keyflower.spelling import BOAT_ORDER, NOT_KNOWN
from companion.language import _, all_of
from companion.notation.lines import player_line
from companion.notation.words import Statement, words_in
from scorers.keyflower import Table


def tie_entries(scored: Scored[Table], needs_a_winner: bool) -> list[Entry]:
    """An entry for the tie, if there is one for first place."""
    tied, winners = _leaders(scored), scored.sheet.winners
    if len(tied) < 2 or scored.sheet.decided_by == (WINNER,):
        return []
    said, is_shared = _order_lines(scored), len(winners) > 1
    is_answered = not is_shared or any(word.value == NOT_KNOWN for word in words_in(said))
    summary = _("shared") if is_shared else _("{name} chose a boat first", name=winners[0])
    entry = Entry(
        "tie",
        _("A tie"),
        partial(_tie_question, scored, tied),
        is_answered,
        lines=editing.line_numbers(said),
        summary=lambda: summary,
        is_needed=needs_a_winner and not is_answered,
        is_optional=not needs_a_winner,
    )
    return [entry]


def without_stale_answer(before: Scored[Table], lines: Sequence[str]) -> Sequence[str]:
    """The lines after a correction. Who came first of two says nothing about a third."""
    if not _order_lines(before) or len(_leaders(before)) < 2:
        return lines
    after = editing.tried(before, lines)
    if _leaders(before) == _leaders(after):
        return lines
    answers = [statement for statement in _order_lines(after) if len(statement.words) == 1]
    return editing.rewritten(after, answers, ())


def _leaders(scored: Scored[Table]) -> list[str]:
    players = () if scored.pending else scored.sheet.players
    best = max((player.total for player in players), default=0)
    return [player.name for player in players if player.total == best]


def _order_lines(scored: Scored[Table]) -> list[Statement]:
    seats = range(len(scored.names))
    return [line for seat in seats for line in editing.lines_with(scored, seat, BOAT_ORDER)]


def _tie_question(scored: Scored[Table], tied: Sequence[str]) -> Question:
    def chosen(name: str, order: object) -> Change:
        old = _order_lines(scored)
        kept = editing.rewritten(scored, old, (), lambda word: word.name != BOAT_ORDER)
        return Change([*kept, player_line(name, f"{BOAT_ORDER}:{order}")])

    actions = [Action(f"first/{name}", name, partial(chosen, name, 1)) for name in tied]
    share = partial(chosen, tied[0], NOT_KNOWN)
    actions.append(Action("shared", _("We do not know: share the win"), share))
    text = _("{names} are level. Which of them chose a winter boat first?", names=all_of(tied))
    return menu(_("A tie"), actions, [Text(text)], NO_DEFAULT)

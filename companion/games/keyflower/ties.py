"""With an expansion, a tie goes to whoever chose a winter boat first. It is asked only on a tie."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.core.scoring import Scored
from companion.core.standings import WINNER
from companion.games.keyflower.spelling import BOAT_ORDER, NOT_KNOWN
from companion.interview import lines, menus
from companion.interview.form import Change, Form
from companion.interview.guide import Entry
from companion.interview.menus import Option
from companion.language import _, all_of
from companion.notation.lines import player_line
from companion.notation.statements import Statement, words_in
from scorers.keyflower import Table

ROW = "8"


def entries(scored: Scored[Table], is_needed: bool) -> Iterator[Entry]:
    """A row for the tie, if there is one for first place."""
    tied, winners = _leaders(scored), scored.sheet.winners
    if len(tied) < 2 or scored.sheet.decided_by == (WINNER,):
        return
    said = _orders(scored)
    is_shared = len(winners) > 1
    yield Entry(
        ROW,
        _("A tie"),
        partial(_form, scored, tied),
        not is_shared or any(word.value == NOT_KNOWN for word in words_in(said)),
        lines.numbers_of(said),
        lambda: _("shared") if is_shared else _("{name} chose a boat first", name=winners[0]),
        is_needed=is_needed,
    )


def without_stale_answer(before: Scored[Table], after: Scored[Table]) -> list[str]:
    """The lines after a correction. Who came first of two says nothing about a third."""
    if before.pending or len(_leaders(before)) < 2 or _leaders(before) == _leaders(after):
        return list(after.lines)
    answers = [it for it in _orders(after) if len(it.words) == 1]
    return lines.rewritten(after, answers, ())


def _leaders(scored: Scored[Table]) -> list[str]:
    best = max(player.total for player in scored.sheet.players)
    return [player.name for player in scored.sheet.players if player.total == best]


def _orders(scored: Scored[Table]) -> list[Statement]:
    said = scored.transcript.statements
    return [it for it in said if any(word.name == BOAT_ORDER for word in it.words)]


def _form(scored: Scored[Table], tied: Sequence[str]) -> Form:
    def chosen(name: str, order: object) -> Change:
        kept = lines.rewritten(scored, _orders(scored), (), lambda word: word.name != BOAT_ORDER)
        return Change([*kept, player_line(name, f"{BOAT_ORDER}:{order}")])

    options = [Option(name, partial(chosen, name, 1)) for name in tied]
    options.append(Option(_("We do not know: share the win"), partial(chosen, tied[0], NOT_KNOWN)))
    hint = _("{names} are level. Which of them chose a winter boat first?", names=all_of(tied))
    return menus.choice(_("A tie"), options, hint=hint)

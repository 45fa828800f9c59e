"""The entries of a play that was scored on paper, and is known only by its totals."""

from functools import partial
from typing import Any

from companion.core import editing
from companion.core.game import Table
from companion.core.guide import Entry, Guide
from companion.core.questions import Change, Question, ask_text
from companion.core.scoring import Scored
from companion.core.standings import TOTAL
from companion.core.totals import is_given
from companion.language import _
from companion.notation import numbers
from companion.notation.lines import player_line
from companion.notation.words import words_in


def is_by_totals(scored: Scored[Table]) -> bool:
    """Whether there is nothing behind anyone's score to count again."""
    return bool(scored.names) and all(map(is_given, scored.sheet.players))


def _entries(scored: Scored[Table]) -> list[Entry]:
    entries = []
    for seat, name in enumerate(scored.names):
        given = editing.lines_with(scored, seat, TOTAL)
        question = partial(_total_question, scored, seat)
        summary = partial(editing.in_words, scored.game, words_in(given))
        lines = editing.line_numbers(given)
        entries.append(
            Entry(f"total/{name}", name, question, bool(given), seat, "", lines, summary)
        )
    return entries


def _total_question(scored: Scored[Table], seat: int) -> Question:
    name, given = scored.names[seat], editing.lines_with(scored, seat, TOTAL)

    def answer(text: str) -> Change:
        line = player_line(name, f"{TOTAL}:{numbers.spell_points(numbers.points(text))}")
        return Change(editing.rewritten(scored, given, [line], lambda word: word.name != TOTAL))

    return ask_text(name, _("Their total"), answer)


GUIDE: Guide[Any] = Guide(_entries, has_advice=False, ends_on_review=False)

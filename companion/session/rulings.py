"""Putting an open ruling to the table, as soon as a piece that it concerns is played."""

from collections.abc import Iterable, Iterator
from functools import partial

from companion.core import editing, house_rules
from companion.core.game import Table
from companion.core.guide import Entry
from companion.core.scoring import Scored
from companion.language import _
from companion.rules_text.ruling_forms import lines_about, ruling_question
from companion.rules_text.texts import load


def ruling_entries(scored: Scored[Table], concerned: Iterable[str]) -> Iterator[Entry]:
    """An entry for each ruling that the table has decided, or that it should decide now."""
    decided = {*scored.readings, *house_rules.recall(scored.game, scored.conditions.memory)}
    undecided = [ruling for ruling in concerned if ruling not in decided]
    for ruling in dict.fromkeys([*scored.transcript.readings, *undecided]):
        is_answered = ruling in decided
        yield Entry(
            f"ruling/{ruling}",
            _("Ruling"),
            partial(ruling_question, scored, ruling),
            is_answered,
            lines=editing.line_numbers(lines_about(scored, ruling)),
            summary=partial(_reading_in_force, scored, ruling),
            is_needed=not is_answered,
            is_optional=True,
            is_aside=True,
        )


def _reading_in_force(scored: Scored[Table], ruling: str) -> str:
    return load(scored.game.id).rulings[ruling].readings[scored.readings[ruling]]

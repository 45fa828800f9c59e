"""Putting an open ruling to the table, as soon as a piece that it concerns is played."""

from collections.abc import Iterable, Iterator
from functools import partial

from companion.core import editing, house_rules
from companion.core.game import Table
from companion.core.guide import Entry
from companion.core.questions import Action, Change, Question, menu
from companion.core.scoring import Scored
from companion.core.views import Text
from companion.language import _
from companion.notation.statements import Statement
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
            partial(_ruling_question, scored, ruling),
            is_answered,
            lines=editing.line_numbers(_lines_about(scored, ruling)),
            summary=partial(_reading_in_force, scored, ruling),
            is_needed=not is_answered,
            is_optional=True,
            is_aside=True,
        )


def with_reading(scored: Scored[Table], ruling: str, reading: str, is_kept: bool) -> Change:
    """Adopts a reading for this play and, if it `is_kept`, as a house rule."""
    lines = editing.rewritten(
        scored,
        _lines_about(scored, ruling),
        [f"@ruling {ruling}={reading}"],
        lambda word: word.name != ruling,
    )
    kept = {house_rules.setting_key(scored.game, ruling): reading} if is_kept else {}
    return Change(lines, remember=kept)


def _lines_about(scored: Scored[Table], ruling: str) -> list[Statement]:
    lines = editing.directive_lines(scored, "ruling")
    return [line for line in lines if any(word.name == ruling for word in line.words)]


def _reading_in_force(scored: Scored[Table], ruling: str) -> str:
    return load(scored.game.id).rulings[ruling].readings[scored.readings[ruling]]


def _ruling_question(scored: Scored[Table], ruling: str) -> Question:
    text = load(scored.game.id).rulings[ruling]
    actions = [
        Action(reading, words, partial(how_long_question, scored, ruling, reading))
        for reading, words in text.readings.items()
    ]
    view = [Text(text.question), Text(_("The rules leave this open. The first way is usual."))]
    default = scored.readings.get(ruling, scored.game.rulebook.rulings[ruling].default)
    return menu(_("Agree on a rule"), actions, view, default)


def how_long_question(scored: Scored[Table], ruling: str, reading: str) -> Question:
    """Asks whether a reading is adopted for this play or as a house rule."""
    adopt = partial(with_reading, scored, ruling, reading)
    actions = [
        Action("once", _("Just this play"), partial(adopt, False)),
        Action("always", _("Always: keep it as a house rule"), partial(adopt, True)),
    ]
    return menu(_("For how long?"), actions, default="once")

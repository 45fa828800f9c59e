"""Asking the table which reading of a ruling it plays by."""

from functools import partial

from companion.core import editing, house_rules
from companion.core.game import Table
from companion.core.questions import Action, Change, Question, menu
from companion.core.scoring import Scored
from companion.core.views import Text
from companion.language import _
from companion.notation.words import Statement
from companion.rules_text.excerpts import ruling_text


def with_reading(scored: Scored[Table], ruling: str, reading: str, is_kept: bool) -> Change:
    """Adopts a reading for this play and, if it `is_kept`, as a house rule."""
    lines = editing.rewritten(
        scored,
        lines_about(scored, ruling),
        [f"@ruling {ruling}={reading}"],
        lambda word: word.name != ruling,
    )
    kept = {house_rules.setting_key(scored.game, ruling): reading} if is_kept else {}
    return Change(lines, remember=kept)


def lines_about(scored: Scored[Table], ruling: str) -> list[Statement]:
    """The `@ruling` lines that decide this ruling."""
    lines = editing.directive_lines(scored, "ruling")
    return [line for line in lines if any(word.name == ruling for word in line.words)]


def ruling_question(scored: Scored[Table], ruling: str, keeps_open: bool = False) -> Question:
    """With `keeps_open`, the form that brought the ruling up comes back afterwards."""
    text = ruling_text(scored.game.id, ruling)
    actions = [
        Action(reading, words, partial(how_long_question, scored, ruling, reading, keeps_open))
        for reading, words in text.readings.items()
    ]
    view = [Text(text.question), Text(_("The rules leave this open. The first way is usual."))]
    default = scored.readings.get(ruling, scored.game.rulebook.rulings[ruling].default)
    return menu(_("Agree on a rule"), actions, view, default)


def how_long_question(
    scored: Scored[Table], ruling: str, reading: str, keeps_open: bool = False
) -> Question:
    """Asks whether a reading is adopted for this play or as a house rule."""

    def adopt(is_kept: bool) -> Change:
        words = ruling_text(scored.game.id, ruling).readings[reading]
        say = _("Agreed: {reading} Change it under All entries.", reading=words)
        change = with_reading(scored, ruling, reading, is_kept)
        return change._replace(say=say, keeps_open=keeps_open)

    actions = [
        Action("once", _("Just this play"), partial(adopt, False)),
        Action("always", _("Always: keep it as a house rule"), partial(adopt, True)),
    ]
    return menu(_("For how long?"), actions, default="once")

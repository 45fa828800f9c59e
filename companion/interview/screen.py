"""A form as it is drawn at each key press: its legend, what was understood, and the ways out."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from companion.core.play import Play
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.interview import lines
from companion.interview.form import HINT, KEYS, RESULT, WAYS_OUT, Form, Glance, Key
from companion.interview.interview import Interview
from companion.language import _
from companion.notation.lines import LONGEST_LINE
from companion.terminal.layout import Block, fit, flow, grid
from companion.terminal.text import Style, paragraph, rule, styled

LONGEST_HALF_WORD = 16
FEWEST_ROWS = 4
ROOMY = 16  # rows; with fewer, or with more keys than this, a legend is packed tight
MOST_KEYS_IN_COLUMNS = 12
_HALF_TYPED = "0123456789 +-:,#"
# The `p` of an unknown `pocilga` is no key.
_INSIDE_A_WORD = re.compile(r"(?<=[^\W\d])[^\W\d]{3}")


class Remark(NamedTuple):
    """A line or two about what is typed."""

    text: str = ""
    style: Style | None = None


class Reading(NamedTuple):
    """The table as it would be with the text so far, and what there is to say about the text."""

    scored: Scored[Any] | None = None
    remark: Remark = Remark()


def screen(
    form: Form,
    glance: Glance,
    ways_out: Sequence[Key],
    above: str = "",
    remark: Remark | None = None,
) -> list[str]:
    """Everything over the line that is typed on, in `glance.rows` rows."""
    width = glance.width
    exits = [Key(_("Enter:"), form.enter), *ways_out] if form.enter else ways_out
    arranged = grid if glance.rows >= ROOMY and len(form.keys) <= MOST_KEYS_IN_COLUMNS else flow
    top = [
        Block(
            paragraph(above, width, Style.GOOD) if above else [], HINT if glance.text else RESULT
        ),
        *form.header(glance),
        Block([rule(width, form.title)] if form.title else []),
        Block(paragraph(form.hint, width) if form.hint else [], HINT),
        Block(arranged([_legend(key) for key in form.keys], width), KEYS),
    ]
    said = paragraph(remark.text, width, remark.style, "  ") if remark and remark.text else []
    footer = flow([f"{key} {label}" for key, label in exits], width)
    bottom = [
        Block(said, shorter=said[:FEWEST_ROWS]),
        Block([styled(line, Style.DIM) for line in footer], WAYS_OUT),
    ]
    room = glance.rows - sum(len(block.lines) for block in (*top, *bottom))
    view = form.view(glance._replace(rows=max(FEWEST_ROWS, room)))
    return fit([*top, *view, *bottom], glance.rows)


def reading(interview: Interview[Any], play: Play, form: Form, text: str) -> Reading:
    """A word that is still being typed does not hide what came before it."""
    if len(text) > LONGEST_LINE:
        return Reading()
    if interview.is_line(play, form, text):
        return Reading(remark=_line_remark(interview, play, text))
    if not form.lines:
        return Reading()
    remark = Remark()
    for end in range(len(text), max(-1, len(text) - LONGEST_HALF_WORD), -1):
        if _INSIDE_A_WORD.match(text, end):
            continue
        try:
            scored = interview.tried(form.lines(text[:end]))
        except Refusal as refusal:
            if not remark.text and text[:end] == text[:end].rstrip(_HALF_TYPED):
                remark = Remark(f"! {refusal}", Style.WARNING)
        else:
            return Reading(
                scored, remark if remark.text else _warning(interview.scored(play), scored)
            )
    return Reading(None, remark)


def new_warnings(before: Scored[Any], after: Scored[Any]) -> list[str]:
    """What a change makes odd. That some players' rounds are still to come is not."""
    known = {problem.message for _code, problem in before.warnings}
    return [
        problem.message
        for code, problem in after.warnings
        if problem.message not in known and code not in after.game.passing_warnings
    ]


def _warning(before: Scored[Any], after: Scored[Any]) -> Remark:
    return Remark(" ".join(f"! {it}" for it in new_warnings(before, after)[:1]), Style.WARNING)


def _line_remark(interview: Interview[Any], play: Play, text: str) -> Remark:
    with suppress(Refusal):
        transcript = lines.read(interview.game, [text], interview.scored(play).names)
        for statement in transcript.statements:
            said = transcript.spell(statement)
            if statement.seat is not None:
                words = lines.in_words(interview.game, statement.words)
                said = f"{transcript.names[statement.seat]}: {words}"
            return Remark(_("Enter adds this line. {line}", line=said), Style.ACCENT)
    return Remark(_("A whole line of the table: Enter adds it."), Style.ACCENT)


def _legend(key: Key) -> str:
    return f"{styled(key.key, Style.ACCENT)} {key.label}"

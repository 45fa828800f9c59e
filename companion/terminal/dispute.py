"""A dispute on screen: one screen for a claim, or else the rulings that matter."""

from collections.abc import Sequence

from companion.core.claims import Answer, answer_as_json, answer_view
from companion.core.disputes import Findings, findings_as_json, investigate
from companion.core.game import Table
from companion.core.scoring import Scored
from companion.language import _, ngettext
from companion.rules_text.rulings import rulings_view
from companion.rules_text.views import readings_in_force
from companion.terminal import console, drawing, sheet
from companion.terminal.report import warn
from companion.terminal.text import Style, paragraph

ROWS = 22  # a screen of 24, less the command and the next prompt
MOST_ROWS_OF_NOTES = 5


def show_json(scored: Scored[Table], answers: Sequence[Answer], notes: Sequence[str]) -> None:
    """The score, its other readings and the claims; `notes` are warnings."""
    warn(scored)
    for note in notes:
        console.warn(note)
    claims = [answer_as_json(scored, it) for it in answers]
    console.show_json({**findings_as_json(investigate(scored)), "claims": claims})


def show_answers(scored: Scored[Table], answers: Sequence[Answer], notes: Sequence[str]) -> None:
    """Each claim in a screen at most, with the warnings and `notes` on standard error."""
    width = console.prompt_width()
    said = [*(scored.worded(problem) for _code, problem in scored.warnings), *notes]
    warned = [_("Warning: {message}", message=text) for text in said]
    before = [line for text in warned for line in paragraph(text, width, Style.WARNING)]
    if len(before) > MOST_ROWS_OF_NOTES:
        counted = ngettext("{n} warning: see --full.", "{n} warnings: see --full.", len(said))
        before = paragraph(counted, width, Style.WARNING)
    hint = _("Whole sheet and rulings: add --full")
    after = ["", *paragraph(hint, width, Style.DIM)]
    console.tell(before)
    console.show(_answers(scored, answers, ROWS - len(before) - len(after)))
    console.tell(after)


def show_findings(
    findings: Findings[Table], answers: Sequence[Answer], with_sheet: bool, notes: Sequence[str]
) -> None:
    """The standings or the whole sheet, the rulings, and last the claims."""
    scored, width = findings.scored, console.width()
    warn(scored)
    if with_sheet:
        lines = sheet.full_sheet(scored, width)
    else:
        lines = [*sheet.standings(scored.sheet, width), *sheet.verdict(scored, width)]
        lines += drawing.draw(readings_in_force(scored), width)
    lines += rulings_view(findings, width)
    console.show([*lines, "", *_answers(scored, answers, 2 * ROWS)] if answers else lines)
    for note in notes:
        console.warn(note)


def say_how_to_adopt(findings: Findings[Table], is_saved: bool) -> None:
    """For those who are not asked, if any reading matters."""
    if findings.readings:
        change = findings.readings[0][0]
        text = _(
            "To play by a reading this time, add {option}. To keep it for later plays: {command}",
            option=f"{'--adopt' if is_saved else '--ruling'} {change}",
            command=f"companion {findings.scored.game.id} house-rules {change}",
        )
        console.note("\n" + text, Style.DIM)


def _answers(scored: Scored[Table], answers: Sequence[Answer], room: int) -> list[str]:
    screens = [answer_view(scored, it, console.width(), room) for it in answers]
    return [line for screen in screens for line in ("", *screen)][1:]

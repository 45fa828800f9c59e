"""The board: everything entered, on one screen, where any row opens as it stands."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.interview import lines, menus
from companion.interview.form import KEYS, RESULT, Change, Done, Form, Glance, Outcome
from companion.interview.guide import Entry
from companion.language import _, number
from companion.notation.statements import Statement
from companion.terminal.layout import Block, flow
from companion.terminal.text import Style, paragraph, styled, wrap

FIRST_OTHER_LINE = 91  # past the numbers that games give their entries


def other_entries(scored: Scored[Any], entries: Sequence[Entry]) -> list[Entry]:
    """A row for each line that no form shows, such as a ruling. It is edited as notation."""
    shown = {line for entry in entries for line in entry.lines}
    taken = {entry.number for entry in entries}
    free = (n for n in range(FIRST_OTHER_LINE, 10**6) if str(n) not in taken)
    return [
        Entry(str(row), scored.lines[it.line - 1], partial(_line_form, scored, it), True, [it.line])
        for row, it in zip(
            free, (it for it in scored.transcript.statements if it.line not in shown), strict=False
        )
    ]


def board_form(
    entries: Sequence[Entry],
    open_entry: Callable[[Entry], Form],
    standing: str,
    enter: str,
) -> Form:
    """`standing` goes under the rows, and `enter` says where Enter alone leads."""
    if all(entry.number.isdigit() for entry in entries):
        entries = sorted(entries, key=lambda entry: int(entry.number))
    by_number = {entry.number: entry for entry in entries}
    labels = {entry.number: entry.label for entry in entries}

    def answer(text: str) -> Outcome:
        if not text.strip():
            return Done()
        return open_entry(by_number[menus.chosen(text.strip(), labels)])

    def view(glance: Glance) -> list[Block]:
        foot = paragraph(standing, glance.width, Style.GOOD) if standing else []
        glance = glance._replace(rows=glance.rows - len(foot))
        rows = [line for it in entries for line in wrap(_row(it), glance.width, indent="    ")]
        if len(rows) > glance.rows:
            rows = list(_crowded(entries, glance.width))
        return [Block(menus.paged(rows, glance), KEYS), Block(foot, RESULT)]

    hint = _("Type a row's number to change it.")
    return Form(_("Everything entered"), answer, hint, view=view, enter=enter, choices=list(labels))


def totals(scored: Scored[Any]) -> str:
    """Everyone's total so far, for the foot of a board."""
    if scored.pending or not any(player.lines for player in scored.sheet.players):
        return ""
    return ", ".join(f"{player.name} {number(player.total)}" for player in scored.sheet.players)


def next_line_form(scored: Scored[Any]) -> Form:
    """For those who know the notation: any line of it, or Enter when there are no more."""

    def answer(text: str) -> Outcome:
        if not text.strip() and scored.names:
            return Done()
        if not (typed := lines.canonical(lines.read(scored.game, [text], scored.names))):
            raise Refusal(_('Type a line such as "{line}".', line=_(scored.game.example)))
        return Change([*scored.lines, *typed])

    hint = _('For example "{line}".', line=_(scored.game.example))
    enter = _("no more lines") if scored.names else ""
    return Form(_("Line {number}?", number=len(scored.lines) + 1), answer, hint, enter=enter)


def _crowded(entries: Sequence[Entry], width: int) -> Iterator[str]:
    for group, own in groupby(entries, key=lambda entry: entry.group):
        heading = [styled(group, Style.BOLD)] if group else []
        yield from flow([*heading, *(_row(entry, is_brief=True) for entry in own)], width)


def _row(entry: Entry, is_brief: bool = False) -> str:
    if is_brief and entry.brief:
        text = entry.brief()
    elif not entry.is_answered:
        text = f"{entry.label}: …"
    else:
        text = ": ".join(filter(None, [entry.label, entry.summary()]))
    return f"{styled(f'[{entry.number}]', Style.ACCENT)} {text}"


def _line_form(scored: Scored[Any], statement: Statement) -> Form:
    def answer(text: str) -> Change:
        typed = lines.read(scored.game, [text], scored.names)
        return Change(lines.rewritten(scored, [statement], lines.canonical(typed)))

    hint = _("Edit the line. Leave it empty to remove it.")
    text = scored.lines[statement.line - 1]
    return Form(_("The right line?"), answer, hint, text=text, is_free=True, takes_lines=True)

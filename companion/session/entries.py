"""All the entries of a play: the game's own, and those that every game has."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.core import editing
from companion.core.game import Table
from companion.core.guide import Entry, Guide
from companion.core.questions import Change, Question, ask_text
from companion.core.scoring import Scored
from companion.language import _
from companion.notation.statements import Statement
from companion.session import paper
from companion.session.players import players_entry
from companion.session.rulings import ruling_entries


def entries_of(scored: Scored[Table], guide: Guide[Table], is_correcting: bool) -> list[Entry]:
    """In the order in which they are asked."""
    if is_correcting and paper.is_by_totals(scored):
        guide = paper.GUIDE
    entries = [players_entry(scored, guide.seating)] if guide.seating else []
    entries += guide.entries(scored)
    entries += ruling_entries(scored, () if is_correcting else guide.rulings(scored))
    return [*entries, *_other_lines(scored, entries)]


def current_stage(entries: Sequence[Entry]) -> list[Entry]:
    """The entries of the first stage that still has one to answer."""
    for entry in entries:
        if not entry.is_answered and not entry.is_needed:
            return [other for other in entries if entry.stage == other.stage != ""] or [entry]
    return []


def entry_row(entry: Entry) -> str:
    """An entry as a row of a menu: its label, and what was entered."""
    summary = entry.summary() if entry.is_answered else _("not entered yet")
    return ": ".join(filter(None, [entry.label, summary]))


def _other_lines(scored: Scored[Table], entries: Sequence[Entry]) -> Iterator[Entry]:
    """An entry for each line that no form shows in full, such as extra points."""
    shown = {line for entry in entries for line in entry.lines}
    for statement in scored.transcript.statements:
        if statement.line not in shown or any(word.name == "extra" for word in statement.words):
            line = scored.lines[statement.line - 1]
            question = partial(_line_question, scored, statement)
            yield Entry(
                f"line/{line}", line, question, True, statement.seat, "", [statement.line]
            )._replace(is_aside=True)


def _line_question(scored: Scored[Table], statement: Statement) -> Question:
    def answer(text: str) -> Change:
        typed = editing.canonical(editing.read_typed(scored.game, [text], scored.names))
        return Change(editing.rewritten(scored, [statement], typed))

    label = _("Edit the line. Leave it empty to remove it.")
    line = scored.lines[statement.line - 1]
    return ask_text(_("The right line?"), label, answer, text=line)._replace(takes_lines=True)

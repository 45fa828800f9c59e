"""All the entries of a play: the game's own, and those that every game has."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from companion.core import editing
from companion.core.game import Table
from companion.core.guide import Entry, Guide
from companion.core.questions import Change, Question, ask_text
from companion.core.scoring import Scored
from companion.core.slots import decided_rulings
from companion.language import _
from companion.notation.words import Statement
from companion.rules_text.excerpts import ruling_text
from companion.rules_text.ruling_forms import lines_about, ruling_question
from companion.session import paper
from companion.session.players import players_entry


def entries_of(scored: Scored[Table], guide: Guide[Table], is_correcting: bool) -> list[Entry]:
    """In the order in which they are asked."""
    if is_correcting and paper.is_by_totals(scored):
        guide = paper.GUIDE
    entries = [players_entry(scored, guide.seating)] if guide.seating else []
    entries += guide.entries(scored)
    entries += _ruling_entries(scored, guide.rulings(scored))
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
            seat, numbers = statement.seat, [statement.line]
            entry = Entry(f"line/{line}", line, question, True, seat, lines=numbers, is_aside=True)
            in_words = partial(editing.in_words, scored.game, statement.words)
            yield (
                entry
                if seat is None
                else entry._replace(label=scored.names[seat], summary=in_words)
            )


def _line_question(scored: Scored[Table], statement: Statement) -> Question:
    def answer(text: str) -> Change:
        typed = editing.read_typed(scored.game, [text], scored.names).canonical_lines
        return Change(editing.rewritten(scored, [statement], typed))

    label = _("Edit the line. Leave it empty to remove it.")
    line = scored.lines[statement.line - 1]
    return ask_text(_("The right line?"), label, answer, text=line)._replace(takes_lines=True)


def _ruling_entries(scored: Scored[Table], concerned: Iterable[str]) -> Iterator[Entry]:
    """An entry for each ruling that the table has decided, or that it should decide now."""
    decided = decided_rulings(scored)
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
    return ruling_text(scored.game.id, ruling).readings[scored.readings[ruling]]

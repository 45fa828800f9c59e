"""A slot ties a field to the lines that hold its value, and makes the question that edits it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Generic

from companion.core import editing, house_rules, reasons
from companion.core.editing import LEFT, NONE
from companion.core.forms import Preview
from companion.core.game import Table
from companion.core.guide import Entry
from companion.core.questions import Change, Outcome, Question, ask_for, confirm
from companion.core.scoring import Scored
from companion.core.views import Block, Text, Tone, View
from companion.errors import Refusal
from companion.fields.base import Field, Value, Words
from companion.language import _, number
from companion.notation.lines import player_line
from companion.notation.words import Statement, words_in
from scorers import Points, ScoreLine


class Slot(Generic[Table, Value]):
    """A field of one seat.

    The value is read from the lines `among` those given that hold its words, or by default from
    all of the seat's. A first answer goes `after` that line, or at the end. An empty answer is
    saved as the word `none`, unless that word belongs to another slot and `says_none` is off.
    """

    def __init__(
        self,
        scored: Scored[Table],
        field: Field[Value],
        seat: int,
        among: Iterable[Statement] | None = None,
        after: int | None = None,
        says_none: bool = True,
    ) -> None:
        self.scored, self.field, self.seat, self._after = scored, field, seat, after
        self.name = scored.names[seat]
        self._names = {term.name for term in field.terms()} | ({NONE} if says_none else set())
        own = scored.transcript.by_seat()[seat] if among is None else among
        self.statements = [one for one in own if any(w.name in self._names for w in one.words)]

    @cached_property
    def value(self) -> Value:
        """The value that the lines hold now."""
        return self.field.read(Words(words_in(self.statements), self.scored.transcript))

    @property
    def is_wanted(self) -> bool:
        """Someone who left, or gave only a total, is asked nothing new."""
        return bool(self.statements) or not editing.lines_with(
            self.scored, self.seat, LEFT, "total"
        )

    def lines_for(self, value: Value) -> list[str]:
        """All the play's lines, with this value in the slot."""
        words = self.field.spell(value) or ([NONE] if NONE in self._names else [])
        return editing.rewritten(
            self.scored,
            self.statements,
            [player_line(self.name, *words)] if words else [],
            lambda word: word.name not in self._names,
            self._after,
        )

    def tried(self, value: Value) -> Scored[Table]:
        """The table with this value in the slot. Raises Refusal."""
        return editing.tried(self.scored, self.lines_for(value))

    def change(self, value: Value) -> Change:
        """Saves the value. Raises Refusal if the seat still lacks something that it can enter."""
        table = self.tried(value)
        if lacking := self._lacking(table):
            raise Refusal(lacking)
        return Change(table.lines)

    def question(
        self,
        title: str,
        view: View = (),
        preview: Callable[[Scored[Table]], Preview] = lambda table: Preview(),
        answer: Callable[[Value], Outcome] | None = None,
        may_be_empty: bool = False,
    ) -> Question:
        """`preview` is given the table as it would be."""
        save = answer or self.change

        def answered(value: Value) -> Outcome:
            if may_be_empty or self.field.spell(value):
                return save(value)
            return confirm_empty(title, partial(save, value))

        def previewed(value: Value) -> Preview:
            try:
                table = self.tried(value)
            except Refusal as refusal:
                return Preview(problem=str(refusal))
            shown = preview(table)
            details = [*warnings_since(self.scored, table), *shown.details]
            return Preview(shown.summary, details, shown.problem, self._lacking(table))

        question = ask_for(title, self.field, self.value, answered, view, previewed)
        return question._replace(table=self.scored.table, tried=self.tried)

    def entry(self, stage: str, label: str, question: Callable[[], Question]) -> Entry:
        """The slot as an entry. Every seat's entry of one `stage` is open at once."""
        is_needed = bool(self.statements and self._lacking(self.scored))
        own = [word for word in words_in(self.statements) if word.name in self._names]
        return Entry(
            f"{stage}/{self.name}",
            label,
            question,
            bool(self.statements) and not is_needed,
            self.seat,
            stage,
            editing.line_numbers(self.statements),
            partial(editing.in_words, self.scored.game, own),
            is_needed=is_needed,
        )

    def _lacking(self, table: Scored[Table]) -> str:
        """Why the slot's own lines keep the table from being scored, but for printed figures."""
        others = set(self.scored.lines) - {self.scored.lines[s.line - 1] for s in self.statements}
        for fault in table.pending:
            if fault.at[0] != self.seat or fault.code in table.game.askable_faults:
                continue
            line = table.transcript.locate(fault.at)[0]
            if not line or table.lines[line - 1] not in others:
                return table.game.wording.fault(fault)
        return ""


def seat_slots(
    scored: Scored[Table],
    field: Field[Value],
    among: Callable[[list[Statement]], Iterable[Statement]] = list,
    says_none: bool = True,
) -> list[Slot[Table, Value]]:
    """A slot for each seat that is asked for the field. `among` picks from the seat's lines."""
    seats = enumerate(scored.transcript.by_seat())
    slots = (Slot(scored, field, seat, among(own), says_none=says_none) for seat, own in seats)
    return [slot for slot in slots if slot.is_wanted]


def table_entry(
    scored: Scored[Table], directive: str, key: str, label: str, question: Callable[[], Question]
) -> Entry:
    """The entry for a directive. It is not asked for once a player's pieces have come as a line."""
    said = editing.directive_lines(scored, directive)

    def summary() -> str:
        told = scored.transcript.directives(directive)
        return "; ".join(editing.in_words(scored.game, line.words) for line in told) or _("none")

    is_answered = bool(said) or editing.has_entries(scored.transcript)
    return Entry(key, label, question, is_answered, None, key, editing.line_numbers(said), summary)


def confirm_empty(title: str, save: Callable[[], Outcome]) -> Question:
    """An entry with nothing in it is never an accident."""
    return confirm(_("{entry}: nothing is entered. Is that right?", entry=title), save)


def total_preview(
    table: Scored[Table], total: Points, lines: Iterable[ScoreLine], *above: Block
) -> Preview:
    """A total, with the reason for each of its points."""
    summary = _("Total: {points}", points=number(total))
    return Preview(summary, [*above, reasons.ledger(table.game, lines)])


def decided_rulings(scored: Scored[Table]) -> set[str]:
    """Those that this table has agreed, that are house rules, or that it will not be asked."""
    if not scored.conditions.asks_rulings:
        return set(scored.game.rulebook.rulings)
    return {*scored.readings, *house_rules.recall(scored.game, scored.conditions.memory)}


def ruling_preview() -> Preview:
    """In place of points that would show who gains by a ruling, before it is agreed."""
    return Preview(_("This rests on a rule, which the table agrees next."))


def warnings_since(before: Scored[Table], after: Scored[Table]) -> Sequence[Text]:
    """What is odd about a table and was not before, unless it only means that more is to come."""
    known = {problem.message for _code, problem in before.warnings}
    return [
        Text(after.worded(problem), Tone.WARNING)
        for code, problem in after.warnings
        if problem.message not in known and code not in after.game.passing_warnings
    ]

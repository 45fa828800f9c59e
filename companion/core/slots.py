"""A slot ties a field to the lines that hold its value, and makes the question that edits it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Generic

from companion.core import editing, reasons
from companion.core.editing import NONE
from companion.core.forms import Preview
from companion.core.game import Table
from companion.core.guide import Entry
from companion.core.questions import Change, Outcome, Question, ask_for, confirm
from companion.core.scoring import Scored
from companion.core.views import Text, Tone, View
from companion.errors import Refusal
from companion.fields.base import Field, Value, Words
from companion.language import _, number
from companion.notation.lines import player_line
from companion.notation.statements import Statement, words_in


class Slot(Generic[Table, Value]):
    """A field of one seat, or of the whole table if `owner` is the name of a directive.

    The value is read from the lines `among` those given that hold its words, or by default from
    all of its owner's. A first answer goes `after` that line, or at the end. An empty answer is
    saved as the word `none`, unless that word belongs to another slot and `says_none` is off.
    """

    def __init__(
        self,
        scored: Scored[Table],
        field: Field[Value],
        owner: int | str,
        among: Iterable[Statement] | None = None,
        after: int | None = None,
        says_none: bool = True,
    ) -> None:
        self.scored, self.field, self._owner, self._after = scored, field, owner, after
        self.seat = owner if isinstance(owner, int) else None
        self._names = {term.name for term in field.terms()} | ({NONE} if says_none else set())
        if isinstance(owner, str):
            self.statements = editing.directive_lines(scored, owner)
        else:
            own = scored.transcript.by_seat()[owner] if among is None else among
            self.statements = [
                line for line in own if any(word.name in self._names for word in line.words)
            ]

    @cached_property
    def value(self) -> Value:
        """The value that the lines hold now."""
        return self.field.read(Words(words_in(self.statements), self.scored.transcript))

    def lines_for(self, value: Value) -> list[str]:
        """All the play's lines, with this value in the slot."""
        words = self.field.spell(value) or ([NONE] if NONE in self._names else [])
        if self.seat is None:
            line = " ".join([f"@{self._owner}", *words])
            return editing.rewritten(self.scored, self.statements, [line], after=self._after)
        return editing.rewritten(
            self.scored,
            self.statements,
            [player_line(self.scored.names[self.seat], *words)] if words else [],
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
        preview: Callable[[Scored[Table]], Preview] | None = None,
        answer: Callable[[Value], Outcome] | None = None,
        may_be_empty: bool = False,
    ) -> Question:
        """`preview` is given the table as it would be. By default it shows the seat's points."""
        save = answer or self.change

        def answered(value: Value) -> Outcome:
            if may_be_empty or self.field.spell(value):
                return save(value)
            doubt = _("{entry}: nothing is entered. Is that right?", entry=title)
            return confirm(doubt, partial(save, value))

        def previewed(value: Value) -> Preview:
            try:
                table = self.tried(value)
            except Refusal as refusal:
                return Preview(problem=str(refusal))
            shown = preview(table) if preview else points_preview(table, self.seat)
            details = [*warnings_since(self.scored, table), *shown.details]
            return Preview(shown.summary, details, shown.problem or self._lacking(table))

        question = ask_for(title, self.field, self.value, answered, view, previewed)
        return question._replace(table=self.scored.table, tried=self.tried)

    def entry(self, name: str, label: str, question: Callable[[], Question]) -> Entry:
        """The slot as an entry. Every seat's entry of the same `name` is in one stage."""
        player = "" if self.seat is None else self.scored.names[self.seat]
        is_needed = bool(self.statements and self._lacking(self.scored))
        return Entry(
            f"{name}/{player}" if player else name,
            label,
            question,
            bool(self.statements) and not is_needed,
            self.seat,
            name,
            editing.line_numbers(self.statements),
            self._summary,
            is_needed=is_needed,
        )

    def _summary(self) -> str:
        words = words_in(self.statements)
        own = [word for word in words if self.seat is None or word.name in self._names]
        return editing.in_words(self.scored.game, own)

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


def points_preview(table: Scored[Table], seat: int | None) -> Preview:
    """A seat's total, with the reason for each of its points."""
    if seat is None or table.pending:
        return Preview()
    player = table.sheet.players[seat]
    summary = _("Total: {points}", points=number(player.total))
    return Preview(summary, [reasons.ledger(table.game, player.lines)])


def warnings_since(before: Scored[Table], after: Scored[Table]) -> Sequence[Text]:
    """What is odd about a table and was not before, unless it only means that more is to come."""
    known = {problem.message for _code, problem in before.warnings}
    return [
        Text(after.worded(problem), Tone.WARNING)
        for code, problem in after.warnings
        if problem.message not in known and code not in after.game.passing_warnings
    ]

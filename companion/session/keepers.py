"""Where a play goes after each answer: nowhere, or to the log."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from companion.core.play import Play
from companion.core.scoring import BadTable, Scored
from companion.errors import BadInput, MachineFailure
from companion.interview.lines import refusal
from companion.language import _
from companion.log import headers, plays
from companion.log.plays import ChangedElsewhere
from companion.log.record import Record
from companion.session import memory
from companion.terminal import console


class Keeper:
    """Keeps nothing, as for a table that is scored once."""

    wants_a_score = True

    def take(self, lines: Sequence[str]) -> Sequence[str]:
        """The typed lines that are about the table, rather than about when and where it was."""
        return lines

    def save(self, play: Play, scored: Scored[Any]) -> Play | None:
        """Gives the play to go on with instead, if another terminal has moved on."""
        return None

    def save_draft(self, play: Play, scored: Scored[Any]) -> None:
        """Keeps what is being typed. It happens while a form is drawn, so it says nothing."""


class Autosave(Keeper):
    """`failure` is why the latest answer is not on disk. Every answer tries again."""

    def __init__(self, record: Record, is_correcting: bool = False) -> None:
        self.record = record
        self._opening = () if record.id else record.play.lines
        self.wants_a_score = not is_correcting
        self.failure: MachineFailure | None = None

    def take(self, lines: Sequence[str]) -> Sequence[str]:
        """Applies any date, place and note. Raises Refusal."""
        try:
            self.record, others = headers.take(self.record, lines)
        except BadTable as bad:
            raise refusal(bad) from None
        return others

    def save(self, play: Play, scored: Scored[Any]) -> Play | None:
        """A change to a play that was finished, or opened by `edit`, can be undone."""
        undoable = self.record.play.finished or not self.wants_a_score
        self.record = self.record._replace(play=play)
        try:
            theirs = self._store(scored, undoable)
        except MachineFailure as failure:
            memory.report_once(failure)
            if not self.failure:
                console.note(_("You can play on. The lines will be shown when you stop."))
            self.failure = failure
            return None
        if self.failure:
            console.note(_("Saving works again, and nothing was lost."))
        self.failure = None
        return theirs

    def save_draft(self, play: Play, scored: Scored[Any]) -> None:
        """Any trouble comes up again, and is reported, when the answer is saved."""
        if self.failure or (self.record.id and play.lines != self.record.play.lines):
            return
        record = self.record._replace(play=play)
        with suppress(MachineFailure, ChangedElsewhere):
            self.record = plays.save_draft(record) if record.id else plays.save(record, scored)

    def discard_if_empty(self) -> None:
        """A play in which nobody has a seat and nothing is typed is not worth resuming."""
        record = self.record
        is_untouched = set(record.play.lines) <= set(self._opening) and not record.play.draft.text
        if record.id and not record.seats and is_untouched and not self.failure:
            with suppress(MachineFailure):
                plays.discard(record.id)
                self.record = record._replace(id=None, revision=0)

    def rescue(self) -> None:
        """Show a play that is not on disk, in the form that `import` reads."""
        if self.failure:
            console.note("\n" + _("Not saved. Keep these lines in a file for companion import:"))
            console.tell(["", *headers.write(self.record), *self.record.play.lines, ""])

    def _store(self, scored: Scored[Any], undoable: bool) -> Play | None:
        try:
            self.record = plays.save(self.record, scored, undoable)
        except ChangedElsewhere:
            return self._catch_up(scored)
        return None

    def _catch_up(self, scored: Scored[Any]) -> Play | None:
        try:
            self.record = plays.load(self.record.id or 0)
        except BadInput:
            console.warn(_("This play was deleted in another terminal. It is saved again, as new."))
            self.record = plays.save(self.record._replace(id=None, revision=0), scored)
            return None
        console.warn(
            _(
                "This play was changed in another terminal, so your last answer was not saved. "
                "Carrying on from where the other one is."
            )
        )
        return self.record.play

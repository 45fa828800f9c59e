"""Where a play goes after each edit: nowhere, or to the log."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from threading import Lock

from companion.core import editing
from companion.core.game import Table
from companion.core.play import Play
from companion.core.scoring import BadTable, Scored
from companion.errors import BadInput, MachineFailure
from companion.language import _
from companion.log import headers, plays, settings
from companion.log.plays import ChangedElsewhere
from companion.log.record import Record, new_record


class Store:
    """Keeps settings but no play, as for a table that is scored once.

    A failure never stops the game. It is added to `warnings`, for a front end to show.
    Whoever sets `holds_drafts_back` calls `write_draft` afterwards.
    """

    record: Record | None = None
    holds_drafts_back = False

    def __init__(self) -> None:
        self.warnings: list[str] = []

    def take_details(self, lines: Sequence[str]) -> Sequence[str]:
        """The typed lines that are about the table, rather than about when and where it was."""
        return lines

    def save(self, play: Play, scored: Scored[Table]) -> Play:
        """Returns the play to go on with, which is another if another terminal has moved on."""
        return play

    def save_draft(self, play: Play, scored: Scored[Table]) -> None:
        """Keeps what is half entered."""

    def write_draft(self, may_wait: bool = True) -> None:
        """Writes the latest draft, if it was held back. This needs no lock on the session."""

    def start_another(self, play: Play) -> None:
        """From now on, saves go to a new play."""

    def remember(self, values: Mapping[str, str | None]) -> None:
        """Keeps settings for later plays. None forgets a key."""
        try:
            settings.write(values)
        except MachineFailure as failure:
            self._warn_once(str(failure))

    def _warn_once(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)


class Autosave(Store):
    """Saves a play in the log. `failure` is why it is not on disk; every answer tries again."""

    record: Record

    def __init__(self, record: Record, is_correcting: bool = False) -> None:
        super().__init__()
        self.record = record
        self.failure: MachineFailure | None = None
        self._opening = () if record.id else record.play.lines
        self._is_correcting = is_correcting
        self._writing = Lock()
        self._draft_on_disk = record.play.draft

    def take_details(self, lines: Sequence[str]) -> Sequence[str]:
        try:
            self.record, others = headers.take(self.record, lines)
        except BadTable as bad:
            raise editing.refusal(bad) from None
        return others

    def save(self, play: Play, scored: Scored[Table]) -> Play:
        undoable = self.record.play.finished or self._is_correcting
        try:
            with self._writing:
                self.record = self.record._replace(play=play)
                self._write(scored, undoable)
                self._draft_on_disk = self.record.play.draft
        except MachineFailure as failure:
            self._warn_once(str(failure))
            self._warn_once(_("You can play on. The lines will be shown when you stop."))
            self.failure = failure
        else:
            if self.failure:
                self.warnings.append(_("Saving works again, and nothing was lost."))
            self.failure = None
        return self.record.play

    def save_draft(self, play: Play, scored: Scored[Table]) -> None:
        if self.failure:
            return
        self.record = self.record._replace(play=play)
        if not self.record.id:
            with suppress(MachineFailure, ChangedElsewhere):
                self.record = plays.save(self.record, scored)
        elif not self.holds_drafts_back:
            self.write_draft(may_wait=False)

    def write_draft(self, may_wait: bool = True) -> None:
        """A draft that cannot be written is tried again. A wait in vain is reported."""
        try:
            with self._writing, suppress(ChangedElsewhere):  # The next answer brings that up.
                record = self.record
                if record.id and not self.failure and record.play.draft is not self._draft_on_disk:
                    plays.save_draft(record, may_wait)
                    self._draft_on_disk = record.play.draft
        except MachineFailure as failure:
            if may_wait:
                self._warn_once(str(failure))

    def start_another(self, play: Play) -> None:
        self.record = new_record(play, self.record.language)
        self._is_correcting = False

    def discard_if_empty(self) -> None:
        """A play in which nobody has a seat and nothing is typed is not worth resuming."""
        record = self.record
        is_untouched = set(record.play.lines) <= set(self._opening) and not any(record.play.draft)
        if record.id and not record.seats and is_untouched and not self.failure:
            with suppress(MachineFailure):
                plays.discard(record.id)
                self.record = record._replace(id=None, revision=0)

    def _write(self, scored: Scored[Table], undoable: bool) -> None:
        with suppress(ChangedElsewhere):
            self.record = plays.save(self.record, scored, undoable)
            return
        try:
            self.record = plays.load(self.record.id or 0)
            warning = _(
                "This play was changed in another terminal, so your last answer was not saved. "
                "Carrying on from where the other one is."
            )
        except BadInput:
            self.record = plays.save(self.record._replace(id=None, revision=0), scored)
            warning = _("This play was deleted in another terminal. It is saved again, as new.")
        self.warnings.append(warning)

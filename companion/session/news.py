"""What a device is told about things that happened while it showed another form."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Generic

from companion.core.game import Table
from companion.core.guide import Entry
from companion.core.views import Block, Text, Tone
from companion.errors import BadInput, Refusal
from companion.language import N_, _
from companion.session.entries import entry_row
from companion.session.players import PLAYERS
from companion.session.session import Correction, Session

ADDED, NEW = N_("Added to {entry}."), N_("New: {entry}.")


class News(Generic[Table]):
    """Remembers what one device has been told. A `viewer` is as for `Session.perspective`."""

    def __init__(self, session: Session[Table]) -> None:
        self._session = session
        self._corrections_seen = len(session.corrections)
        self._warnings_seen = 0
        self._table_answers = self._answers_now()

    def collect(self, viewer: str | None) -> list[Block]:
        """Corrections with what to move for them, and what others answered for the whole table."""
        corrections = self._session.corrections[self._corrections_seen :]
        self._corrections_seen += len(corrections)
        news = [block for one in corrections for block in self._announced(one, viewer)]
        known, self._table_answers = self._table_answers, self._answers_now()
        if viewer and known != self._table_answers:
            news += (
                Text(entry_row(entry), Tone.QUIET)
                for entry in self._table_entries(viewer)
                if known.get(entry.key) != self._table_answers.get(entry.key)
            )
        return news

    def warnings(self) -> list[Block]:
        """Trouble with saving. It names files, so it is only for the machine that has them."""
        warnings = self._session.store.warnings[self._warnings_seen :]
        self._warnings_seen += len(warnings)
        return [Text(warning, Tone.WARNING) for warning in warnings]

    def saved_rows(self, viewer: str | None) -> dict[str, str]:
        """Each seat's answered entries in words, by their keys."""
        entries = self._session.perspective(viewer).entries
        own = (entry for entry in entries if entry.is_answered and entry.seat is not None)
        return {entry.key: entry_row(entry) for entry in own}

    def of_lines(self, before: dict[str, str], viewer: str | None, is_reopened: bool) -> list[Text]:
        """Where typed lines went. At a reopened entry, a new one may have been meant to correct."""
        return [
            Text(_(ADDED if key in before else NEW, entry=row), Tone.WARNING)
            for key, row in self.saved_rows(viewer).items()
            if before.get(key) != row and (key in before or is_reopened)
        ]

    def skip_table_answers(self) -> None:
        """A device is not told what it has just answered itself."""
        self._table_answers = self._answers_now()

    def _table_entries(self, viewer: str | None) -> list[Entry]:
        entries = self._session.perspective(viewer).entries
        return [one for one in entries if one.seat is None and one.lines and one.key != PLAYERS]

    def _answers_now(self) -> dict[str, list[str]]:
        lines = self._session.scored.lines
        entries = self._table_entries(None)
        return {entry.key: [lines[number - 1] for number in entry.lines] for entry in entries}

    def _announced(self, correction: Correction, viewer: str | None) -> Iterator[Block]:
        session = self._session
        entries = session.perspective(viewer).entries
        entry = next((entry for entry in entries if entry.key == correction.key), None)
        is_hidden = viewer and correction.private_to not in (None, viewer)
        if is_hidden or not entry or not entry.is_answered:
            return
        if not entry.is_aside:
            yield Text(_("Corrected: {entry}.", entry=entry_row(entry)), Tone.WARNING)
        with suppress(Refusal, BadInput):
            before, after = (session.evaluate(one.seen_by(viewer)) for one in correction.versions)
            yield from session.guide.moves(before, after)

"""What lets the same phones back in after a restart. It is kept only while a play is unfinished."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from companion.core.game import Table
from companion.errors import MachineFailure
from companion.log import history
from companion.session.session import Session

PREFIX = "phones/"
KEY_BYTES = 16
MOST_PLAYS_KEPT = 50


class Access(NamedTuple):
    """The parts of the address, and the name that each phone holds, by a digest of its secret."""

    key: str
    host: str = ""
    port: int = 0
    holders: Mapping[str, str] = {}


def recall(session: Session[Table]) -> Access:
    """What this play had, or else a new key."""
    record = session.store.record
    kept = record and session.conditions.memory.get(PREFIX + record.uuid)
    return Access(**json.loads(kept)) if kept else Access(secrets.token_urlsafe(KEY_BYTES))


class AccessStore:
    """Keeps a session's access in the settings, and drops that of plays that are over or gone."""

    def __init__(self, session: Session[Table]) -> None:
        self._session = session
        self._written: dict[str, str] = {}
        kept = {key for key in session.conditions.memory if key.startswith(PREFIX)}
        with suppress(MachineFailure):
            waiting = history.unfinished(MOST_PLAYS_KEPT) if kept else []
            if stale := kept - {PREFIX + record.uuid for record in waiting}:
                session.store.remember(dict.fromkeys(stale))

    def keep(self, access: Access) -> None:
        """Writes only what has changed."""
        record = self._session.store.record
        is_waiting = record and record.id and not self._session.play.finished
        wanted = (
            {PREFIX + record.uuid: json.dumps(access._asdict())} if record and is_waiting else {}
        )
        if wanted != self._written:
            self._session.store.remember({**dict.fromkeys(self._written), **wanted})
            self._written = wanted

"""Which phone holds which seat at a play, and which phones ask for a seat that is held."""

from collections import Counter
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Generic, NamedTuple

from companion.core import editing
from companion.core.game import Table
from companion.core.guide import Seating
from companion.errors import Refusal
from companion.language import _
from companion.session.players import PLAYERS, Roster, renames
from companion.session.session import Session


class Progress(StrEnum):
    """How far a player is with the entries that are open."""

    NOTHING_ASKED = ""
    ENTERING = "entering"
    DONE = "done"


class Place(NamedTuple):
    """A seat, as everyone may see it. Its phone `is_present` while its page is in view."""

    name: str
    progress: Progress
    is_held: bool
    is_present: bool


class Seats(Generic[Table]):
    """A phone is known by an id. Whoever calls this holds the session's lock.

    `holders` and `claims` give a name for each phone that holds that seat, or asks for it.
    `listeners` are called as the session's are, and also when the seats change.
    """

    def __init__(self, session: Session[Table], holders: Mapping[str, str]) -> None:
        self.session = session
        self.holders: dict[str, str] = {}
        self.claims: dict[str, str] = {}
        self.present: Counter[str] = Counter()
        self.has_host = True
        self.revision = 0
        self.listeners: list[Callable[[str | None], None]] = []
        self._names = self.roster.people
        session.listeners.append(self._follow_session)
        for phone, name in holders.items():
            if name in self._names:
                self._give(name, phone)

    @property
    def roster(self) -> Roster[Table]:
        """The people at the table."""
        return Roster(self.session.scored, self.session.guide.seating or Seating())

    @property
    def is_gathering(self) -> bool:
        """Whether the play still waits for someone to say that everyone is here."""
        return any(entry.key == PLAYERS for entry in self.session.open_entries())

    def places(self) -> list[Place]:
        """Every person's seat, in order."""
        names, phones = self.session.scored.names, {v: k for k, v in self.holders.items()}
        asked = {entry.seat for entry in self.session.open_entries()} - {None}
        others = Progress.DONE if asked else Progress.NOTHING_ASKED
        return [
            Place(
                name,
                Progress.ENTERING if names.index(name) in asked else others,
                name in phones,
                phones.get(name) in self.present,
            )
            for name in self._names
        ]

    def join(self, phone: str, typed: str) -> None:
        """Seats a new player. Raises Refusal."""
        if self.session.play.finished:
            raise Refusal(_("This play is over. Join the next one."))
        known = self._names
        self.session.apply(self.roster.joining([typed]))
        self._give(next(name for name in self._names if name not in known), phone)

    def take(self, phone: str, name: str) -> None:
        """Gives the phone this seat or, if another holds it, asks the host. Raises Refusal."""
        if name not in self.holders.values():
            self._give(name, phone)
            return
        if not self.has_host:
            message = _(
                "{name}'s seat is held by another phone, and no host is there to free it. "
                "Stop companion, and run it on a terminal: companion resume --phones",
                name=name,
            )
            raise Refusal(message)
        self.claims = {**_without(self.claims, name), phone: name}
        self.announce()

    def answer_claim(self, phone: str, is_granted: bool) -> None:
        """The host's answer, or with False a phone that no longer asks."""
        name = self.claims.pop(phone, None)
        if name and is_granted:
            self._give(name, phone)
        else:
            self.announce()

    def free(self, name: str) -> None:
        """Lets any phone take this seat. What was entered for it stays."""
        self.holders = _without(self.holders, name)
        self.announce()

    def leave(self, phone: str) -> None:
        """Frees the phone's seat. While people are still gathering, its name goes too."""
        name = self.holders.get(phone)
        if name and self.is_gathering and not editing.has_entries(self.session.scored.transcript):
            self.session.apply(self.roster.without(name))
        elif name:
            self.free(name)

    def set_present(self, phone: str, is_present: bool) -> None:
        """Counts one of a phone's pages coming into view, or leaving it."""
        self.present += Counter({phone: 1 if is_present else -1})
        if phone in self.holders:
            self.announce()

    def announce(self) -> None:
        """Has every screen drawn again."""
        self.revision += 1
        for listener in self.listeners:
            listener(None)

    def _give(self, name: str, phone: str) -> None:
        self.holders = {**_without(self.holders, name), phone: name}
        self.claims.pop(phone, None)
        # Until a phone sits down, lines may still be coming from the host, one player at a time.
        if not self.session.finishes_when_whole:
            self.session.finishes_when_whole = True
            self.session.save()
        self.announce()

    def _follow_session(self, key: str | None) -> None:
        if key is None and (names := self.roster.people) != self._names:
            new_names = {name: name for name in names} | renames(self._names, names)
            self.holders, self.claims = (
                {phone: new_names[name] for phone, name in held.items() if name in new_names}
                for held in (self.holders, self.claims)
            )
            self._names = names
        for listener in self.listeners:
            listener(key)


def _without(names: Mapping[str, str], name: str) -> dict[str, str]:
    return {phone: other for phone, other in names.items() if other != name}

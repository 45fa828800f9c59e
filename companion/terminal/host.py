"""The host's screen while phones are at the table: who is there, and what the host can do."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Protocol

from companion.core.forms import Form
from companion.core.game import Table
from companion.core.guide import Entry
from companion.core.questions import Action, Done, Question, confirm, menu
from companion.core.views import Block, Ledger, Text, Tone
from companion.language import _
from companion.session import menus
from companion.session.dialogue import Dialogue, is_step_of
from companion.session.navigator import Navigator
from companion.session.players import PLAYERS
from companion.session.seats import Place, Progress, Seats
from companion.session.session import ONLOOKER
from companion.terminal import asking
from companion.terminal.pages import yes_or_no


class Link(Protocol):
    """The server, as the host sees it."""

    @property
    def url(self) -> str: ...
    @property
    def has_another_address(self) -> bool: ...
    @property
    def was_reached(self) -> bool: ...
    @property
    def last_tap(self) -> float: ...
    def try_next_address(self) -> None: ...


class ConsentingNavigator(Navigator[Table]):
    """The usual forms. In plain lines, a yes or a no answers a phone that asks for a seat."""

    def __init__(self, seats: Seats[Table]) -> None:
        self.seats = seats
        super().__init__(seats.session)

    def is_line(self, text: str) -> bool:
        return self._answers_a_claim([text]) or super().is_line(text)

    def add_lines(self, typed: Sequence[str]) -> None:
        if self._answers_a_claim(typed):
            self.seats.answer_claim(next(iter(self.seats.claims)), bool(yes_or_no(typed[0])))
        else:
            super().add_lines(typed)

    def _answers_a_claim(self, typed: Sequence[str]) -> bool:
        is_a_word = len(typed) == 1 and typed[0].strip().isalpha()
        is_asked = bool(self.seats.claims) and not asking.device().is_live
        return is_asked and is_a_word and yes_or_no(typed[0]) is not None


class HostNavigator(ConsentingNavigator[Table]):
    """Asks for an entry only when the host chooses to fill it in.

    `wants_code` and `wants_next_address` are set by the host's choices, for the caller to act on.
    While the code is in view, the screen keeps to a few rows so that it does not scroll away.
    """

    def __init__(self, seats: Seats[Table], link: Link) -> None:
        self._link = link
        self.wants_code, self.wants_next_address = True, False
        self.is_overdue = False
        self._is_under_code = True
        self._filling = ""
        super().__init__(seats)

    @property
    def viewer(self) -> str:
        return self.player or ONLOOKER

    def form(self) -> Form:
        form = super().form()
        if not self.seats.claims or form.id.endswith(self.home_name()):
            return form
        news = Text(_("A phone asks for a seat. Leave this form to answer it."), Tone.WARNING)
        return form._replace(messages=[*form.messages, news])

    def has_open(self, form_id: str) -> bool:
        """Whether this form is one of the entry that the host is filling in."""
        return is_step_of(form_id, self._base.name)

    def next_entry(self) -> Entry | None:
        """The host fills in a seat as its player would, and sees no more than they may."""
        entry = next((one for one in self.session.open_entries() if one.key == self._filling), None)
        self._filling = entry.key if entry else ""
        self._act_for(entry)
        return entry

    def open_entry(self, key: str) -> None:
        self._act_for(next((entry for entry in self.session.entries if entry.key == key), None))
        super().open_entry(key)

    def home_name(self) -> str:
        if self.seats.claims:
            return f"claim/{next(iter(self.seats.claims))}"
        if self.session.play.finished:
            return f"results/{hash(self.session.play.lines)}"
        return f"code/{bool(self._everyone_is_here())}" if self._awaits_phones() else "table"

    def home(self) -> Question:
        seats = self.seats
        for phone, name in seats.claims.items():
            yes, no = (_doing(seats.answer_claim, phone, answer) for answer in (True, False))
            return confirm(_("Move the seat?"), yes, no, [Text(claim_text(name))])
        if self.session.play.finished:
            results = super().home()
            return results._replace(actions=[*results.actions, *self._seat_actions()])
        return self._under_code() if self._awaits_phones() else self._table()

    def _act_for(self, entry: Entry | None) -> None:
        seat = entry.seat if entry and self.session.unrevealed() else None
        self.player = None if seat is None else self.session.scored.names[seat]

    def _awaits_phones(self) -> bool:
        is_awaited = self.seats.is_gathering or not all(p.is_present for p in self.seats.places())
        self._is_under_code &= is_awaited or not self._link.was_reached
        return self._is_under_code

    def _under_code(self) -> Question:
        places = self.seats.places()
        joined = ", ".join(place.name for place in places if place.is_held)
        missing = ", ".join(place.name for place in places if not place.is_held)
        status = [_("Joined: {names}.", names=joined) if joined else _("Nobody has joined yet.")]
        status += [_("Not yet: {names}.", names=missing)] if joined and missing else []
        actions = [
            *self._everyone_is_here(),
            Action("more", _("More choices"), _doing(self._leave_code)),
        ]
        view = [Text(" ".join(status)), *self._advice()]
        return menu(_("Scan it on the same Wi-Fi"), [*actions, *self._next_address()], view)

    def _table(self) -> Question:
        names, places = self.session.scored.names, self.seats.places()
        open_entries = self.session.open_entries()
        # Those who have no phone come first, since they need the host.
        held = [place.name for place in places if place.is_held]
        open_entries.sort(key=lambda entry: entry.seat is None or names[entry.seat] in held)
        actions = self._everyone_is_here()
        for entry in open_entries:
            label = _("Fill in here: {entry}", entry=entry.label)
            label = _("Type names here") if entry.key == PLAYERS else label
            actions.append(Action(entry.key, label, _doing(self._fill, entry.key)))
        if not open_entries:
            actions.append(Action("score", _("All is right: score it"), partial(Done, menus.SCORE)))
        view = [Ledger([(place.name, _status(place)) for place in places]), *self._advice()]
        return menu(_("At the table"), [*actions, *self._seat_actions()], view)

    def _everyone_is_here(self) -> list[Action]:
        roster = self.seats.roster
        is_offered = self.seats.is_gathering and roster.people
        return [Action("start", _("Everyone is here"), roster.complete)] if is_offered else []

    def _seat_actions(self) -> list[Action]:
        held = [
            Action(place.name, place.name, _doing(self.seats.free, place.name))
            for place in self.seats.places()
            if place.is_held
        ]
        text = Text(_("Any phone can then take it. What was entered stays."))
        free = Action("free", _("Free a seat"), partial(menu, _("Whose seat?"), held, [text]))
        code = Action("code", _("Show the code again"), _doing(self._show_code, False))
        return [*([free] if held else []), code, *self._next_address()]

    def _next_address(self) -> list[Action]:
        action = Action("address", _("Try the next address"), _doing(self._show_code, True), "+")
        return [action] if self._link.has_another_address else []

    def _advice(self) -> list[Block]:
        is_needed = self.is_overdue and not self._link.was_reached
        return [Text(what_to_check(), Tone.WARNING)] if is_needed else []

    def _fill(self, key: str) -> None:
        self._filling = key

    def _leave_code(self) -> None:
        self._is_under_code = False

    def _show_code(self, at_next_address: bool) -> None:
        self.wants_code = self._is_under_code = True
        self.wants_next_address = at_next_address

    def _revision(self) -> Hashable:
        return super()._revision(), self.seats.revision

    def _close(self, dialogue: Dialogue, value: object) -> None:
        if callable(value):
            value()
        super()._close(dialogue, value)

    def _go_back(self) -> None:
        if self._overlays or self._chosen:
            super()._go_back()
        else:
            self._filling = ""


def claim_text(name: str) -> str:
    """What the host is asked when a phone wants a seat that another holds."""
    return _("Another phone asks for {name}'s seat. Agree only if it is {name}'s phone.", name=name)


def what_to_check() -> str:
    """For a host whom no phone has reached."""
    return _(
        "No phone has connected. Check that the phones are on this machine's Wi-Fi, that it is not "
        "a guest network, that no VPN is on, and that the firewall lets Python in. A phone's "
        "hotspot works too."
    )


def _doing(action: Callable[..., None], *arguments: object) -> Callable[[], Done]:
    return partial(Done, partial(action, *arguments))


def _status(place: Place) -> str:
    if place.progress is Progress.DONE:
        return _("done")
    if not place.is_held:
        return _("no phone")
    if not place.is_present:
        return _("phone asleep")
    return _("entering") if place.progress else _("joined")

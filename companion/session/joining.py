"""What a phone is asked besides its entries: whose it is, and whether everyone is here."""

from collections.abc import Hashable
from typing import Generic

from companion.core.forms import Button, Form
from companion.core.game import Table
from companion.core.guide import Entry
from companion.core.questions import Action, Question, menu
from companion.core.titles import TITLES
from companion.core.views import Text, Tone
from companion.errors import Refusal
from companion.fields.controls import Edits, Section, TextBox, check_value
from companion.language import _
from companion.session.driver import Driver
from companion.session.navigator import Navigator
from companion.session.seats import Seats
from companion.spelling import name_key

JOIN, CLAIM, LOBBY, SEAT = "join", "claim", "lobby", "seat/"


class Joining(Driver, Generic[Table]):
    """The forms of a phone that has no seat: a button for each name, and a box for a new one."""

    def __init__(self, seats: Seats[Table], phone: str) -> None:
        self._seats, self._phone = seats, phone
        self._name = self._asked_for = ""

    def form(self) -> Form:
        if name := self._seats.claims.get(self._phone):
            text = _("{name}'s seat is on another phone. The host can move it here.", name=name)
            buttons = [Button("cancel", _("Choose another seat"))]
            return Form(CLAIM, _("Waiting for the host"), [Text(text)], buttons=buttons)
        roster, session = self._seats.roster, self._seats.session
        buttons = [Button(SEAT + name, name) for name in roster.people]
        form = Form(JOIN, TITLES[session.game.id], [Text(_("Who are you?"))], buttons=buttons)
        if self._asked_for:
            form = form._replace(messages=[Text(_("The host did not move it."), Tone.WARNING)])
        if roster.free_seats <= 0 or session.play.finished:
            return form
        buttons = [*buttons, Button(JOIN, _("Join"))]
        return form._replace(sections=[Section([self._box()])], buttons=buttons, default=JOIN)

    def edit(self, form_id: str, edits: Edits) -> None:
        for value in edits.values():
            check_value(self._box(), value)
            self._name = str(value)

    def press(self, form_id: str, button: str) -> None:
        if form_id != self.form().id:
            return
        self._asked_for = ""
        if form_id == CLAIM:
            self._seats.answer_claim(self._phone, is_granted=False)
            return
        wanted = name_key(self._name if button == JOIN else button.removeprefix(SEAT))
        if name := next((n for n in self._seats.roster.people if name_key(n) == wanted), ""):
            self._seats.take(self._phone, name)
            self._asked_for = name
        elif button == JOIN:
            self._seats.join(self._phone, self._name)
        else:
            raise Refusal(_("That choice is no longer on the form."))

    def _box(self) -> TextBox:
        seating = self._seats.session.guide.seating
        in_order = seating and seating.in_turn_order
        hint = _("Join in turn order, first player first.") if in_order else ""
        return TextBox("name", _("Your name"), self._name, hint)


class SeatNavigator(Navigator[Table]):
    """A seated phone's way through the play, which starts in a lobby."""

    def __init__(self, seats: Seats[Table], phone: str) -> None:
        self._seats = seats
        super().__init__(seats.session, seats.holders[phone])

    def next_entry(self) -> Entry | None:
        return None if self._seats.is_gathering else super().next_entry()

    def home(self) -> Question:
        if not self._seats.is_gathering:
            return super().home()
        start = Action("start", _("Everyone is here"), self._seats.roster.complete)
        seating = self.session.guide.seating
        texts = [_("The others join by scanning the same code."), seating and seating.hint()]
        return menu(_("Who is playing?"), [start], [Text(one) for one in texts if one], start.id)

    def home_name(self) -> str:
        return LOBBY if self._seats.is_gathering else super().home_name()

    def _revision(self) -> Hashable:
        return super()._revision(), self.player

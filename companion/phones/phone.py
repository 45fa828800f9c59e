"""One phone at the table: it takes that phone's taps, and gives the screen that it may see."""

from collections import deque
from collections.abc import Sequence
from itertools import chain, repeat
from typing import Generic

from companion.core.game import Table
from companion.core.titles import TITLES
from companion.errors import Refusal
from companion.fields.controls import Section
from companion.language import _
from companion.phones.wire import MOST_TAPS_A_REQUEST, Tap, as_data, as_json
from companion.session.driver import Driver
from companion.session.joining import Joining, SeatNavigator
from companion.session.seats import Seats

# The page's own button, for someone who tapped the wrong name.
LEAVE_SEAT = "leave-seat"


class Phone(Generic[Table]):
    """Whoever calls this holds the session's lock, and speaks the phone's language.

    A phone reaches the play only through its seat's navigator, which hides what is another's.
    """

    def __init__(self, seats: Seats[Table], id: str) -> None:
        self._seats, self._id = seats, id
        self._current: Driver = Joining(seats, id)
        self._seen: deque[str] = deque(maxlen=2 * MOST_TAPS_A_REQUEST)
        self._sections: list[tuple[Section, str]] = []
        self.form_id = ""

    def screen(self) -> str:
        """All that the page draws, as JSON."""
        form = self._driver().form()
        self.form_id = form.id
        screen = {
            "game": TITLES[self._seats.session.game.id],
            "seat": self._seats.holders.get(self._id, ""),
            "places": as_data(self._seats.places()),
            "address": self._prefix() + form.id,
        }
        rest = as_data(form._replace(sections=()))
        del rest["sections"]
        return as_json(screen, form=as_json(rest, sections=self._encoded(form.sections)))

    def take(self, taps: Sequence[Tap]) -> str:
        """Applies each tap once, in order, and returns the first refusal, if any.

        A press after a refusal is dropped, since it was made on values that the form lacks.
        """
        refusal = ""
        for tap in taps:
            if tap.id not in self._seen and not (refusal and tap.button is not None):
                try:
                    self._apply(tap)
                    self._seen.append(tap.id)
                except Refusal as error:
                    refusal = refusal or str(error)
        return refusal

    def show_results(self) -> None:
        """When the host stops, a finished play's results are what stays on the screen."""
        if isinstance(self._current, SeatNavigator) and self._seats.session.play.finished:
            self._current.start_afresh()

    def _encoded(self, sections: Sequence[Section]) -> str:
        """A form can have hundreds of fields, and a tap leaves most sections as they were."""
        earlier = chain(self._sections, repeat((None, "")))
        self._sections = [
            (section, text if section == before else as_json(as_data(section)))
            for section, (before, text) in zip(sections, earlier, strict=False)
        ]
        return f"[{','.join(text for _section, text in self._sections)}]"

    def _apply(self, tap: Tap) -> None:
        driver, prefix = self._driver(), self._prefix()
        if not tap.form.startswith(prefix):
            if tap.button is not None:
                return
            raise Refusal(_("That form is closed. Here is the one that is open now."))
        form_id = tap.form.removeprefix(prefix)
        if tap.button is None:
            driver.edit(form_id, {tap.path: tap.value})
        elif tap.button == LEAVE_SEAT:
            self._seats.leave(self._id)
        else:
            driver.press(form_id, tap.button)

    def _prefix(self) -> str:
        """Names the play, so that a tap that waited offline misses a rematch's forms."""
        session = self._seats.session
        record = session.store.record
        return f"{record.uuid if record else session.rematches} "

    def _driver(self) -> Driver:
        name = self._seats.holders.get(self._id)
        if isinstance(self._current, SeatNavigator) and name:
            self._current.player = name
        elif name:
            self._current = SeatNavigator(self._seats, self._id)
        elif not isinstance(self._current, Joining):
            self._current = Joining(self._seats, self._id)
        return self._current

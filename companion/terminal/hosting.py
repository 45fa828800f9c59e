"""The terminal's part in a play with phones, from showing the address to the last result."""

import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from threading import Event, Thread
from typing import Generic

from companion.core import editing
from companion.core.game import Table
from companion.errors import InputEnded, Interrupted, MachineFailure, OutputClosed
from companion.language import _
from companion.session.seats import Seats
from companion.terminal import asking, console, qr
from companion.terminal.host import (
    ConsentingNavigator,
    HostNavigator,
    Link,
    claim_text,
    what_to_check,
)
from companion.terminal.playing import finish_piped_table
from companion.terminal.text import Style

SECONDS_BEFORE_ADVICE = 60
QUIET_SECONDS = 20
SECONDS_TO_RELOAD = 3
SECONDS_A_LOOK = 0.1


class Hosting(Generic[Table]):
    """Plain lines cannot be redrawn while they wait for input, so a thread prints their news."""

    def __init__(self, seats: Seats[Table], link: Link, show_result: Callable[[], None]) -> None:
        self._seats, self._session, self._link = seats, seats.session, link
        self._show_result = show_result
        self._host = HostNavigator(seats, link)
        self._shown: tuple[str, ...] | None = None
        self._claim_told = ""
        self._started = self._last_result = time.monotonic()
        self._is_over = Event()

    def run(self) -> None:
        """Raises Interrupted if the host leaves an unfinished play."""
        device = asking.device()
        self._seats.listeners.append(self._redraw)
        watcher = Thread(target=copy_context().run, args=(self._watch, device.is_live), daemon=True)
        watcher.start()
        try:
            if console.is_interactive():
                self._host_at_a_terminal()
            else:
                self._host_from_a_pipe()
        except (Interrupted, KeyboardInterrupt):
            if not self._session.play.finished:  # Once the play is over, leaving is no failure.
                raise Interrupted from None
        finally:
            self._is_over.set()
            watcher.join()
        self._show_new_result()

    def _redraw(self, key: str | None) -> None:
        """A tap in a form concerns the host only while it has that form open too."""
        if key is None or self._host.has_open(key):
            asking.device().refresh()

    def _host_at_a_terminal(self) -> None:
        host = self._host
        while not host.has_ended:
            if host.wants_next_address:
                self._link.try_next_address()
            self._show_new_result()
            if host.wants_code:
                qr.draw(self._link.url)
                console.tell([self._link.url])
            host.wants_code = host.wants_next_address = False
            asking.run(host, lambda: host.wants_code or self._has_new_result())

    def _host_from_a_pipe(self) -> None:
        console.note(_("Open this on each phone, on the same Wi-Fi:"))
        console.tell([self._link.url])
        navigator, before = ConsentingNavigator(self._seats), self._session.play.lines
        with suppress(InputEnded):
            asking.run(navigator)
            return
        with self._session.lock:
            self._seats.has_host = False
            for phone in list(self._seats.claims):
                self._seats.answer_claim(phone, is_granted=False)
            has_piped_entries = self._session.play.lines != before and not self._seats.holders
            if has_piped_entries and editing.has_entries(self._session.scored.transcript):
                with suppress(InputEnded):
                    finish_piped_table(self._session)
        self._wait_until_left_alone()

    def _wait_until_left_alone(self) -> None:
        last_seen = 0.0
        while True:
            self._show_new_result()
            now = time.monotonic()
            last_seen = now if self._seats.present else last_seen
            is_quiet = now - max(self._link.last_tap, self._last_result) > QUIET_SECONDS
            have_gone = now - max(self._link.last_tap, last_seen) > SECONDS_TO_RELOAD
            if self._session.play.finished and (is_quiet or have_gone):
                return
            time.sleep(SECONDS_A_LOOK)

    def _has_new_result(self) -> bool:
        play = self._session.play
        if not play.finished:
            self._shown = None
        return play.finished and play.lines != self._shown

    def _show_new_result(self) -> None:
        with self._session.lock:
            if self._has_new_result():
                self._shown, self._last_result = self._session.play.lines, time.monotonic()
                self._show_result()

    def _watch(self, is_live: bool) -> None:
        with suppress(OutputClosed, MachineFailure):
            while not self._is_over.wait(SECONDS_A_LOOK):
                with self._session.lock:
                    self._advise_if_unreached(is_live)
                    if not is_live:
                        self._show_new_result()
                        self._tell_claim()

    def _advise_if_unreached(self, is_live: bool) -> None:
        if self._host.is_overdue or time.monotonic() - self._started < SECONDS_BEFORE_ADVICE:
            return
        self._host.is_overdue = True
        self._seats.announce()
        if not is_live and not self._link.was_reached:
            console.note(what_to_check(), Style.WARNING)

    def _tell_claim(self) -> None:
        phone, name = next(iter(self._seats.claims.items()), ("", ""))
        if phone and phone != self._claim_told:
            console.note(f"{claim_text(name)} {_('(y/N, then Enter)')}", Style.WARNING)
        self._claim_told = phone

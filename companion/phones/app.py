"""The routes: the page's files, a stream of screens down to each phone, and its taps up."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Generic

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from companion import language
from companion.core.game import Table
from companion.phones import guards, wire, words
from companion.phones.phone import Phone
from companion.session.dialogue import is_step_of
from companion.session.seats import Seats

PAGE = Path(__file__).with_name("page")
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEARTBEAT_SECONDS = 4
MOST_STREAMS_A_PHONE = 3
MOST_PHONES_WITHOUT_A_SEAT = 24


class _Stream:
    """One open page. Any thread may wake it, and it then sends its screen if that has changed."""

    def __init__(self, phone: str) -> None:
        self.phone = phone
        self.is_replaced = False
        self.is_due = asyncio.Event()
        self.is_due.set()
        self._loop = asyncio.get_running_loop()

    def wake(self) -> None:
        with suppress(RuntimeError):  # The server has stopped since.
            self._loop.call_soon_threadsafe(self.is_due.set)


class Routes(Generic[Table]):
    """Serves one session. Work on the play is done in threads, so a slow solver stalls no beat."""

    def __init__(self, seats: Seats[Table]) -> None:
        self._seats, self._lock = seats, seats.session.lock
        self._files = _page_files()
        self._phones: dict[str, Phone[Table]] = {}
        self._streams: list[_Stream] = []
        self._tapping = ""
        self._serial = 0
        self.is_stopping = False
        self.last_tap = 0.0
        self.was_reached = False
        seats.listeners.append(self.wake)

    def app(self, key: str) -> Starlette:
        """The application, under the address's key."""
        routes = [
            Route(f"/{key}/screens", self._screens),
            Route(f"/{key}/taps", self._taps, methods=["POST"]),
            Route(f"/{key}/", self._file),
            Route(f"/{key}/{{name}}", self._file),
        ]
        handlers = dict.fromkeys([HTTPException, ClientDisconnect, Exception], guards.refusal)
        return Starlette(routes=routes, exception_handlers=handlers)

    def stop(self) -> None:
        """Ends every stream, after one last screen."""
        with self._lock:
            for phone in self._phones.values():
                phone.show_results()
            self.is_stopping = True
        self.wake()

    def wake(self, key: str | None = None) -> None:
        """A change to one entry's draft concerns only the other phones that have it open."""
        for stream in list(self._streams):
            phone = self._phones.get(stream.phone)
            is_watching = key and phone and is_step_of(phone.form_id, key)
            if key is None or (is_watching and stream.phone != self._tapping):
                stream.wake()

    async def _file(self, request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in self._files:
            raise HTTPException(404)
        return Response(self._files[name], media_type=MEDIA_TYPES[Path(name).suffix])

    async def _taps(self, request: Request) -> Response:
        phone, code = _sender(request)
        try:
            taps = wire.read_taps(await guards.body_of(request))
        except ValueError:
            raise HTTPException(400) from None
        answer = await run_in_threadpool(self._answer_once_saved, phone, code, taps)
        return Response(_json(answer), media_type="application/json")

    async def _screens(self, request: Request) -> Response:
        phone, code = _sender(request)
        strangers = {stream.phone for stream in self._streams} - {phone, *self._seats.holders}
        if phone not in self._seats.holders and len(strangers) >= MOST_PHONES_WITHOUT_A_SEAT:
            raise HTTPException(503)
        # A phone that lost its Wi-Fi leaves a stream that looks open, so the oldest gives way.
        own = [stream for stream in self._streams if stream.phone == phone]
        for stream in own[: 1 - MOST_STREAMS_A_PHONE]:
            stream.is_replaced = True
            stream.wake()
        return StreamingResponse(self._events(phone, code), media_type="text/event-stream")

    async def _events(self, phone: str, code: str) -> AsyncIterator[str]:
        stream, loop = _Stream(phone), asyncio.get_running_loop()
        self._streams.append(stream)
        arrival = loop.run_in_executor(None, self._set_present, phone, True)
        try:
            await asyncio.shield(arrival)
            while not stream.is_replaced:
                with suppress(TimeoutError):
                    await asyncio.wait_for(stream.is_due.wait(), HEARTBEAT_SECONDS)
                is_due, is_last = stream.is_due.is_set(), self.is_stopping
                stream.is_due.clear()
                event = await run_in_threadpool(self._answer, phone, code, ()) if is_due else {}
                yield f"data: {_json({**event, 'stopped': is_last})}\n\n"
                if is_last:
                    return
        finally:
            self._streams.remove(stream)
            leave = partial(loop.run_in_executor, None, self._set_present, phone, False)
            arrival.add_done_callback(lambda _arrived: leave())

    def _set_present(self, phone: str, is_present: bool) -> None:
        with self._lock:
            self.was_reached = True
            self._seats.set_present(phone, is_present)

    def _answer_once_saved(self, phone: str, code: str, taps: Sequence[wire.Tap]) -> dict[str, Any]:
        with self._seats.session.store.saving_drafts_afterwards():
            return self._answer(phone, code, taps)

    def _answer(self, phone_id: str, code: str, taps: Sequence[wire.Tap]) -> dict[str, Any]:
        """A later screen has a higher `serial`, so the page can drop one that arrives late."""
        with self._lock, language.speaking(code):
            phone = self._phone(phone_id)
            self._tapping = phone_id
            refusal = phone.take(taps)
            self._tapping = ""
            self._serial += 1
            if taps:
                self.last_tap = time.monotonic()
            return {"screen": phone.screen(), "serial": self._serial, "refusal": refusal}

    def _phone(self, id: str) -> Phone[Table]:
        """Only so many phones without a seat are remembered."""
        if id not in self._phones:
            strangers = [other for other in self._phones if other not in self._seats.holders]
            for stranger in strangers[:-MOST_PHONES_WITHOUT_A_SEAT]:
                del self._phones[stranger]
            self._phones[id] = Phone(self._seats, id)
        return self._phones[id]


def _sender(request: Request) -> tuple[str, str]:
    """The phone's id and its language."""
    if not (phone := guards.phone_of(request.headers)):
        raise HTTPException(401)
    return phone, guards.language_of(request.headers)


def _page_files() -> dict[str, str]:
    """Read once, so that no request ever names a file on the disk."""
    paths = (path for path in PAGE.iterdir() if path.suffix in MEDIA_TYPES)
    files = {path.name: path.read_text("utf-8") for path in paths}
    catalogue = _json({"host": language.current(), "words": words.catalogue()})
    files["index.html"] = files["index.html"].replace("{}", catalogue.replace("<", "\\u003c"))
    return files


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))

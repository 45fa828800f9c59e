"""The routes: the page's files, a stream of screens down to each phone, and its taps up."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from starlette.applications import Starlette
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

Result = TypeVar("Result")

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
    """Serves one session.

    What may be slow goes to one worker thread, so that the server goes on: a press, which can
    set a solver going, and the write to the disk, which taps that arrive together share. An edit
    is quicker than a change of threads, so it is taken here.
    """

    def __init__(self, seats: Seats[Table]) -> None:
        self._seats, self._lock = seats, seats.session.lock
        self._files = _page_files()
        self._phones: dict[str, Phone[Table]] = {}
        self._streams: list[_Stream] = []
        self._worker = ThreadPoolExecutor(1)
        self._write: Future[None] | None = None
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
        are_edits = taps and all(tap.button is None for tap in taps)
        work = self._work_here if are_edits else self._work
        refusal = await work(self._take, phone, code, taps)
        if taps:
            await self._next_write()
        answer = await work(self._answer, phone, code, refusal)
        return Response(answer, media_type="application/json")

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
        stream = _Stream(phone)
        self._streams.append(stream)
        self._worker.submit(self._set_present, phone, True)
        try:
            while not stream.is_replaced:
                with suppress(TimeoutError):
                    await asyncio.wait_for(stream.is_due.wait(), HEARTBEAT_SECONDS)
                is_due, is_last = stream.is_due.is_set(), self.is_stopping
                stream.is_due.clear()
                event = wire.as_json({"stopped": is_last})
                if is_due:
                    screen = self._work(self._answer, phone, code, "", is_last)
                    while (await asyncio.wait([screen], timeout=HEARTBEAT_SECONDS))[1]:
                        yield f"data: {wire.as_json({'stopped': False})}\n\n"
                    event = screen.result()
                yield f"data: {event}\n\n"
                if is_last:
                    return
        finally:
            self._streams.remove(stream)
            self._worker.submit(self._set_present, phone, False)

    def _work(self, job: Callable[..., Result], *arguments: object) -> asyncio.Future[Result]:
        return asyncio.wrap_future(self._worker.submit(job, *arguments))

    async def _work_here(self, job: Callable[..., Result], *arguments: object) -> Result:
        """In the server's own thread, unless it would have to wait for the play."""
        if not self._lock.acquire(blocking=False):
            return await self._work(job, *arguments)
        try:
            return job(*arguments)
        finally:
            self._lock.release()

    def _next_write(self) -> Awaitable[None]:
        """Waits until every tap taken so far is written. A write that has begun may lack some."""
        if not self._write or self._write.running() or self._write.done():
            self._write = self._worker.submit(self._seats.session.store.write_draft)
        return asyncio.shield(asyncio.wrap_future(self._write))

    def _set_present(self, phone: str, is_present: bool) -> None:
        with self._lock:
            self.was_reached = True
            self._seats.set_present(phone, is_present)

    def _take(self, phone: str, code: str, taps: Sequence[wire.Tap]) -> str:
        """Returns any refusal."""
        store = self._seats.session.store
        with self._lock, language.speaking(code):
            if taps:
                self.last_tap = time.monotonic()
            self._tapping, store.holds_drafts_back = phone, True
            try:
                return self._phone(phone).take(taps)
            finally:
                self._tapping, store.holds_drafts_back = "", False

    def _answer(self, phone: str, code: str, refusal: str, is_last: bool = False) -> str:
        """A later screen has a higher `serial`, so the page can drop one that arrives late."""
        with self._lock, language.speaking(code):
            self._serial += 1
            answer = {"serial": self._serial, "refusal": refusal, "stopped": is_last}
            return wire.as_json(answer, screen=self._phone(phone).screen())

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
    catalogue = wire.as_json({"host": language.current(), "words": words.catalogue()})
    files["index.html"] = files["index.html"].replace("{}", catalogue.replace("<", "\\u003c"))
    return files

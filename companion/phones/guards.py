"""What every request must pass before it reaches the play, and the refusal for each failure."""

import asyncio
import hashlib
import re
import secrets
import time
from collections.abc import Callable, Collection

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from companion import language
from companion.language import N_, _

MOST_BODY_BYTES = 32_000
MOST_CONNECTIONS_AN_ADDRESS = 64
MOST_CONNECTIONS = 200
REQUESTS_A_SECOND = 50
REQUESTS_AT_ONCE = 200
MOST_SENDERS_COUNTED = 1_000
_SECRET = re.compile(r"Bearer ([0-9a-f]{32})")

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_RAW_HEADERS = Headers(HEADERS).raw
REFUSALS = {
    400: N_("The request cannot be read. Reload the page."),
    401: N_("This phone sent no secret of its own. Reload the page."),
    403: N_("Only this play's own page may do that. Scan the code again."),
    404: N_("There is no play at this address. Scan the code on the host's screen."),
    405: N_("The request cannot be read. Reload the page."),
    413: N_("That is too much to send at once. Shorten it."),
    421: N_("The play is not served under this name. Use the address on the host's screen."),
    429: N_("Too many requests. Wait a moment."),
    500: N_("companion itself went wrong. What was saved is safe. Try it on the host's screen."),
    503: N_("Too many connections are open. Close some pages, and try again."),
}


def refusal(request: Request, error: Exception) -> Response:
    """Says why, in the language that the browser asks for."""
    status = error.status_code if isinstance(error, HTTPException) else 500
    with language.speaking(language_of(request.headers)):
        text = _(REFUSALS[status])
    return PlainTextResponse(text, status, {"Retry-After": "1"} if status in (429, 503) else {})


def language_of(headers: Headers) -> str:
    """The first of a browser's languages that we have."""
    asked = re.findall(r"[A-Za-z-]{2,}", headers.get("accept-language", "")[:200])
    return next(filter(None, map(language.match, asked)), language.SOURCE_LANGUAGE)


def phone_of(headers: Headers) -> str:
    """A phone's id is a digest of its secret, so the log never holds the secret. Empty if none."""
    secret = _SECRET.fullmatch(headers.get("authorization", ""))
    return hashlib.sha256(secret[1].encode()).hexdigest() if secret else ""


async def body_of(request: Request) -> bytes:
    """Stops reading as soon as there is too much."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BODY_BYTES:
            raise HTTPException(413)
    return body


class Guard:
    """Checks the rate, `Host`, the key and `Origin`, and adds our headers to every response.

    A seated phone has a rate of its own, so that nobody else can use it up.
    """

    def __init__(
        self, app: ASGIApp, key: str, hosts: Collection[str], is_seated: Callable[[str], bool]
    ) -> None:
        self._app, self._key, self._hosts, self._is_seated = app, key, hosts, is_seated
        self._busy_until: dict[str, float] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_RAW_HEADERS]
            await send(message)

        request = Request(scope)
        status = self._refused_with(request)
        app = refusal(request, HTTPException(status)) if status else self._app
        await app(scope, receive, send_with_headers)

    def _refused_with(self, request: Request) -> int | None:
        headers, phone = request.headers, phone_of(request.headers)
        key = request.scope["path"].removeprefix("/").partition("/")[0]
        has_key = secrets.compare_digest(key.encode(errors="replace"), self._key.encode())
        stranger = f"{request.client.host if request.client else ''} {has_key}"
        if self._is_too_quick(phone if self._is_seated(phone) else stranger):
            return 429
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return 421
        if not has_key:
            return 404
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403
        return 413 if int(headers.get("content-length", "0")) > MOST_BODY_BYTES else None

    def _is_too_quick(self, sender: str) -> bool:
        """Each request books a slice of time, and a sender may book only so far ahead."""
        now = time.monotonic()
        booked = max(now, self._busy_until.pop(sender, now))
        is_too_quick = booked - now > REQUESTS_AT_ONCE / REQUESTS_A_SECOND
        self._busy_until[sender] = booked if is_too_quick else booked + 1 / REQUESTS_A_SECOND
        if len(self._busy_until) > MOST_SENDERS_COUNTED:
            del self._busy_until[next(iter(self._busy_until))]
        return is_too_quick


class LimitedConnection(H11Protocol):
    """Turns a connection away when too many are open, also if they have sent nothing."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        addresses = [
            other.client[0]
            for other in self.connections
            if isinstance(other, H11Protocol) and other.client
        ]
        own = addresses.count(self.client[0]) if self.client else 0
        if own > MOST_CONNECTIONS_AN_ADDRESS or len(addresses) > MOST_CONNECTIONS:
            text = REFUSALS[503]
            head = f"HTTP/1.1 503 Service Unavailable\r\nContent-Length: {len(text)}\r\n"
            transport.write(f"{head}Connection: close\r\n\r\n{text}".encode())
            transport.close()

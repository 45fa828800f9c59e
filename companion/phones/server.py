"""The web server, which runs in a thread beside the host's screen for as long as the play does."""

import os
import socket
from ipaddress import ip_address
from threading import Thread
from typing import Generic, Self

import uvicorn

from companion.core.game import Table
from companion.phones import address
from companion.phones.access import Access, AccessStore
from companion.phones.app import Routes
from companion.phones.guards import Guard, LimitedConnection
from companion.session.seats import Seats

SECONDS_TO_STOP = 3
KEEP_ALIVE_SECONDS = 60


class Server(Generic[Table]):
    """Listens at one address at a time. With no `host` or `port`, it keeps those of `access`."""

    def __init__(self, seats: Seats[Table], access: Access, host: str, port: int | None) -> None:
        self._seats, self._routes = seats, Routes(seats)
        self._store = AccessStore(seats.session)
        self._asked_host, self._asked_port = host, port
        self._hosts = _hosts_to_offer(host, access.host)
        self._access = access._replace(host=self._hosts[0])

    def __enter__(self) -> Self:
        self._start(self._listen(self._access.host))
        self._seats.listeners.insert(0, self._keep_access)
        return self

    def __exit__(self, *error: object) -> None:
        self._stop()

    @property
    def url(self) -> str:
        """What a phone opens."""
        key, host, port, _holders = self._access
        return f"http://{address.authority(host, port)}/{key}/"

    @property
    def has_another_address(self) -> bool:
        """Whether there is one to try if phones cannot reach this one."""
        return len(self._hosts) > 1

    @property
    def was_reached(self) -> bool:
        """Whether any phone has opened the page."""
        return self._routes.was_reached

    @property
    def last_tap(self) -> float:
        """When a phone last did something, by `time.monotonic`."""
        return self._routes.last_tap

    def try_next_address(self) -> None:
        """Moves to another of this machine's addresses. Do not hold the session's lock."""
        host = self._hosts[(self._hosts.index(self._access.host) + 1) % len(self._hosts)]
        self._stop()
        self._access = self._access._replace(host=host)
        self._start(self._listen(host))

    def _listen(self, host: str) -> socket.socket:
        usual = address.USUAL_PORT if self._asked_port is None else 0
        ports = [self._asked_port] if self._asked_port else [self._access.port or usual, 0]
        return address.listen(self._asked_host or host, ports)

    def _start(self, listening: socket.socket) -> None:
        bound, port = listening.getsockname()[:2]
        self._access = self._access._replace(port=port)
        is_local = ip_address(bound).is_loopback or bound in address.EVERY_ADDRESS
        names = [*self._hosts, *([bound, "localhost", "127.0.0.1"] if is_local else [])]
        guard = Guard(
            self._routes.app(self._access.key),
            self._access.key,
            {address.authority(name, port) for name in names},
            lambda phone: phone in self._seats.holders,
        )
        self._routes.is_stopping = False
        self._uvicorn = uvicorn.Server(configured(guard))
        self._thread = Thread(target=self._uvicorn.run, args=([listening],), daemon=True)
        self._thread.start()
        with self._seats.session.lock:
            self._keep_access(None)

    def _stop(self) -> None:
        """The streams end first, since uvicorn would wait for them for ever."""
        self._routes.stop()
        self._uvicorn.should_exit = True
        self._thread.join(SECONDS_TO_STOP)

    def _keep_access(self, key: str | None) -> None:
        if key is None:
            self._store.keep(self._access._replace(holders=self._seats.holders))


def configured(app: Guard) -> uvicorn.Config:
    """It logs nothing unless a bug is being traced, since the terminal is the host's."""
    return uvicorn.Config(
        app,
        loop="asyncio",
        http=LimitedConnection,
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="error" if os.environ.get("COMPANION_DEBUG") else "critical",
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SECONDS_TO_STOP - 1,
    )


def _hosts_to_offer(asked: str, earlier: str) -> list[str]:
    """The addresses that the printed one may have, the best first."""
    if asked and asked not in address.EVERY_ADDRESS:
        return [asked]
    hosts = address.private_addresses() or (["127.0.0.1"] if asked else [])
    if earlier and address.is_own(earlier):
        hosts = list(dict.fromkeys([earlier, *hosts]))
    if not hosts:
        raise address.no_network()
    return hosts

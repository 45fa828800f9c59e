"""Which of this machine's addresses the phones are served at."""

import errno
import re
import socket
from collections.abc import Iterable, Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from companion.errors import BadInput, MachineFailure
from companion.language import _

USUAL_PORT = 8642
EVERY_ADDRESS = ("0.0.0.0", "::")
# Home networks use the first most often. Containers and tunnels favour the last.
PRIVATE_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vbox|virtual|vmnet|vmware|tun|tap|wg|vpn", re.I
)


def private_addresses() -> list[str]:
    """Those that a phone on the same network may reach, the likeliest first."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:  # Android does not tell.
        return []
    return ranked((one.nice_name, ip.ip) for one in adapters for ip in one.ips if ip.is_IPv4)


def ranked(addresses: Iterable[tuple[str, object]]) -> list[str]:
    """The private ones among pairs of an adapter's name and its address."""
    ranks = {
        str(address): (bool(_VIRTUAL.search(adapter)), place)
        for adapter, address in addresses
        for place, network in enumerate(PRIVATE_NETWORKS)
        if IPv4Address(address) in network
    }
    return sorted(ranks, key=ranks.__getitem__)


def no_network() -> MachineFailure:
    """The failure of a machine that has no private address."""
    return MachineFailure(
        _(
            "This machine has no address on a home network. Join the phones' Wi-Fi, or give its "
            "address with --host."
        )
    )


def listen(host: str, ports: Sequence[int]) -> socket.socket:
    """A socket at the first of these ports that is free."""
    for port in ports[:-1]:
        with suppress(OSError, UnicodeError, TypeError):
            return _socket(host, port)
    try:
        return _socket(host, ports[-1])
    except (OSError, UnicodeError, TypeError) as error:
        if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            message = _("Port {port} is in use or not allowed. Try --port 0.", port=ports[-1])
            raise MachineFailure(message) from None
        message = _(
            '"{host}" is not an address of this machine. Leave --host out to use its own.',
            host=host[:60],
        )
        raise BadInput(message) from None


def is_own(host: str) -> bool:
    """Whether this machine still has an address that it once had."""
    try:
        with socket.socket(_family(host)) as trial:
            trial.bind((host, 0))
    except OSError:
        return False
    return True


def authority(host: str, port: int) -> str:
    """A host and a port, as a browser writes them."""
    name = f"[{host}]" if ":" in host else host.lower()
    return name if port == 80 else f"{name}:{port}"


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _socket(host: str, port: int) -> socket.socket:
    listening = socket.create_server((host, port), family=_family(host))
    # Without this, each answer waits 40 ms for an acknowledgement.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
